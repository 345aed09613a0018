/* Charts and rows that set runs beside each other. */
#pragma once

#include "arcade/save/fact.h"
#include "gfx/colour.h"
#include "gfx/geometry.h"

enum { STANDINGS_ROWS = 5 };

/* The run's score over time, against the best before it (which may be NULL). */
void standings_draw_chart(Rect panel, const RunFact *run, const RunFact *old_best, Colour accent);

/* The top runs of its table, with `latest` picked out. */
void standings_draw_table(Rect panel, const Fact *latest, Colour accent);

/* Scores from the earliest to the latest. */
void standings_draw_history(Rect panel, const int64_t *scores, int count, Colour accent);

typedef struct {
    int rank; /* from 1; 0 shows none */
    Label title, detail;
    int64_t score;
} Standing;

void standings_draw_line(Rect row, const Standing *line);

/* A dialog's row for a run, which can be pressed for its replay. With no rank, it says where it was played. */
void standings_draw_run(Rect *rest, int id, int rank, const Fact *run);

Label standings_date(int64_t unix_ms);
