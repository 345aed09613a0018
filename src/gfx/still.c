/* A still has coordinates of its own: pixels from where the brush's origin was. Its surface holds a box of them,
 * and wraps around at the edges, so that what scrolls out makes room for what scrolls in and nothing is moved. */
#include "gfx/still.h"

#include <string.h>

#include "base/hash.h"
#include "gfx/box.h"
#include "gfx/mesh.h"
#include "gfx/passes.h"

enum { PIECES_MAX = 4, STRIPS_MAX = 2 };

/* In units. */
static const float SHAKE_ROOM = 20;     /* painted beyond what is visible */
static const float SCROLL_STEP = 32;    /* the least that is painted as a still scrolls */
static const float SCROLL_MARGIN = 100; /* so that a painter leaves out nothing that reaches into a strip */

typedef struct {
    void (*paint)(const void *look); /* NULL for a free slot */
    uint64_t key;
    Box painted;            /* all that is known, */
    Box held;               /* and the part of it that is not empty */
    int corner_x, corner_y; /* what lies at the surface's corner, or a whole number of surfaces away */
    Surface surface;
    uint32_t version;

    /* In this frame: */
    bool used;
    int origin_x, origin_y; /* in the plane's pixels */
    Box strips[STRIPS_MAX]; /* to paint */
} Slot;

typedef struct {
    Slot slots[STILLS_MAX];
} Slots;

static Slots shown, drawing; /* as the host has them, and as the frame being drawn would leave them */
static uint32_t era, last_version;

/* A part of a box that does not wrap, and its corner on the surface. */
typedef struct {
    Box box;
    int x, y;
} Piece;

static int wrap(int value, int period)
{
    return (value % period + period) % period;
}

/* The box is no larger than the surface. Returns the number of pieces. */
static int cut_into_pieces(const Slot *slot, Box box, Piece pieces[PIECES_MAX])
{
    int count = 0;
    for (int top = box.y; top < box.y + box.h && box.w > 0;) {
        int y = wrap(top - slot->corner_y, slot->surface.height);
        int height = int_min(slot->surface.height - y, box.y + box.h - top);
        for (int left = box.x; left < box.x + box.w;) {
            int x = wrap(left - slot->corner_x, slot->surface.width);
            int width = int_min(slot->surface.width - x, box.x + box.w - left);
            pieces[count++] = (Piece){{left, top, width, height}, x, y};
            left += width;
        }
        top += height;
    }
    return count;
}

static int index_of(const Slot *slot)
{
    return (int)(slot - drawing.slots);
}

/* A painter's first still in a frame is its first of the frame before, and so on. NULL when all are taken. */
static Slot *find_slot(const Still *still)
{
    Slot *free_slot = NULL;
    for (Slot *slot = drawing.slots; slot < drawing.slots + STILLS_MAX; slot++) {
        if (slot->paint == still->paint && !slot->used)
            return slot;
        if (slot->paint == NULL && free_slot == NULL)
            free_slot = slot;
    }
    return free_slot;
}

static uint64_t key_of(const Still *still)
{
    Hash key = hash_start();
    HASH_FIELDS(&key, era, still->scrolls, canvas.in_front, (int64_t)(canvas.brush.scale * 0x10000));
    for (size_t at = 0; at < still->look_size; at += sizeof(int64_t)) {
        int64_t word = 0;
        size_t left = still->look_size - at;
        memcpy(&word, (const char *)still->look + at, left < sizeof word ? left : sizeof word);
        hash_add(&key, word);
    }
    return key.value;
}

static Rect bounds_of_vertices(int first)
{
    Vec least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (const Vertex *vertex = canvas.vertices + first; vertex < canvas.vertices + canvas.frame.vertex_count;
         vertex++) {
        least = (Vec){lesser(least.x, vertex->x), lesser(least.y, vertex->y)};
        most = (Vec){greater(most.x, vertex->x), greater(most.y, vertex->y)};
    }
    return least.x <= most.x ? (Rect){least.x, least.y, most.x - least.x, most.y - least.y} : (Rect){0};
}

/* Calls the painter with a box in sight, and returns the part of that which it drew on. */
static Box paint(const Slot *slot, const Still *still, Box visible)
{
    int part = canvas.part, text_start = canvas.layer_text_start, first_vertex = canvas.frame.vertex_count;
    Rect clip = box_rect(box_move(visible, slot->origin_x, slot->origin_y));
    draw_push();
    canvas.part = PART_FIRST_STILL + index_of(slot);
    canvas.layer_text_start = canvas.text_index_count;
    canvas.brush.clip = clip;
    canvas.brush.clipped = false;
    canvas.brush.shade = 0; /* the copy gets it */
    if (still->scrolls)     /* strips that are painted at different times must meet */
        canvas.brush.offset = (Vec){(float)slot->origin_x, (float)slot->origin_y};
    still->paint(still->look);
    canvas_flush_text();
    canvas.layer_text_start = text_start;
    canvas.part = part;
    draw_pop();
    Box drawn = box_around(rect_shared(bounds_of_vertices(first_vertex), clip));
    return box_shared(box_move(drawn, -slot->origin_x, -slot->origin_y), visible);
}

static int in_pixels(float units)
{
    return int_max((int)ceilf(units * canvas.brush.scale), 1);
}

