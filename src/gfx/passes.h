/* Sorts the batches of a finished canvas into the passes that a host draws. Nothing outside gfx/ includes this. */
#pragma once

#include "gfx/canvas.h"

void passes_begin(void);

void passes_set_surface(int index, Surface surface);

/* Adds a pass that draws the parts from `first_part` to `last_part`. If its box is not the whole surface, the
 * triangles that miss the box are left out. */
void passes_add(Pass pass, int first_part, int last_part);

/* Gives them to the canvas's frame. */
Frame *passes_end(void);

/* ---- The stills' side of a frame, in still.c ---- */

/* What is painted from now on is remembered only if stills_add_passes follows. */
void stills_begin(void);
void stills_add_passes(void);

/* Changes whenever the still on a surface is painted anew. */
uint32_t still_version(int surface);
