/* A pack, or one stage of it, as a line of text that is safe in a link: "stage=", a note and the pack's file,
 * deflated, and perhaps a dot and the inputs of a winning run. docs/file-formats.md has the layout. */
#pragma once

#include "arcade/replay/recording.h"
#include "arcade/run/pack.h"

#define STAGE_CODE_PREFIX "stage="
enum { STAGE_CODE_FORMAT = 1, STAGE_CODE_BYTES_MAX = 4 << 20 };

/* Who sends a stage, and how it was won. Without the run, that is only what the code says. */
typedef struct StageNote {
    char player[PLAYER_NAME_MAX]; /* may be empty */
    int32_t won, score;
    int32_t seed, speed; /* of the run, like its options */
    Options options;
} StageNote;

/* Start from {0}. */
typedef struct {
    StageNote note;
    Buffer pack;   /* its file */
    Buffer inputs; /* packed; empty if there is no run */
} StageCode;

/* Sets the pack: all of it, or with `level` only that one. */
void stage_code_set_pack(StageCode *code, const Pack *pack, const Level *level);

/* Sets the note and the inputs from a run that was won. */
void stage_code_set_win(StageCode *code, const Recording *recording, const Run *run);

void stage_code_write(const StageCode *code, bool with_run, Buffer *out);

/* Whether a file or a message has such a code, and is not itself a pack. */
bool stage_code_is_in(Bytes bytes);

/* Reads the first code there, which may be wrapped over lines, quoted or percent-encoded. The caller frees `code`
 * whatever happens. */
bool stage_code_read(StageCode *code, const char *name, Bytes bytes, Error *error);

/* Plays the code's run on its level. False unless there is one, and it wins with the score that the note claims. */
bool stage_code_play(const StageCode *code, const Pack *pack, Recording *recording, Run *run);

void stage_code_free(StageCode *code);
