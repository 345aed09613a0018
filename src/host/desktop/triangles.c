#include "host/desktop/triangles.h"

#include <math.h>

/* SDL's area is eight times the true one: a parallelogram's, in half pixels. Half of the room is left spare. */
#define PRODUCT_MAX ((float)INT32_MAX / 16)

static Vertex middle(Vertex a, Vertex b)
{
    return (Vertex){(a.x + b.x) / 2,
                    (a.y + b.y) / 2,
                    (uint8_t)((a.r + b.r) / 2),
                    (uint8_t)((a.g + b.g) / 2),
                    (uint8_t)((a.b + b.b) / 2),
                    (uint8_t)((a.a + b.a) / 2),
                    (a.u + b.u) / 2,
                    (a.v + b.v) / 2};
}

static float length(Vertex a, Vertex b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static float reach(Vertex vertex)
{
    return fmaxf(vertex.u, vertex.v);
}

static void add_triangle(Vertex a, Vertex b, Vertex c, int texture_side, Buffer *vertices)
{
    float area = fabsf((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
    float factor = fmaxf(UINT8_MAX, fmaxf(reach(a), fmaxf(reach(b), reach(c))) * (float)texture_side);
    if (!(area * factor > PRODUCT_MAX)) {
        buffer_add(vertices, (Vertex[]){a, b, c}, 3 * sizeof a);
    } else if (length(a, b) < fmaxf(length(b, c), length(c, a))) {
        add_triangle(b, c, a, texture_side, vertices); /* until the longest side is first */
    } else {
        add_triangle(a, middle(a, b), c, texture_side, vertices);
        add_triangle(middle(a, b), b, c, texture_side, vertices);
    }
}

void triangles_split(const Frame *frame, const Batch *batch, int texture_side, Buffer *vertices)
{
    const uint16_t *corners = frame->indices + batch->first_index;
    for (int i = 0; i < batch->index_count; i += 3)
        add_triangle(frame->vertices[corners[i]], frame->vertices[corners[i + 1]], frame->vertices[corners[i + 2]],
                     texture_side, vertices);
}

void triangles_shift(const Frame *frame, const Pass *pass, const Batch *batch, Buffer *vertices)
{
    for (int i = 0; i < batch->index_count; i++) {
        Vertex vertex = frame->vertices[frame->indices[batch->first_index + i]];
        vertex.x += (float)pass->shift_x;
        vertex.y += (float)pass->shift_y;
        buffer_add(vertices, &vertex, sizeof vertex);
    }
}
