/* The picture of the current run with its HUD, which the play and pause screens share. */
#pragma once

#include "base/common.h"
#include "gfx/geometry.h"

/* Where the field is on the screen. */
Rect play_field(void);

void play_draw_scene(void);
