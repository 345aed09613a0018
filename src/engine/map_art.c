#include "engine/map_art.h"

enum { PLACING_TRIES = 12 };

static const float TURNS_A_NODE = 0.148F, ROAD_CLEARANCE = 52;
static const Vec PROP_CELL = {136, 104};

Vec map_road(const MapWorld *world, float node)
{
    return (Vec){world->sway * wave(node * TURNS_A_NODE - 0.12F), world->first_y + node * world->step_y};
}

void map_draw_hills(const MapWorld *world, float top, const Colour *colours, int count, Colour rim)
{
    map_draw_hills_in((MapRegion){top, world->height}, colours, count, rim);
}

void map_draw_hills_in(MapRegion region, const Colour *colours, int count, Colour rim)
{
    const float step = 120, top = region.top;
    Rect view = draw_visible();
    for (int row = int_max((int)((view.y - top) / step) - 2, 0); top + (float)(row - 1) * step < rect_bottom(view);
         row++) {
        float y = top + (float)row * step;
        Colour crest = colour_along(colours, count, ramp(y, top, region.bottom));
        Colour foot = colour_along(colours, count, ramp(y + step * 1.4F, top, region.bottom));
        ridge_draw((Ridge){y, row == 0 ? 4 : 20, 900, row}, step + 44,
                   colour_mix(crest, RGB(0x301448), row == 0 ? 0 : 0.09F), foot, rim);
    }
    Cells cells = cells_visible(90, 70);
    for (int row = int_max(cells.top, (int)(top / 70) + 1); row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec at = {((float)column + noise(column, row)) * 90, ((float)row + noise(row, column)) * 70};
            float kind = noise(column + 40, row);
            DRAW_SPRITE(SPRITE_DOT, at, .stretch = {0.3F + kind * 0.5F, 0.28F},
                        .tint = kind < 0.25F ? rim : colour_fade(RGB(0x20103C), 0.2F));
        }
    }
}

static bool clear_of_road(const MapWorld *world, Rect bounds)
{
    bounds = rect_inset(bounds, -ROAD_CLEARANCE * 0.8F, -ROAD_CLEARANCE * 0.8F);
    for (int i = 0; i <= 8; i++) {
        float node = (rect_at(bounds, 0, (float)i / 8).y - world->first_y) / world->step_y;
        float x = map_road(world, node).x;
        if (x > bounds.x && x < rect_right(bounds))
            return false;
    }
    return true;
}

/* Tries a few props and places in one cell, and draws the first that fits. */
static void fill_cell(const MapWorld *world, int column, int row, const Prop *props, int count, Colour tint)
{
    /* Large props get the cells of a sparse chequer, so that they never meet. */
    bool landmark = row % 2 == 0 && (column + row / 2) % 2 == 0;
    for (int attempt = 0; attempt < PLACING_TRIES; attempt++) {
        int key = column * 64 + attempt * 4;
        const Prop *prop = &props[(int)(noise(key, row) * (float)count)];
        Vec foot = {((float)column + mix(0.15F, 0.85F, noise(key + 1, row))) * PROP_CELL.x,
                    ((float)row + mix(0.5F, 1, noise(key + 2, row))) * PROP_CELL.y};
        float journey = clamp((foot.y - world->first_y) / world->step_y / (float)world->node_count, 0, 1);
        float scale = prop->scale * mix(0.8F, 1.1F, noise(key + 3, row));
        Vec size = vec_scale(sprite_size(prop->sprite), scale);
        Rect bounds = {foot.x - size.x / 2, foot.y - size.y, size.x, size.y};
        bool large = greater(size.x, size.y) > PROP_CELL.y * 0.8F;
        bool suits = landmark ? large || attempt >= PLACING_TRIES * 3 / 4 : !large;
        if (journey < prop->from || journey > prop->to || !suits || !clear_of_road(world, bounds))
            continue;
        if (prop->glow != 0)
            sprite_glow(rect_at(bounds, 0.5F, 0.3F), size.y * 0.9F, colour_fade(prop->glow, 0.55F));
        DRAW_SPRITE(prop->sprite, rect_centre(bounds), scale, .tint = prop->glow != 0 ? WHITE : tint);
        return;
    }
}

void map_scatter(const MapWorld *world, float top, const Prop *props, int count, Colour tint)
{
    map_scatter_in(world, (MapRegion){.top = top, .bottom = INFINITY}, props, count, tint);
}

void map_scatter_in(const MapWorld *world, MapRegion region, const Prop *props, int count, Colour tint)
{
    Cells cells = cells_visible(PROP_CELL.x, PROP_CELL.y);
    for (int row = int_max(cells.top, (int)ceilf(region.top / PROP_CELL.y));
         row <= cells.bottom && (float)(row + 1) * PROP_CELL.y <= region.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (noise(column, row + 7000) < 0.8F)
                fill_cell(world, column, row, props, count, tint);
        }
    }
}
