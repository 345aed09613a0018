/* Charts and rows that set runs beside each other. */
#pragma once

#include "arcade/save/fact.h"
#include "gfx/colour.h"
#include "gfx/geometry.h"

enum { SCORE_TABLE_ROWS = 5 };

/* The run's score over time, against the best before it (which may be NULL). */
void score_chart_draw(Rect panel, const RunFact *run, const RunFact *old_best, Colour accent);

/* The top runs of its table, with `latest` picked out. */
void score_table_draw(Rect panel, const Fact *latest, Colour accent);

/* Scores from the earliest to the latest. */
void score_trend_draw(Rect panel, const int64_t *scores, int count, Colour accent);

typedef struct {
    int rank; /* from 1; 0 shows none */
    Label title, detail;
    int64_t score;
} ScoreLine;

void score_line_draw(Rect row, const ScoreLine *line);

/* A dialog's row for a run, which can be pressed for its replay. With no rank, it says where it was played. */
void score_row_draw(Rect *rest, int id, int rank, const Fact *run);

Label score_date_label(int64_t unix_ms);
