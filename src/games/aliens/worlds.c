#include "games/aliens/worlds.h"

#include "games/aliens/art.h"
#include "games/aliens/backdrops.h"
#include "games/aliens/people_view.h"
#include "gfx/still.h"
#include "ui/theme.h"

/* ---- Covers ---- */

static void draw_cover(Rect rect, int world)
{
    bool is_small = rect.h < 200;
    Vec foot = {is_small ? 610 : ALIENS_WIDTH / 2.0F, ALIENS_HEIGHT};
    float height = ALIENS_HEIGHT - (is_small ? 200 : 0);
    draw_push();
    scenery_frame(foot, rect_at(rect, 0.5F, 1), lesser(rect.h / height, rect.w / 300));
    aliens_paint_world(world, 0);
    draw_pop();
}

/* ---- The map ---- */

/* A patchwork of ploughed and ripening fields. */
static void draw_crops(MapRegion region)
{
    static const Colour crops[] = {RGB(0xE8A850), RGB(0x70A058), RGB(0x3C2450), RGB(0xF0C878)};
    enum { FURROWS = 5 };
    const Vec cell = {210, 120};
    Cells cells = cells_visible(cell.x, cell.y);
    for (int row = int_max(cells.top, (int)(region.top / cell.y) + 2); row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec at = {((float)column + 0.5F * (float)(row % 2)) * cell.x, (float)row * cell.y};
            Colour crop = crops[(int)(noise(column, row + 31) * COUNT_OF(crops))];
            for (int i = 0; i < FURROWS && noise(row, column + 77) < 0.6F; i++) {
                Vec from = vec_move(at, -7 * (float)i, 15 * (float)i);
                shape_round((Rect){from.x, from.y, cell.x - 44, 11}, 5.5F, colour_fade(crop, 0.34F));
            }
        }
    }
}

static void draw_farm_region(const MapWorld *map, MapRegion region)
{
    static const Colour land[] = {RGB(0xB0587A), RGB(0x8A4474), RGB(0x6C386C), RGB(0x4E2C5C)};
    static const Prop props[] = {
        {SPRITE_ALIENS_FARM_CORN, 0.75F, 0, 1},   {SPRITE_ALIENS_FARM_CORN, 0.6F, 0, 1},
        {SPRITE_ALIENS_FARM_HAY, 0.5F, 0, 1},     {SPRITE_ALIENS_FARM_BARN, 0.75F, 0, 1},
        {SPRITE_ALIENS_FARM_HOUSE, 0.75F, 0, 1},  {SPRITE_ALIENS_FARM_WINDMILL, 0.7F, 0, 1},
        {SPRITE_ALIENS_FARM_SILO, 0.65F, 0, 1},   {SPRITE_ALIENS_STAGE_COW_WALK_1, 0.5F, 0, 1},
        {SPRITE_ALIENS_MAP_CROP_CIRCLE, 1, 0, 1},
    };
    ridge_draw((Ridge){region.top - 16, 9, 420, 2}, 60, RGB(0xF0C090), RGB(0xC8807C), colour_fade(WHITE, 0.6F));
    map_draw_hills_in((MapRegion){region.top + 14, region.bottom}, land, COUNT_OF(land),
                      colour_fade(RGB(0xFFC8A0), 0.25F));
    draw_crops(region);
    map_scatter_in(map, (MapRegion){region.top + 90, region.bottom}, props, COUNT_OF(props), WHITE);
}

static void draw_harbour_region(const MapWorld *map, MapRegion region)
{
    static const Colour sea[] = {RGB(0x183450), RGB(0x204C68), RGB(0x2C6880), RGB(0x3C8C98)};
    static const Prop props[] = {
        {SPRITE_ALIENS_HARBOUR_BUOY, 0.6F, 0, 1, RGB(0xFF7080)},
        {SPRITE_ALIENS_HARBOUR_TRAWLER, 0.48F, 0, 1},
        {SPRITE_ALIENS_HARBOUR_TRAWLER, 0.8F, 0, 1},
        {SPRITE_ALIENS_HARBOUR_LIGHTHOUSE, 0.62F, 0, 1},
        {SPRITE_ALIENS_STAGE_BALLOON, 0.5F, 0, 1},
    };
    const float step = 46;
    Rect view = draw_visible();
    for (int row = 0; region.top + (float)row * step < lesser(region.bottom + step, rect_bottom(view) + step);
         row++) {
        float y = region.top + (float)row * step;
        Colour colour = colour_along(sea, COUNT_OF(sea), ramp(y, region.top, region.bottom));
        ridge_draw((Ridge){y, 6, 130, row}, step + 16, colour, colour_mix(colour, COLOUR_INK, 0.14F),
                   colour_fade(RGB(0xA8E0E4), 0.3F));
    }
    map_scatter_in(map, (MapRegion){region.top + 60, region.bottom - 30}, props, COUNT_OF(props), WHITE);
}

