#include "gfx/kept.h"

#include <string.h>

#include "gfx/canvas.h"
#include "gfx/sprite.h"

enum { PARTS_MAX = 48, NESTING_MAX = 4 };

/* How far a frame has come. */
typedef struct {
    int vertices, indices, text_indices;
} Mark;

typedef struct {
    uint64_t key;
    Vec drawn_offset, offset; /* the brush's when it was last drawn, and in this frame */
    Mark from, to;
    uint32_t sheets_wanted;
    bool unmoved; /* on the screen and in the arrays, since the frame before */
} Part;

/* The parts of one frame. */
typedef struct {
    uint64_t frame_number;
    int count;
    Part parts[PARTS_MAX];
} Index;

static struct {
    uint64_t era;
    int depth;
    Part open[NESTING_MAX];
    Index indexes[2]; /* taking turns, as the canvas's stores do */
} kept;

Hash kept_key(const int64_t *values, int count)
{
    Hash key = hash_start();
    hash_add_all(&key, values, count);
    return key;
}

void kept_key_add_rect(Hash *key, Rect rect)
{
    int64_t bits[2];
    memcpy(bits, &rect, sizeof bits);
    hash_add_all(key, bits, COUNT_OF(bits));
}

void kept_forget(void)
{
    kept.era++;
}

static Mark mark(void)
{
    return (Mark){canvas.frame.vertex_count, canvas.frame.index_count, canvas.text_index_count};
}

static void note(Part part)
{
    Index *index = &kept.indexes[canvas.frame_number % 2];
    if (index->frame_number != canvas.frame_number) {
        index->frame_number = canvas.frame_number;
        index->count = 0;
    }
    part.to = mark();
    if (index->count < PARTS_MAX && !canvas.brush.clipped)
        index->parts[index->count++] = part;
}

static const Part *find(uint64_t key, float slack_pixels)
{
    const Index *index = &kept.indexes[(canvas.frame_number - 1) % 2];
    if (index->frame_number != canvas.frame_number - 1 || canvas.brush.clipped)
        return NULL;
    for (const Part *part = index->parts; part < index->parts + index->count; part++) {
        Vec moved = vec_sub(canvas.brush.offset, part->drawn_offset);
        if (part->key == key && fabsf(moved.x) <= slack_pixels && fabsf(moved.y) <= slack_pixels)
            return part;
    }
    return NULL;
}

static Mark size_of(const Part *part)
{
    return (Mark){part->to.vertices - part->from.vertices, part->to.indices - part->from.indices,
                  part->to.text_indices - part->from.text_indices};
}

static bool has_room_for(Mark size)
{
    Mark used = mark();
    return used.vertices + size.vertices <= FRAME_VERTICES_MAX &&
           used.indices + size.indices <= FRAME_INDICES_MAX &&
           used.text_indices + size.text_indices <= TEXT_INDICES_MAX;
}

static void copy_vertices(Vertex *to, const Vertex *from, int count, Vec moved)
{
    if (moved.x == 0 && moved.y == 0) {
        memcpy(to, from, (size_t)count * sizeof *to);
        return;
    }
    for (int i = 0; i < count; i++) {
        to[i] = from[i];
        to[i].x += moved.x;
        to[i].y += moved.y;
    }
}

static void copy_indices(uint16_t *to, const uint16_t *from, int count, int shift)
{
    if (shift == 0) {
        memcpy(to, from, (size_t)count * sizeof *to);
        return;
    }
    for (int i = 0; i < count; i++)
        to[i] = (uint16_t)(from[i] + shift);
}

static void copy_arrays(const Part *part, Mark to)
{
    const DrawList *before = canvas.list_before;
    DrawList *list = canvas.list;
    Mark from = part->from, size = size_of(part);
    int shift = to.vertices - from.vertices;
    copy_vertices(list->vertices + to.vertices, before->vertices + from.vertices, size.vertices,
                  vec_sub(canvas.brush.offset, part->offset));
    copy_indices(list->indices + to.indices, before->indices + from.indices, size.indices, shift);
    copy_indices(list->text_indices + to.text_indices, before->text_indices + from.text_indices, size.text_indices,
                 shift);
}

/* Adds what copy_arrays put there to the frame. */
static void take_arrays(const Part *part)
{
    canvas.frame.vertex_count += size_of(part).vertices;
    canvas_take_indices(size_of(part).text_indices, true);
    int at = part->from.indices;
    for (const Batch *batch = canvas.list_before->batches; at < part->to.indices; batch++) {
        int end = int_min(batch->first_index + batch->index_count, part->to.indices);
        if (end <= at)
            continue;
        if (!canvas_use_batch(batch->texture, (Blend)batch->blend))
            return;
        canvas_take_indices(end - at, false);
        at = end;
    }
}

static void repeat(const Part *found)
{
    Part part = *found;
    part.offset = canvas.brush.offset;
    part.from = mark();
    part.unmoved = part.offset.x == found->offset.x && part.offset.y == found->offset.y &&
                   memcmp(&part.from, &found->from, sizeof part.from) == 0;
    /* The two stores take turns, so what has lain still in both is in this one already. */
    if (!part.unmoved || !found->unmoved)
        copy_arrays(found, part.from);
    take_arrays(found);
    sprite_want(part.sheets_wanted);
    note(part);
}

bool kept_begin(Hash key, float slack)
{
    Brush *brush = &canvas.brush;
    HASH_FIELDS(&key, (int64_t)kept.era, brush->opacity, brush->blend);
    kept_key_add_rect(&key, (Rect){brush->scale, slack, brush->clip.w, brush->clip.h});
    float slack_pixels = slack * brush->scale;
    const Part *found = find(key.value, slack_pixels);
    if (found != NULL && has_room_for(size_of(found))) {
        repeat(found);
        return false;
    }
    /* Until it ends, it holds the sheets that were wanted before it. */
    kept.open[kept.depth++] =
        (Part){key.value, brush->offset, brush->offset, mark(), .sheets_wanted = sprite_take_wanted()};
    draw_push();
    if (!brush->clipped)
        brush->clip = rect_inset(brush->clip, -slack_pixels, -slack_pixels);
    return true;
}

void kept_end(void)
{
    draw_pop();
    Part part = kept.open[--kept.depth];
    uint32_t wanted_before = part.sheets_wanted;
    part.sheets_wanted = sprite_take_wanted();
    sprite_want(wanted_before | part.sheets_wanted);
    note(part);
}
