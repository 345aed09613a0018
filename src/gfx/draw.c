#include "gfx/draw.h"

#include <string.h>

#include "gfx/canvas.h"

enum { STACK_DEPTH = 16 };

Canvas canvas;

static Brush stack[STACK_DEPTH];
static int depth, layer;

static void drop_empty_batch(void)
{
    if (canvas.frame.batch_count > 0 && canvas.batches[canvas.frame.batch_count - 1].index_count == 0)
        canvas.frame.batch_count--;
}

bool canvas_use_batch(int texture, Blend blend)
{
    drop_empty_batch();
    int count = canvas.frame.batch_count;
    if (count > 0 && canvas.batches[count - 1].blend == (int32_t)blend &&
        canvas.batch_parts[count - 1] == canvas.part) {
        Batch *last = &canvas.batches[count - 1];
        if (last->texture == TEXTURE_ANY)
            last->texture = texture;
        if (texture == TEXTURE_ANY || last->texture == texture)
            return true;
    }
    if (count == FRAME_BATCHES_MAX)
        return false;
    canvas.batches[count] = (Batch){texture, (int32_t)blend, canvas.frame.index_count, 0};
    canvas.batch_parts[count] = (uint8_t)canvas.part;
    canvas.frame.batch_count++;
    if (canvas.part < PART_FIRST_STILL)
        canvas.blank = false;
    return true;
}

void canvas_flush_text(void)
{
    int count = canvas.text_index_count - canvas.layer_text_start;
    canvas.text_index_count = canvas.layer_text_start;
    if (count == 0 || canvas.frame.index_count + count > FRAME_INDICES_MAX ||
        !canvas_use_batch(TEXTURE_GLYPHS, BLEND_NORMAL))
        return;
    memcpy(canvas_take_indices(count, false), canvas.text_indices + canvas.layer_text_start,
           (size_t)count * sizeof(uint16_t));
}

void draw_begin(int width, int height, float scale)
{
    canvas.frame = (Frame){.vertices = canvas.vertices, .indices = canvas.indices, .batches = canvas.batches};
    canvas.brush = (Brush){.scale = scale, .clip = {0, 0, (float)width, (float)height}, .opacity = 256};
    canvas.part = PART_INTERFACE;
    canvas.screen_scale = scale;
    canvas.surface_side_max = 0;
    canvas.in_front = canvas.unseen = false;
    canvas.blank = true;
    canvas.text_index_count = canvas.layer_text_start = depth = layer = 0;
}

int draw_layer_number(void)
{
    return layer;
}

void draw_layer(void)
{
    layer++;
    canvas_flush_text();
}

Frame *draw_end(void)
{
    draw_layer();
    drop_empty_batch();
    for (int i = 0; i < canvas.frame.batch_count; i++) {
        if (canvas.batches[i].texture == TEXTURE_ANY)
            canvas.batches[i].texture = TEXTURE_GLYPHS;
    }
    return &canvas.frame;
}

void draw_push(void)
{
    stack[depth++] = canvas.brush;
}

void draw_pop(void)
{
    canvas.brush = stack[--depth];
}

Vec draw_to_pixels(Vec point)
{
    return vec_add(canvas.brush.offset, vec_scale(point, canvas.brush.scale));
}

void draw_move(Vec by)
{
    canvas.brush.offset = draw_to_pixels(by);
}

void draw_zoom(Vec about, float factor)
{
    draw_move(vec_scale(about, 1 - factor));
    canvas.brush.scale *= factor;
}

void draw_clip(Rect rect)
{
    Vec from = draw_to_pixels(rect_at(rect, 0, 0)), to = draw_to_pixels(rect_at(rect, 1, 1));
    Rect pixels = {roundf(from.x), roundf(from.y), roundf(to.x) - roundf(from.x), roundf(to.y) - roundf(from.y)};
    canvas.brush.clip = rect_shared(canvas.brush.clip, pixels);
    canvas.brush.clipped = true;
}

void draw_fade(float opacity)
{
    canvas.brush.opacity = (uint32_t)((float)canvas.brush.opacity * clamp(opacity, 0, 1));
}

void draw_shade(Colour shade)
{
    canvas.brush.shade = shade;
}

void draw_blend(Blend blend)
{
    canvas.brush.blend = blend;
}

bool draw_shows(Rect rect)
{
    return !canvas.unseen && rect_overlaps(rect, draw_visible());
}

Rect draw_visible(void)
{
    const Brush *brush = &canvas.brush;
    return (Rect){(brush->clip.x - brush->offset.x) / brush->scale,
                  (brush->clip.y - brush->offset.y) / brush->scale, brush->clip.w / brush->scale,
                  brush->clip.h / brush->scale};
}

float draw_scale(void)
{
    return canvas.brush.scale;
}

Rect draw_to_screen(Rect rect)
{
    Vec corner = vec_scale(draw_to_pixels(rect_at(rect, 0, 0)), 1 / canvas.screen_scale);
    float zoom = canvas.brush.scale / canvas.screen_scale;
    return (Rect){corner.x, corner.y, rect.w * zoom, rect.h * zoom};
}
