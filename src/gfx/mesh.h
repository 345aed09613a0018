/* Triangles, for the rest of gfx/. Begin a mesh, add all its points, then triangles that name them from 0. */
#pragma once

#include "gfx/canvas.h"
#include "gfx/draw.h"

/* False means that there is no room for it. */
bool mesh_begin(int texture, int point_count, int triangle_count);

void mesh_point(Vec pixel, Colour colour, Vec uv) OFTEN_CALLED;
void mesh_triangle(int a, int b, int c);
void mesh_quad(int a, int b, int c, int d);

/* Joins rows of `lanes` points each into a ribbon of quads, and if it is `closed` the last row to the first. */
void mesh_ribbon(int rows, int lanes, bool closed);

/* A whole mesh: the part `uv` of a surface, drawn on a rectangle. */
void mesh_copy_surface(int surface, Rect pixels, Rect uv, Blend blend);

/* The texture of the latest mesh that had one, in this batch; negative if that is no sheet. */
int mesh_sheet_in_use(void);
