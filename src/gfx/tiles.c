#include "gfx/tiles.h"

#include <string.h>

#include "base/hash.h"
#include "gfx/box.h"
#include "gfx/passes.h"

static int tile_side(int plane_side)
{
    return (plane_side + TILES_A_SIDE - 1) / TILES_A_SIDE;
}

static uint32_t hash_triangle(const Batch *batch, int index)
{
    Hash hash = hash_start();
    bool plain = true;
    for (int corner = 0; corner < 3; corner++) {
        const Vertex *vertex = &canvas.vertices[canvas.indices[index + corner]];
        uint64_t place = 0, uv = 0;
        uint32_t colour = 0;
        memcpy(&place, &vertex->x, sizeof place);
        memcpy(&uv, &vertex->u, sizeof uv);
        memcpy(&colour, &vertex->r, sizeof colour);
        hash_add(&hash, (int64_t)place);
        hash_add(&hash, (int64_t)(uv * 31 + colour));
        plain = plain && uv == 0;
    }
    /* A plain shape takes whichever texture its neighbours have. */
    hash_add(&hash, (plain ? 0 : (int64_t)batch->texture * 4) + batch->blend);
    if (batch->texture < TEXTURE_GLYPHS)
        hash_add(&hash, still_version(SURFACE_OF_TEXTURE(batch->texture)));
    return (uint32_t)(hash.value >> 32);
}

static void add_batch(Tiles *tiles, const Batch *batch)
{
    const float last = TILES_A_SIDE - 1;
    Vec tiles_a_pixel = {1 / (float)tile_side(tiles->width), 1 / (float)tile_side(tiles->height)};
    for (int index = batch->first_index; index < batch->first_index + batch->index_count; index += 3) {
        Rect bounds = canvas_triangle_bounds(index);
        int left = (int)clamp(bounds.x * tiles_a_pixel.x, 0, last),
            top = (int)clamp(bounds.y * tiles_a_pixel.y, 0, last);
        int right = (int)clamp(rect_right(bounds) * tiles_a_pixel.x, 0, last),
            bottom = (int)clamp(rect_bottom(bounds) * tiles_a_pixel.y, 0, last);
        uint32_t hash = hash_triangle(batch, index);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++)
                tiles->hashes[row][column] = (tiles->hashes[row][column] * 0x9E3779B1U + hash) | 1U << 31;
        }
    }
}

void tiles_take(Tiles *tiles, int width, int height)
{
    *tiles = (Tiles){.width = width, .height = height};
    for (int i = 0; i < canvas.frame.batch_count; i++) {
        if (canvas.batch_parts[i] == PART_INTERFACE)
            add_batch(tiles, &canvas.batches[i]);
    }
}

Box tiles_box(const Tiles *tiles, int column, int row, int count)
{
    int width = tile_side(tiles->width), height = tile_side(tiles->height);
    return box_shared((Box){column * width, row * height, count * width, height},
                      (Box){0, 0, tiles->width, tiles->height});
}

/* Joins a box to one that it touches, or to the last when there is no room for another. Returns the new count. */
static int add_box(Box box, Box *boxes, int count)
{
    int chosen = 0;
    while (chosen < count && box_is_empty(box_shared(box_grow(box, 1), boxes[chosen])))
        chosen++;
    if (chosen == count && count < CHANGED_BOXES_MAX) {
        boxes[count] = box;
        return count + 1;
    }
    chosen = int_min(chosen, count - 1);
    boxes[chosen] = box_join(boxes[chosen], box);
    return count;
}

int tiles_changed(const Tiles *now, const Tiles *before, Box boxes[CHANGED_BOXES_MAX])
{
    if (now->width != before->width || now->height != before->height) {
        boxes[0] = (Box){0, 0, now->width, now->height};
        return 1;
    }
    int count = 0;
    for (int row = 0; row < TILES_A_SIDE; row++) {
        for (int column = 0; column < TILES_A_SIDE; column++) {
            if (now->hashes[row][column] == before->hashes[row][column])
                continue;
            Box box = tiles_box(now, column, row, 1);
            if (!box_is_empty(box))
                count = add_box(box, boxes, count);
        }
    }
    return count;
}
