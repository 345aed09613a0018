/* Two panels that set a run among the others on its level. */
#pragma once

#include "arcade/fact.h"
#include "gfx/colour.h"

enum { STANDINGS_ROWS = 5 };

/* The run's score over time, against the best before it (which may be NULL). */
void standings_draw_chart(Rect panel, const RunFact *run, const RunFact *old_best, Colour accent);

/* The top runs of the session's level, with `latest` picked out. */
void standings_draw_table(Rect panel, const Fact *latest, Colour accent);
