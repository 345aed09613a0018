/* Finds where the interface differs from one frame to another. The plane is cut into a grid, and each tile gets a
 * hash of the triangles that touch it. Nothing outside gfx/ includes this. */
#pragma once

#include "gfx/frame.h"

enum { TILES_A_SIDE = 32, CHANGED_BOXES_MAX = 8 };

typedef struct {
    int width, height;                           /* of the plane; 0 for a picture that is like no other */
    uint32_t hashes[TILES_A_SIDE][TILES_A_SIDE]; /* by row and column; 0 for an empty tile */
} Tiles;

/* Of the canvas's PART_INTERFACE. */
void tiles_take(Tiles *tiles, int width, int height);

/* Fills `boxes` so that they cover all that differs, and returns how many it took. */
int tiles_changed(const Tiles *now, const Tiles *before, Box boxes[CHANGED_BOXES_MAX]);

/* The pixels of `count` tiles in a row. */
Box tiles_box(const Tiles *tiles, int column, int row, int count);
