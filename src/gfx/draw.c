#include "gfx/draw.h"

#include <string.h>

enum { STACK_DEPTH = 12, TEXT_INDICES_MAX = 49152, CLIPPED_POINTS_MAX = 7, SIDES = 4 };

typedef struct {
    Vec offset;
    float scale;
    Rect clip; /* in pixels */
    bool clipped;
    uint32_t opacity; /* out of 256 */
    Blend blend;
} State;

static struct {
    Frame frame;
    Vertex vertices[FRAME_VERTICES_MAX];
    uint16_t indices[FRAME_INDICES_MAX];
    Batch batches[FRAME_BATCHES_MAX];
    uint16_t text_indices[TEXT_INDICES_MAX]; /* held back until their layer ends */
    int text_index_count, layer;

    State state, stack[STACK_DEPTH];
    int depth;

    int mesh_first;
    bool mesh_is_text;
} canvas;

static bool use_batch(int texture, Blend blend)
{
    Frame *frame = &canvas.frame;
    Batch *last = frame->batch_count > 0 ? &canvas.batches[frame->batch_count - 1] : NULL;
    if (last != NULL && last->index_count == 0) {
        last = --frame->batch_count > 0 ? last - 1 : NULL;
    }
    if (last != NULL && last->blend == (int32_t)blend) {
        if (last->texture == TEXTURE_ANY)
            last->texture = texture;
        if (texture == TEXTURE_ANY || last->texture == texture)
            return true;
    }
    if (frame->batch_count == FRAME_BATCHES_MAX)
        return false;
    canvas.batches[frame->batch_count++] = (Batch){texture, (int32_t)blend, frame->index_count, 0};
    return true;
}

void draw_begin(int width, int height, float scale)
{
    canvas.frame = (Frame){.vertices = canvas.vertices, .indices = canvas.indices, .batches = canvas.batches};
    canvas.text_index_count = 0;
    canvas.depth = canvas.layer = 0;
    canvas.state = (State){.scale = scale, .clip = {0, 0, (float)width, (float)height}, .opacity = 256};
}

int draw_layer_number(void)
{
    return canvas.layer;
}

void draw_layer(void)
{
    canvas.layer++;
    Frame *frame = &canvas.frame;
    int count = canvas.text_index_count;
    canvas.text_index_count = 0;
    if (count == 0 || frame->index_count + count > FRAME_INDICES_MAX || !use_batch(TEXTURE_GLYPHS, BLEND_NORMAL))
        return;
    memcpy(&canvas.indices[frame->index_count], canvas.text_indices, (size_t)count * sizeof(uint16_t));
    frame->index_count += count;
    canvas.batches[frame->batch_count - 1].index_count += count;
}

Frame *draw_end(void)
{
    draw_layer();
    Frame *frame = &canvas.frame;
    if (frame->batch_count > 0 && canvas.batches[frame->batch_count - 1].index_count == 0)
        frame->batch_count--;
    for (int i = 0; i < frame->batch_count; i++) {
        if (canvas.batches[i].texture == TEXTURE_ANY)
            canvas.batches[i].texture = TEXTURE_GLYPHS;
    }
    return frame;
}

void draw_push(void)
{
    canvas.stack[canvas.depth++] = canvas.state;
}

void draw_pop(void)
{
    canvas.state = canvas.stack[--canvas.depth];
}

Vec draw_to_pixels(Vec point)
{
    return vec_add(canvas.state.offset, vec_scale(point, canvas.state.scale));
}

void draw_move(Vec by)
{
    canvas.state.offset = draw_to_pixels(by);
}

void draw_zoom(Vec about, float factor)
{
    draw_move(vec_scale(about, 1 - factor));
    canvas.state.scale *= factor;
}

void draw_clip(Rect rect)
{
    Vec from = draw_to_pixels(rect_at(rect, 0, 0)), to = draw_to_pixels(rect_at(rect, 1, 1));
    Rect pixels = {roundf(from.x), roundf(from.y), roundf(to.x) - roundf(from.x), roundf(to.y) - roundf(from.y)};
    canvas.state.clip = rect_shared(canvas.state.clip, pixels);
    canvas.state.clipped = true;
}

void draw_fade(float opacity)
{
    canvas.state.opacity = (uint32_t)((float)canvas.state.opacity * clamp(opacity, 0, 1));
}

void draw_blend(Blend blend)
{
    canvas.state.blend = blend;
}

Rect draw_visible(void)
{
    const State *state = &canvas.state;
    return (Rect){(state->clip.x - state->offset.x) / state->scale,
                  (state->clip.y - state->offset.y) / state->scale, state->clip.w / state->scale,
                  state->clip.h / state->scale};
}

float draw_scale(void)
{
    return canvas.state.scale;
}

static bool has_room(int point_count, int triangle_count)
{
    int index_room = canvas.mesh_is_text ? TEXT_INDICES_MAX - canvas.text_index_count
                                         : FRAME_INDICES_MAX - canvas.frame.index_count;
    return canvas.frame.vertex_count + point_count <= FRAME_VERTICES_MAX && triangle_count * 3 <= index_room;
}

int mesh_sheet_in_use(void)
{
    return canvas.frame.batch_count > 0 ? canvas.batches[canvas.frame.batch_count - 1].texture : TEXTURE_ANY;
}

