/* One page of the records dialog, as a game's mode fills it in. */
#pragma once

#include "arcade/save/players.h"
#include "screens/common/score_charts.h"

enum { RECORDS_LINES = 50, RECORDS_TOTALS = 3, RECORDS_HISTORY_POINTS = 40 };

typedef struct {
    const char *name; /* of a string */
    Label value;
} RecordsTotal;

typedef struct {
    int table; /* the number that was asked for, brought into range */
    Label name;

    /* The table is runs, which can be pressed for their replays, or else plain lines. */
    const Fact *runs[TABLE_ROWS];
    int run_count;
    ScoreLine lines[RECORDS_LINES];
    int line_count;

    /* The present player's own figures, and their scores from the earliest to the latest. */
    RecordsTotal totals[RECORDS_TOTALS];
    int64_t history[RECORDS_HISTORY_POINTS];
    int history_count;
} RecordsPage;