static void draw_moon_region(const MapWorld *map, MapRegion region)
{
    static const Colour space[] = {RGB(0x05061A), RGB(0x12143C), RGB(0x2C2868)};
    static const Colour dust[] = {RGB(0x6C70AC), RGB(0x585C98), RGB(0x44487E)};
    static const Prop props[] = {
        {SPRITE_ALIENS_MOON_ROVER, 0.6F, 0, 1},         {SPRITE_ALIENS_MOON_DOME, 0.7F, 0, 1},
        {SPRITE_ALIENS_MOON_DISH, 0.7F, 0, 1},          {SPRITE_ALIENS_MOON_HABITAT, 0.7F, 0, 1},
        {SPRITE_ALIENS_MOON_ROCKET, 0.62F, 0, 1},       {SPRITE_ALIENS_STAGE_ASTRONAUT_WALK_1, 0.5F, 0, 1},
        {SPRITE_ALIENS_STAGE_METEOR_CHUNK, 0.8F, 0, 1}, {SPRITE_ALIENS_STAGE_METEOR_CHUNK, 1.1F, 0, 1},
    };
    Rect view = draw_visible();
    float horizon = region.top + 300, far_side = region.bottom - 70;
    Rect sky = {view.x, region.top, view.w, horizon + 30 - region.top};
    shape_gradient_stops(sky, space, COUNT_OF(space));
    stars_scatter(sky);
    DRAW_SPRITE(SPRITE_ALIENS_MOON_EARTH, {-map_road(map, (float)map->node_count - 1).x * 0.8F, horizon - 110},
                0.9F);
    ridge_draw((Ridge){horizon - 6, 30, 90, 6, .jagged = true}, 90, RGB(0x3E4278), RGB(0x32346E), 0);
    draw_push();
    draw_clip((Rect){view.x, region.top, view.w, region.bottom + 20 - region.top});
    map_draw_hills_in((MapRegion){horizon + 24, far_side}, dust, COUNT_OF(dust), colour_fade(RGB(0xC8D0FF), 0.25F));
    draw_pop();
    /* Space lies between it and the sea. */
    ridge_draw((Ridge){far_side - 20, 14, 1500, 1}, 140, space[0], RGB(0x183450), RGB(0xA8B0E4));
    for (int i = cells_visible(40, 40).left; i <= cells_visible(40, 40).right; i++)
        DRAW_SPRITE(SPRITE_DOT, {((float)i + noise(i, 1)) * 40, far_side + 60 * noise(i, 2)}, 0.22F);
    map_scatter_in(map, (MapRegion){horizon + 80, far_side - 40}, props, COUNT_OF(props), WHITE);
}

/* ---- The ending ---- */

static void paint_dawn(const void *look)
{
    aliens_paint_world(*(const int *)look, 0);
}

static void draw_firework(float seconds, int index)
{
    static const Colour colours[] = {COLOUR_STAR, RGB(0xFF6FB5), ALIENS_ACCENT, RGB(0x35D6C8)};
    enum { SPARKS = 14 };
    float life = seconds * 0.45F + noise(index, 1), age = life - floorf(life);
    Vec at = {mix(-140, 620, noise(index, (int)life)), mix(150, 330, noise((int)life, index))};
    for (int i = 0; i < SPARKS; i++)
        DRAW_SPRITE(
            SPRITE_SPARK, vec_move(vec_toward(at, (float)i * TURN / SPARKS, 62 * ease_out(age)), 0, 24 * age * age),
            0.55F * (1.1F - age), .tint = colour_fade(colours[index % COUNT_OF(colours)], ramp(age, 1, 0.5F)));
}

/* The fleet runs for home, and everyone is back at the farm. */
static void draw_ending(Rect rect, float seconds)
{
    const int world = ALIENS_FARM;
    draw_push();
    scenery_frame((Vec){ALIENS_WIDTH / 2.0F, ALIENS_HEIGHT}, rect_at(rect, 0.5F, 1),
                  lesser(rect.h / ALIENS_HEIGHT, rect.w / ALIENS_WIDTH));
    DRAW_STILL(paint_dawn, world);
    for (int i = 0; i < 7; i++)
        draw_firework(seconds, i);
    for (int i = 0; i < 9; i++) {
        float gone = ramp(seconds, (float)i * 0.3F, 7 + (float)i * 0.3F);
        Vec from = {40 + 50 * (float)i, 400 - 60 * noise(i, 2)};
        if (gone < 1)
            DRAW_SPRITE(SPRITE_ALIENS_SAUCER_RETREAT, vec_mix(from, (Vec){420, 170}, ease_out(gone)),
                        0.6F * (1 - gone) + 0.01F, .angle = 0.4F);
    }
    DRAW_SPRITE(SPRITE_ALIENS_LAUNCHER_BASE, {242, ALIENS_LAUNCHER_Y + 6}, 0.9F);
    DRAW_SPRITE(SPRITE_ALIENS_LAUNCHER_POD, {239, ALIENS_LAUNCHER_Y - 14}, 0.87F);
    for (int i = 0; i < 8; i++)
        aliens_draw_cheering(i % 4 == 3 ? ALIENS_MOON : ALIENS_FARM, i - i / 4,
                             (Vec){(i < 4 ? 26.0F : 136.0F) + 46 * (float)i, ALIENS_STREET_Y + 2}, 0.72F, seconds);
    draw_pop();
}

static const World worlds[] = {
    {.id = "farm", .song = "aliens-farm", .draw_region = draw_farm_region},
    {.id = "harbour", .song = "aliens-harbour", .draw_region = draw_harbour_region},
    {.id = "moon", .song = "aliens-moon", .draw_region = draw_moon_region},
};

const Adventure aliens_adventure = {
    .worlds = worlds,
    .world_count = COUNT_OF(worlds),
    .draw_cover = draw_cover,
    .draw_ending = draw_ending,
};
