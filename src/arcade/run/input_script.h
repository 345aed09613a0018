/* Plays a run blind, from a list of inputs that are each held for some ticks. The list repeats until the run ends.
 * As text, each line is `TICKS BUTTONS AIM`. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "engine/rules.h"

enum { INPUT_SCRIPT_BYTES_MAX = 4 << 20 };

typedef struct {
    int32_t ticks;
    Input input;
} HeldInput;

/* Start from {0}. */
typedef struct {
    HeldInput *steps;
    int count, capacity;
    int step;           /* being played, */
    int32_t step_ticks; /* and for how long so far */
} InputScript;

/* After a failure there is nothing to free. */
bool input_script_read(InputScript *script, const char *file, Bytes bytes, Error *error);

void input_script_add(InputScript *script, int32_t ticks, Input input);

/* The input for the next tick. The script must have a step. */
Input input_script_next(InputScript *script);

void input_script_rewind(InputScript *script);
void input_script_free(InputScript *script);
