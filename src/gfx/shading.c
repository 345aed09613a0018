#include "gfx/shading.h"

#include "gfx/box.h"

enum { POINTS_MAX = 8 };

/* Keeps the part of a convex polygon that is left of `limit`, and turns it a quarter clockwise, so that four calls
 * cut it by the four sides of a box. Returns the number of points. */
static int cut_and_turn(Vec points[POINTS_MAX], int count, float limit)
{
    Vec kept[POINTS_MAX + 1];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < POINTS_MAX - 1; i++) {
        Vec from = points[i], to = points[(i + 1) % count];
        if (from.x <= limit)
            kept[kept_count++] = from;
        if ((from.x <= limit) != (to.x <= limit))
            kept[kept_count++] = vec_mix(from, to, (limit - from.x) / (to.x - from.x));
    }
    for (int i = 0; i < kept_count; i++)
        points[i] = (Vec){-kept[i].y, kept[i].x};
    return kept_count;
}

static float area_inside(const Frame *frame, int first_index, Rect rect)
{
    Vec points[POINTS_MAX];
    int count = 3;
    bool inside = true;
    for (int i = 0; i < count; i++) {
        const Vertex *vertex = &frame->vertices[frame->indices[first_index + i]];
        points[i] = (Vec){vertex->x, vertex->y};
        inside = inside && rect_contains(rect, points[i]);
    }
    const float limits[] = {rect_right(rect), -rect.y, -rect.x, rect_bottom(rect)};
    for (int side = 0; side < COUNT_OF(limits) && !inside; side++)
        count = cut_and_turn(points, count, limits[side]);
    float twice = 0;
    for (int i = 2; i < count; i++) {
        Vec a = vec_sub(points[i - 1], points[0]), b = vec_sub(points[i], points[0]);
        twice += a.x * b.y - a.y * b.x;
    }
    return fabsf(twice) / 2;
}

double shaded_pixels(const Frame *frame)
{
    double pixels = 0;
    for (const Pass *pass = frame->passes; pass < frame->passes + frame->pass_count; pass++) {
        Rect rect = box_rect(box_move(pass->box, -pass->shift_x, -pass->shift_y));
        const Batch *first = frame->batches + pass->first_batch;
        for (const Batch *batch = first; batch < first + pass->batch_count; batch++) {
            for (int i = 0; i < batch->index_count; i += 3)
                pixels += area_inside(frame, batch->first_index + i, rect);
        }
    }
    return pixels;
}
