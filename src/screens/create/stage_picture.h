/* Pictures of a stage, for lists and for whoever is sent it. */
#pragma once

#include "arcade/run/pack.h"

/* Plays the pack's first level to a moment soon after its boss or its busiest rows have come. A game that can't be
 * played so gets its cover. */
void stage_picture_take(const Pack *pack);
void stage_picture_draw(Rect rect);

/* Its boss, or else the thing that it has most of, or else its game's icon. */
void stage_icon_draw(const Pack *pack, const Level *level, Rect rect);

/* "24 rows", or that it has no grid. */
Label stage_size_label(const Level *level);
