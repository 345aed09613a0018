/* What lingers for a moment after an event: leaps of lightning, and scrap on its way to the gun. They are not
 * particles, as they go from one place to another. Places are relative to the turret. */
#pragma once

#include "gfx/geometry.h"

void siege_show_arc(Vec from, Vec to);
void siege_show_scrap(Vec from);

void siege_draw_traces(void);
