/* Makes each frame at the resolution that the Quality setting and the device's speed allow. */
#pragma once

#include "gfx/frame.h"

/* Forgets the host's textures, what it can do, and how fast it was. */
void picture_start(void);

/* See app_set_graphics, app_sheet_ready and app_textures_lost. */
void picture_set_graphics(Graphics graphics);
void picture_set_sheet_ready(int sheet, bool ready);
void picture_forget_textures(void);

/* `draw` draws the screen. `ms` is the time since the last frame, or 0 if the arcade has slept meanwhile. */
const Frame *picture_make(void (*draw)(void), float ms);

/* Calls `draw` only for the controls that it lists. */
void picture_rehearse(void (*draw)(void));
