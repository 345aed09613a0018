#include "gfx/canvas.h"

#include <string.h>

enum { STACK_DEPTH = 12 };

Canvas canvas;

static DrawList lists[2];
static Brush stack[STACK_DEPTH];
static int depth, layer;
static int layer_text_start; /* in the text indices */

bool canvas_use_batch(int texture, Blend blend)
{
    Frame *frame = &canvas.frame;
    Batch *batches = canvas.list->batches;
    if (frame->batch_count > 0 && batches[frame->batch_count - 1].index_count == 0)
        frame->batch_count--;
    if (frame->batch_count > 0 && batches[frame->batch_count - 1].blend == (int32_t)blend) {
        Batch *last = &batches[frame->batch_count - 1];
        if (last->texture == TEXTURE_ANY)
            last->texture = texture;
        if (texture == TEXTURE_ANY || last->texture == texture)
            return true;
    }
    if (frame->batch_count == FRAME_BATCHES_MAX)
        return false;
    batches[frame->batch_count++] = (Batch){texture, (int32_t)blend, frame->index_count, 0};
    return true;
}

void draw_begin(int width, int height, float scale)
{
    DrawList *list = &lists[++canvas.frame_number % 2];
    canvas.list = list;
    canvas.list_before = &lists[(canvas.frame_number - 1) % 2];
    canvas.frame = (Frame){.vertices = list->vertices, .indices = list->indices, .batches = list->batches};
    canvas.text_index_count = layer_text_start = depth = layer = 0;
    canvas.brush = (Brush){.scale = scale, .clip = {0, 0, (float)width, (float)height}, .opacity = 256};
}

int draw_layer_number(void)
{
    return layer;
}

void draw_layer(void)
{
    layer++;
    Frame *frame = &canvas.frame;
    const uint16_t *text = canvas.list->text_indices + layer_text_start;
    int count = canvas.text_index_count - layer_text_start;
    layer_text_start = canvas.text_index_count;
    if (count == 0 || frame->index_count + count > FRAME_INDICES_MAX ||
        !canvas_use_batch(TEXTURE_GLYPHS, BLEND_NORMAL))
        return;
    memcpy(canvas_take_indices(count, false), text, (size_t)count * sizeof(uint16_t));
}

Frame *draw_end(void)
{
    draw_layer();
    Frame *frame = &canvas.frame;
    if (frame->batch_count > 0 && canvas.list->batches[frame->batch_count - 1].index_count == 0)
        frame->batch_count--;
    for (int i = 0; i < frame->batch_count; i++) {
        if (canvas.list->batches[i].texture == TEXTURE_ANY)
            canvas.list->batches[i].texture = TEXTURE_GLYPHS;
    }
    return frame;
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

void draw_blend(Blend blend)
{
    canvas.brush.blend = blend;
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