bool mesh_begin(int texture, int point_count, int triangle_count)
{
    canvas.mesh_is_text = texture == TEXTURE_GLYPHS;
    canvas.mesh_first = canvas.frame.vertex_count;
    return canvas.state.opacity > 0 && has_room(point_count, triangle_count) &&
           (canvas.mesh_is_text || use_batch(texture, canvas.state.blend));
}

void mesh_point(Vec pixel, Colour colour, Vec uv)
{
    canvas.vertices[canvas.frame.vertex_count++] = (Vertex){pixel.x,
                                                            pixel.y,
                                                            (uint8_t)(colour >> 24),
                                                            (uint8_t)(colour >> 16),
                                                            (uint8_t)(colour >> 8),
                                                            (uint8_t)((colour & 0xFF) * canvas.state.opacity >> 8),
                                                            uv.x,
                                                            uv.y};
}

static uint16_t *take_indices(int count)
{
    if (canvas.mesh_is_text)
        return canvas.text_indices + (canvas.text_index_count += count) - count;
    canvas.batches[canvas.frame.batch_count - 1].index_count += count;
    return canvas.indices + (canvas.frame.index_count += count) - count;
}

static void add_triangle(int a, int b, int c)
{
    if (!has_room(0, 1))
        return;
    uint16_t *next = take_indices(3);
    next[0] = (uint16_t)a;
    next[1] = (uint16_t)b;
    next[2] = (uint16_t)c;
}

/* How far inside one side of the clip a vertex is; negative outside. */
static float inside_by(const Vertex *vertex, int side)
{
    Rect clip = canvas.state.clip;
    switch (side) {
    case 0: return vertex->x - clip.x;
    case 1: return rect_right(clip) - vertex->x;
    case 2: return vertex->y - clip.y;
    default: return rect_bottom(clip) - vertex->y;
    }
}

static unsigned sides_outside(int index)
{
    unsigned sides = 0;
    for (int side = 0; side < SIDES; side++)
        sides |= (unsigned)(inside_by(&canvas.vertices[index], side) < 0) << side;
    return sides;
}

static uint8_t mix_byte(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)(mix(from, to, share) + 0.5F);
}

static Vertex vertex_mix(const Vertex *from, const Vertex *to, float share)
{
    return (Vertex){mix(from->x, to->x, share),
                    mix(from->y, to->y, share),
                    mix_byte(from->r, to->r, share),
                    mix_byte(from->g, to->g, share),
                    mix_byte(from->b, to->b, share),
                    mix_byte(from->a, to->a, share),
                    clamp(mix(from->u, to->u, share), 0, 1),
                    clamp(mix(from->v, to->v, share), 0, 1)};
}

/* Sutherland and Hodgman's method: cut the polygon by each side in turn. */
static void add_clipped_triangle(int a, int b, int c)
{
    Vertex polygon[CLIPPED_POINTS_MAX + 1] = {canvas.vertices[a], canvas.vertices[b], canvas.vertices[c]};
    int count = 3;
    for (int side = 0; side < SIDES; side++) {
        Vertex kept[CLIPPED_POINTS_MAX + 1];
        int kept_count = 0;
        for (int i = 0; i < count && kept_count < CLIPPED_POINTS_MAX; i++) {
            const Vertex *from = &polygon[i], *to = &polygon[(i + 1) % count];
            float from_inside = inside_by(from, side), to_inside = inside_by(to, side);
            if (from_inside >= 0)
                kept[kept_count++] = *from;
            if ((from_inside >= 0) != (to_inside >= 0))
                kept[kept_count++] = vertex_mix(from, to, from_inside / (from_inside - to_inside));
        }
        count = kept_count;
        memcpy(polygon, kept, (size_t)count * sizeof(Vertex));
    }
    if (!has_room(count, count))
        return;
    int first = canvas.frame.vertex_count;
    memcpy(&canvas.vertices[first], polygon, (size_t)count * sizeof(Vertex));
    canvas.frame.vertex_count += count;
    for (int i = 2; i < count; i++)
        add_triangle(first, first + i - 1, first + i);
}

void mesh_triangle(int a, int b, int c)
{
    a += canvas.mesh_first;
    b += canvas.mesh_first;
    c += canvas.mesh_first;
    /* The screen's own edges are left to the graphics card. */
    if (!canvas.state.clipped) {
        add_triangle(a, b, c);
        return;
    }
    unsigned out_a = sides_outside(a), out_b = sides_outside(b), out_c = sides_outside(c);
    if ((out_a | out_b | out_c) == 0)
        add_triangle(a, b, c);
    else if ((out_a & out_b & out_c) == 0)
        add_clipped_triangle(a, b, c);
}

void mesh_quad(int a, int b, int c, int d)
{
    if (canvas.state.clipped) {
        mesh_triangle(a, b, c);
        mesh_triangle(a, c, d);
        return;
    }
    /* Most of a frame comes this way, and mesh_begin has made the room. */
    const int corners[] = {a, b, c, a, c, d};
    uint16_t *next = take_indices(COUNT_OF(corners));
    for (int i = 0; i < COUNT_OF(corners); i++)
        next[i] = (uint16_t)(canvas.mesh_first + corners[i]);
}
