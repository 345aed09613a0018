/* Pictures of a stage, for lists and for whoever is sent it. */
#pragma once

#include "arcade/run/pack.h"

/* Its busiest rows over its world's scenery, with its boss. A level that has no grid gets its game's cover. */
void stage_picture_draw(const Pack *pack, const Level *level, Rect rect);

/* Its boss, or else the thing that it has most of, or else its game's icon. */
void stage_icon_draw(const Pack *pack, const Level *level, Rect rect);

/* "24 rows", or that it has no grid. */
Label stage_size_label(const Level *level);