static void hold_anew(Slot *slot, Box painted, Box held)
{
    slot->painted = painted;
    slot->held = slot->strips[0] = held;
    slot->corner_x = held.x;
    slot->corner_y = held.y;
    slot->surface = box_is_empty(held) ? (Surface){0} : (Surface){held.w, held.h, canvas.in_front};
    slot->version = ++last_version;
}

/* How far a range must move, in whole steps, to hold another. */
static int steps_to_hold(int from, int length, int needed_from, int needed_length, int step)
{
    int before = from - needed_from, after = needed_from + needed_length - (from + length);
    if (before > 0)
        return -(before + step - 1) / step * step;
    return after > 0 ? (after + step - 1) / step * step : 0;
}

/* Moves the held box over what is needed, and notes the strips that it gains. False if it is too small for that. */
static bool scroll(Slot *slot, Box needed)
{
    Box old = slot->held;
    int step = in_pixels(SCROLL_STEP);
    int x = steps_to_hold(old.x, old.w, needed.x, needed.w, step),
        y = steps_to_hold(old.y, old.h, needed.y, needed.h, step);
    Box now = box_move(old, x, y);
    if (!box_holds(now, needed) || int_abs(x) >= old.w || int_abs(y) >= old.h)
        return false;
    slot->painted = slot->held = now;
    slot->strips[0] = (Box){x > 0 ? old.x + old.w : now.x, now.y, int_abs(x), now.h};
    slot->strips[1] = (Box){now.x, y > 0 ? old.y + old.h : now.y, now.w, int_abs(y)};
    return true;
}

static void update(Slot *slot, const Still *still, Box needed)
{
    uint64_t key = key_of(still);
    bool same = slot->paint == still->paint && slot->key == key;
    slot->paint = still->paint;
    slot->key = key;
    if (same && box_holds(slot->painted, needed))
        return;
    if (!still->scrolls) {
        Box painted = box_grow(needed, in_pixels(SHAKE_ROOM));
        hold_anew(slot, painted, paint(slot, still, painted));
        return;
    }
    if (!same || !scroll(slot, needed)) {
        Box painted = box_grow(needed, in_pixels(SCROLL_STEP));
        hold_anew(slot, painted, painted);
    }
    paint(slot, still, box_grow(slot->painted, in_pixels(SCROLL_MARGIN)));
}

static void copy_to_plane(const Slot *slot, Box needed)
{
    Blend blend = canvas.blank ? BLEND_COPY : BLEND_OVER;
    float width = (float)slot->surface.width, height = (float)slot->surface.height;
    Piece pieces[PIECES_MAX];
    int count = cut_into_pieces(slot, box_shared(needed, slot->held), pieces);
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        Rect uv = {(float)piece->x / width, (float)piece->y / height, (float)piece->box.w / width,
                   (float)piece->box.h / height};
        mesh_copy_surface(SURFACE_FIRST_STILL + index_of(slot),
                          box_rect(box_move(piece->box, slot->origin_x, slot->origin_y)), uv, blend);
    }
}

/* Whether a copy would look as the painting does, and the host can hold one. */
static bool can_be_copied(Box visible)
{
    int side = int_max(visible.w, visible.h) + 2 * in_pixels(SCROLL_STEP);
    return side <= canvas.surface_side_max && canvas.part < PART_FIRST_STILL && canvas.brush.opacity == 256 &&
           canvas.brush.blend == BLEND_NORMAL;
}

void still_draw(const Still *still)
{
    Box visible = box_around(canvas.brush.clip);
    if (box_is_empty(visible) || canvas.unseen)
        return;
    Slot *slot = can_be_copied(visible) ? find_slot(still) : NULL;
    if (slot == NULL) {
        draw_push();
        still->paint(still->look);
        draw_pop();
        return;
    }
    slot->used = true;
    slot->origin_x = (int)floorf(canvas.brush.offset.x + 0.5F);
    slot->origin_y = (int)floorf(canvas.brush.offset.y + 0.5F);
    Box needed = box_move(visible, -slot->origin_x, -slot->origin_y);
    update(slot, still, needed);
    copy_to_plane(slot, needed);
}

void stills_forget(void)
{
    era++;
}

void stills_begin(void)
{
    drawing = shown;
}

static void add_strip(const Slot *slot, Box strip)
{
    Piece pieces[PIECES_MAX];
    int count = cut_into_pieces(slot, strip, pieces), part = PART_FIRST_STILL + index_of(slot);
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        Pass pass = {
            .surface = SURFACE_FIRST_STILL + index_of(slot),
            .box = {piece->x, piece->y, piece->box.w, piece->box.h},
            .shift_x = piece->x - piece->box.x - slot->origin_x,
            .shift_y = piece->y - piece->box.y - slot->origin_y,
        };
        passes_add(pass, part, part);
    }
}

void stills_add_passes(void)
{
    for (Slot *slot = drawing.slots; slot < drawing.slots + STILLS_MAX; slot++) {
        if (!slot->used && !(canvas.unseen && slot->surface.in_front))
            *slot = (Slot){0};
        passes_set_surface(SURFACE_FIRST_STILL + index_of(slot), slot->surface);
        for (int i = 0; i < STRIPS_MAX; i++) {
            add_strip(slot, slot->strips[i]);
            slot->strips[i] = (Box){0};
        }
        slot->used = false;
    }
    shown = drawing;
}

uint32_t still_version(int surface)
{
    return drawing.slots[surface - SURFACE_FIRST_STILL].version;
}
