#include "gfx/passes.h"

#include <string.h>

#include "gfx/box.h"

enum { PASSES_MAX = 8 * STILLS_MAX + 32, BATCHES_MAX = 4 * FRAME_BATCHES_MAX };

static struct {
    Surface surfaces[SURFACE_COUNT];
    Pass passes[PASSES_MAX];
    Batch batches[BATCHES_MAX];
    int pass_count, batch_count;
} list;

void passes_begin(void)
{
    memset(list.surfaces, 0, sizeof list.surfaces);
    list.pass_count = list.batch_count = 0;
}

void passes_set_surface(int index, Surface surface)
{
    list.surfaces[index] = surface;
}

/* The batch with only the triangles that touch a rectangle, or all of it when there is no room for a copy. */
static Batch touching(Batch batch, Rect rect)
{
    int first = canvas.frame.index_count, end = first;
    if (first + batch.index_count > FRAME_INDICES_MAX)
        return batch;
    for (int index = batch.first_index; index < batch.first_index + batch.index_count; index += 3) {
        if (rect_overlaps(canvas_triangle_bounds(index), rect)) {
            memcpy(&canvas.indices[end], &canvas.indices[index], 3 * sizeof *canvas.indices);
            end += 3;
        }
    }
    canvas.frame.index_count = end;
    return (Batch){batch.texture, batch.blend, first, end - first};
}

void passes_add(Pass pass, int first_part, int last_part)
{
    if (list.pass_count == PASSES_MAX)
        return;
    const Surface *surface = &list.surfaces[pass.surface];
    bool whole = pass.box.w == surface->width && pass.box.h == surface->height;
    Rect source = box_rect(box_move(pass.box, -pass.shift_x, -pass.shift_y));
    pass.first_batch = list.batch_count;
    for (int i = 0; i < canvas.frame.batch_count && list.batch_count < BATCHES_MAX; i++) {
        if (canvas.batch_parts[i] < first_part || canvas.batch_parts[i] > last_part)
            continue;
        Batch batch = whole ? canvas.batches[i] : touching(canvas.batches[i], source);
        if (batch.index_count > 0)
            list.batches[list.batch_count++] = batch;
    }
    pass.batch_count = list.batch_count - pass.first_batch;
    list.passes[list.pass_count++] = pass;
}

Frame *passes_end(void)
{
    Frame *frame = &canvas.frame;
    frame->surfaces = list.surfaces;
    frame->passes = list.passes;
    frame->pass_count = list.pass_count;
    frame->batches = list.batches;
    frame->batch_count = list.batch_count;
    return frame;
}
