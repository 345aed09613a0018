/* Plain shapes. Their edges are smoothed by a fringe one pixel wide that fades out, so no multisampling is needed.
 */
#pragma once

#include "gfx/draw.h"

/* Rectangles with hard edges, for backdrops: they meet without a seam. */
void shape_rect(Rect rect, Colour colour) OFTEN_CALLED;
void shape_gradient(Rect rect, Colour top, Colour bottom) OFTEN_CALLED;
/* Evenly spaced stops from the top down. */
void shape_gradient_stops(Rect rect, const Colour *stops, int count);

/* A colour along the inside of a rectangle's edges, which fades out over `reach`. */
void shape_vignette(Rect rect, float reach, Colour colour);

/* A rounded rectangle, shaded from top to bottom. */
void shape_round_gradient(Rect rect, float radius, Colour top, Colour bottom) OFTEN_CALLED;
void shape_round(Rect rect, float radius, Colour colour) OFTEN_CALLED;
void shape_round_outline(Rect rect, float radius, float width, Colour colour) OFTEN_CALLED;
/* Paints what lies outside the rounded corners, so that a picture drawn in `rect` looks rounded. */
void shape_round_mask(Rect rect, float radius, Colour colour);

void shape_disc(Vec centre, float radius, Colour colour) OFTEN_CALLED;
void shape_ring(Vec centre, float radius, float width, Colour colour) OFTEN_CALLED;

/* Part of a circle. Angles are radians, clockwise from up. */
typedef struct {
    Vec centre;
    float radius, from, to;
} Arc;

void shape_arc(Arc arc, float width, Colour colour) OFTEN_CALLED;
/* The area between an arc and its copy at `inner_radius`, shaded from the inside out. */
void shape_sector(Arc arc, float inner_radius, Colour inner, Colour outer);
/* The same between any two radii. Those that are cut from one arc meet without a seam. */
void shape_annulus(Arc arc, float inner_radius, float outer_radius, Colour inner, Colour outer);

void shape_line(Vec from, Vec to, float width, Colour colour) OFTEN_CALLED;
void shape_path(const Vec *points, int count, float width, Colour colour);
/* A path that narrows and fades from its first point to nothing at its last. */
void shape_trail(const Vec *points, int count, float width, Colour colour);

/* A convex polygon with its points clockwise, shaded from top to bottom. */
void shape_polygon(const Vec *points, int count, Colour top, Colour bottom);

/* The area swept by moving an edge by `depth`: a hill, a dune or a cliff. Only the edge itself is smoothed. */
void shape_band(const Vec *edge, int count, Vec depth, Colour near, Colour far);

/* The area between an edge and an upright line to one side of it, shaded from its first point down to its last. */
void shape_wall(const Vec *edge, int count, float side_x, Colour top, Colour bottom);
