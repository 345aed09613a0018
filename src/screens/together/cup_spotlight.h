/* The lit panel of the Cup's screen: whom to pass the device to, or at the end the podium. */
#pragma once

#include "base/str.h"
#include "gfx/geometry.h"

/* Whose turn it is, at what, and who follows. `rest` is the room in `panel` that its buttons leave. */
void cup_draw_pass(Rect panel, Rect rest);

void cup_draw_podium(Rect panel, Rect rest);

/* "Fox wins!", or that several share the Cup. */
Label cup_verdict(void);
