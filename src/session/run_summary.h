/* One line that says what a stored code is a run of, so that a list of them can be shown without playing any. */
#pragma once

#include "arcade/save/fact.h"

typedef struct {
    RunFact run; /* its game, pack, level, score and number of players */
    char player[PLAYER_NAME_MAX];
} RunSummary;

/* Adds the line, with a line break before it. */
void run_summary_write(const RunSummary *summary, Buffer *out);

/* Reads the last line of a text. False if that is no summary. */
bool run_summary_read(RunSummary *summary, const char *text);
