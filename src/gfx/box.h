/* Rectangles of whole pixels. */
#pragma once

#include "gfx/frame.h"
#include "gfx/geometry.h"

static inline bool box_is_empty(Box box)
{
    return box.w <= 0 || box.h <= 0;
}

static inline Box box_between(int left, int top, int right, int bottom)
{
    return (Box){left, top, int_max(right - left, 0), int_max(bottom - top, 0)};
}

/* The least box that holds all of a rectangle. */
static inline Box box_around(Rect rect)
{
    return box_between((int)floorf(rect.x), (int)floorf(rect.y), (int)ceilf(rect_right(rect)),
                       (int)ceilf(rect_bottom(rect)));
}

static inline Rect box_rect(Box box)
{
    return (Rect){(float)box.x, (float)box.y, (float)box.w, (float)box.h};
}

static inline Box box_move(Box box, int x, int y)
{
    return (Box){box.x + x, box.y + y, box.w, box.h};
}

static inline Box box_grow(Box box, int by)
{
    return (Box){box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by};
}

static inline Box box_shared(Box a, Box b)
{
    return box_between(int_max(a.x, b.x), int_max(a.y, b.y), int_min(a.x + a.w, b.x + b.w),
                       int_min(a.y + a.h, b.y + b.h));
}

static inline Box box_join(Box a, Box b)
{
    return box_between(int_min(a.x, b.x), int_min(a.y, b.y), int_max(a.x + a.w, b.x + b.w),
                       int_max(a.y + a.h, b.y + b.h));
}

static inline bool box_holds(Box outer, Box inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}
