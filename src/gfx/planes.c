#include "gfx/planes.h"

#include "gfx/box.h"
#include "gfx/mesh.h"
#include "gfx/passes.h"
#include "gfx/still.h"
#include "gfx/tiles.h"

/* The triangles that put the planes on the screen. */
enum { PART_STACK = PART_FIRST_STILL + STILLS_MAX };

static struct {
    PlanesPlan plan;
    bool has_field;
    bool left_the_front; /* for the field that is being drawn */
    Tiles tiles;
    Box changes[CHANGED_BOXES_MAX];
    int change_count;

    /* Of the last picture that was handed over. */
    Tiles shown_tiles;
    bool shown_field, shown_front;
} planes;

static Box plane_box(float share)
{
    return (Box){0, 0, int_max((int)lroundf((float)planes.plan.width * share), 1),
                 int_max((int)lroundf((float)planes.plan.height * share), 1)};
}

static float interface_share(void)
{
    return planes.plan.has_front ? planes.plan.front_share : planes.plan.back_share;
}

void planes_begin(PlanesPlan plan)
{
    planes.plan = plan;
    planes.has_field = false;
    Box box = plane_box(interface_share());
    draw_begin(box.w, box.h, plan.scale * interface_share());
    canvas.surface_side_max = plan.graphics.surface_side_max;
    canvas.in_front = plan.has_front;
    stills_begin();
}

void planes_begin_field(void)
{
    draw_push();
    if (!canvas.blank || canvas.brush.clipped || canvas.text_index_count > 0)
        return;
    planes.has_field = true;
    canvas.part = PART_FIELD;
    if (!canvas.in_front)
        return;
    float factor = planes.plan.back_share / planes.plan.front_share;
    planes.left_the_front = true;
    canvas.in_front = false;
    canvas.screen_scale *= factor;
    canvas.brush.scale *= factor;
    canvas.brush.offset = vec_scale(canvas.brush.offset, factor);
    canvas.brush.clip = box_rect(plane_box(planes.plan.back_share));
}

static bool can_keep_front(void)
{
    Box box = plane_box(planes.plan.front_share);
    return planes.shown_field && planes.shown_front && planes.shown_tiles.width == box.w &&
           planes.shown_tiles.height == box.h;
}

void planes_end_field(void)
{
    draw_layer();
    draw_pop();
    canvas.part = PART_INTERFACE;
    if (planes.left_the_front) {
        planes.left_the_front = false;
        canvas.in_front = true;
        canvas.screen_scale = planes.plan.scale * planes.plan.front_share;
        canvas.unseen = planes.plan.front_may_rest && can_keep_front();
    }
}

void planes_end(void)
{
    draw_end();
    planes.change_count = 0;
    if (planes_front_rests()) {
        planes.tiles = planes.shown_tiles;
        return;
    }
    planes.tiles.width = 0;
    if (!planes.plan.has_front && !planes.plan.watch_interface)
        return;
    Box box = plane_box(interface_share());
    tiles_take(&planes.tiles, box.w, box.h);
    planes.change_count = tiles_changed(&planes.tiles, &planes.shown_tiles, planes.changes);
}

bool planes_have_field(void)
{
    return planes.has_field;
}

float planes_changed_share(void)
{
    Box box = plane_box(interface_share());
    float pixels = 0;
    for (int i = 0; i < planes.change_count; i++)
        pixels += (float)planes.changes[i].w * (float)planes.changes[i].h;
    return lesser(pixels / ((float)box.w * (float)box.h), 1);
}

bool planes_front_rests(void)
{
    return canvas.unseen;
}

static void add_whole_pass(int surface, Box box, int first_part, int last_part)
{
    passes_set_surface(surface, (Surface){.width = box.w, .height = box.h});
    passes_add((Pass){.surface = surface, .box = box, .opaque = true}, first_part, last_part);
}

static void add_front_passes(void)
{
    Box box = plane_box(planes.plan.front_share);
    passes_set_surface(SURFACE_FRONT, (Surface){.width = box.w, .height = box.h, .in_front = true});
    if (!planes.shown_front || planes.shown_field != planes.has_field) {
        planes.changes[0] = box;
        planes.change_count = 1;
    }
    for (int i = 0; i < planes.change_count; i++)
        passes_add((Pass){.surface = SURFACE_FRONT, .box = planes.changes[i], .opaque = !planes.has_field},
                   PART_INTERFACE, PART_INTERFACE);
}

/* Stretches a box of a plane to its place on the screen. */
static void stack(int surface, float share, Box box, Blend blend)
{
    Rect whole = box_rect(plane_box(share)), part = box_rect(box);
    Rect uv = {part.x / whole.w, part.y / whole.h, part.w / whole.w, part.h / whole.h};
    float width = (float)planes.plan.width, height = (float)planes.plan.height;
    mesh_copy_surface(surface, (Rect){uv.x * width, uv.y * height, uv.w * width, uv.h * height}, uv, blend);
}

/* Over a field, most of the front is empty and is left out. */
static void stack_filled_tiles(void)
{
    for (int row = 0; row < TILES_A_SIDE; row++) {
        for (int column = 0; column < TILES_A_SIDE; column++) {
            int first = column;
            while (column < TILES_A_SIDE && planes.tiles.hashes[row][column] != 0)
                column++;
            Box box = tiles_box(&planes.tiles, first, row, column - first);
            if (!box_is_empty(box))
                stack(SURFACE_FRONT, planes.plan.front_share, box, BLEND_OVER);
        }
    }
}

static void add_stacking_pass(bool has_back)
{
    const PlanesPlan *plan = &planes.plan;
    canvas.part = PART_STACK;
    canvas.brush = (Brush){.scale = 1, .opacity = 256};
    if (!has_back)
        stack(SURFACE_FRONT, plan->front_share, plane_box(plan->front_share), BLEND_COPY);
    else
        stack(SURFACE_BACK, plan->back_share, plane_box(plan->back_share), BLEND_COPY);
    if (has_back && plan->has_front)
        stack_filled_tiles();
    add_whole_pass(SURFACE_SCREEN, plane_box(1), PART_STACK, PART_STACK);
}

static void add_plane_passes(void)
{
    const PlanesPlan *plan = &planes.plan;
    bool has_back = planes.has_field || !plan->has_front;
    if (has_back)
        add_whole_pass(SURFACE_BACK, plane_box(plan->back_share), PART_FIELD,
                       plan->has_front ? PART_FIELD : PART_INTERFACE);
    if (plan->has_front)
        add_front_passes();
    if (!plan->graphics.stacks_planes)
        add_stacking_pass(has_back);
}

Frame *planes_hand_over(void)
{
    passes_begin();
    stills_add_passes();
    canvas.unseen = false;
    if (planes.plan.has_front || planes.plan.back_share < 1)
        add_plane_passes();
    else
        add_whole_pass(SURFACE_SCREEN, plane_box(1), PART_FIELD, PART_INTERFACE);
    if (planes.tiles.width > 0)
        planes.shown_tiles = planes.tiles;
    else
        planes.shown_tiles.width = 0;
    planes.shown_field = planes.has_field;
    planes.shown_front = planes.plan.has_front;
    return passes_end();
}

void planes_forget(void)
{
    planes.shown_tiles.width = 0;
    stills_forget();
}
