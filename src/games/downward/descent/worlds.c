#include "games/downward/descent/worlds.h"

#include "games/downward/descent/backdrops.h"
#include "ui/theme.h"

/* Shows a stretch of a world's rock, with the scenes to the right of its shaft. */
static void draw_cover(Rect rect, int world)
{
    draw_push();
    if (rect.h < 200)
        scenery_frame((Vec){DOWNWARD_WIDTH + 520, 520}, rect_centre(rect), rect.h / 240);
    else
        scenery_frame((Vec){DOWNWARD_WIDTH / 2.0F, 720}, rect_centre(rect), rect.h / DOWNWARD_HEIGHT);
    descent_paint_world(descent_world(world), 0);
    draw_pop();
}

/* ---- The map ---- */

static const float SURFACE_GAP = 100; /* above the first stage */

/* A ragged seam of rock hides where one world meets the last. */
static void draw_region(const MapWorld *map, MapRegion region, DescentWorld world, const Prop *props, int count)
{
    static const Colour seams[] = {
        [DESCENT_ROOTS] = RGB(0x48B050), [DESCENT_CRYSTAL] = RGB(0x4A3C88), [DESCENT_FORGE] = RGB(0x545078)};
    Rect view = draw_visible();
    float top = world == DESCENT_ROOTS ? map->first_y - SURFACE_GAP : region.top;
    draw_push();
    draw_clip((Rect){view.x, top, view.w, region.bottom + 40 - top});
    descent_paint_surroundings(world);
    draw_pop();
    ridge_draw((Ridge){top - 16, world == DESCENT_ROOTS ? 4 : 12, world == DESCENT_ROOTS ? 300 : 60, (int)world,
                       world != DESCENT_ROOTS},
               34, seams[world], colour_mix(seams[world], COLOUR_INK, 0.4F), colour_mix(seams[world], WHITE, 0.4F));
    map_scatter_in(map, (MapRegion){top + 90, region.bottom - 20}, props, count, WHITE);
}

static void draw_roots_region(const MapWorld *map, MapRegion region)
{
    static const Prop props[] = {
        {SPRITE_DOWNWARD_ROOTS_BURROW, 0.8F, 0, 1},     {SPRITE_DOWNWARD_ROOTS_GREAT, 0.55F, 0, 1},
        {SPRITE_DOWNWARD_ROOTS_TOADSTOOLS, 0.6F, 0, 1}, {SPRITE_DOWNWARD_ROOTS_TURNIP, 0.45F, 0, 1},
        {SPRITE_DOWNWARD_ROOTS_WORM, 0.6F, 0, 1},       {SPRITE_DOWNWARD_ROOTS_FERN, 0.5F, 0, 1},
    };
    Rect view = draw_visible();
    float surface = map->first_y - SURFACE_GAP - 16;
    shape_gradient((Rect){view.x, 0, view.w, surface + 20}, RGB(0x2878B0), RGB(0xA0E4C8));
    ridge_draw((Ridge){surface - 40, 22, 380, 4}, 90, RGB(0x6CBC78), RGB(0x48985C), 0);
    draw_region(map, region, DESCENT_ROOTS, props, COUNT_OF(props));
    DRAW_SPRITE(SPRITE_DOWNWARD_HEADFRAME, {map_road(map, 0).x, surface - 68});
}

static void draw_crystal_region(const MapWorld *map, MapRegion region)
{
    static const Prop props[] = {
        {SPRITE_DOWNWARD_CRYSTAL_SPIRE, 0.7F, 0, 1},  {SPRITE_DOWNWARD_CRYSTAL_RUIN, 0.7F, 0, 1},
        {SPRITE_DOWNWARD_CRYSTAL_SPIRE, 0.32F, 0, 1}, {SPRITE_DOWNWARD_CRYSTAL_JELLY, 0.6F, 0, 1},
        {SPRITE_DOWNWARD_CRYSTAL_FISH, 0.7F, 0, 1},   {SPRITE_DOWNWARD_CRYSTAL_KELP, 0.48F, 0, 1},
    };
    draw_region(map, region, DESCENT_CRYSTAL, props, COUNT_OF(props));
}

static void draw_forge_region(const MapWorld *map, MapRegion region)
{
    static const Prop props[] = {
        {SPRITE_DOWNWARD_FORGE_FURNACE, 0.7F, 0, 1, DESCENT_FIRE},
        {SPRITE_DOWNWARD_FORGE_PIPES, 0.8F, 0, 1},
        {SPRITE_DOWNWARD_FORGE_ANVIL, 0.5F, 0, 1},
        {SPRITE_DOWNWARD_FORGE_GEAR, 0.48F, 0, 1},
        {SPRITE_DOWNWARD_FORGE_GEAR, 0.3F, 0, 1},
        {SPRITE_DOWNWARD_FORGE_HOOK, 0.36F, 0, 1},
    };
    draw_region(map, region, DESCENT_FORGE, props, COUNT_OF(props));
}

/* ---- The ending ---- */

static void paint_home(const void *look)
{
    descent_paint_surroundings(*(const DescentWorld *)look);
    sprite_glow((Vec){0, -120}, 330, colour_fade(COLOUR_STAR, 0.5F));
    DRAW_SPRITE(SPRITE_DOWNWARD_DRILL_DAMAGED, {-330, -120}, 0.8F, .angle = -0.5F);
    DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTAL_SPIRE, {330, -160}, 1.1F);
    for (int row = 0; row < 6; row++) {
        for (int i = row; i < 12 - row; i++)
            DRAW_SPRITE(SPRITE_DOWNWARD_GEM, {((float)i - 5.5F) * 22, -58 - (float)row * 17}, 1.1F,
                        .angle = noise(i, row) - 0.5F);
    }
    Cells cells = cells_visible(CELL, CELL);
    shape_rect((Rect){draw_visible().x, -40, draw_visible().w, 40}, RGB(0x222860));
    for (int i = cells.left; i <= cells.right; i++)
        DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTAL_GROUND_MIDDLE, {(float)i * CELL, -30});
}

/* Everyone shares the hoard, and it rains gems. */
static void draw_ending(Rect rect, float seconds)
{
    const DescentWorld world = DESCENT_CRYSTAL;
    draw_push();
    scenery_frame((Vec){0, 0}, rect_at(rect, 0.5F, 1), lesser(rect.h / 560, rect.w / 480));
    DRAW_STILL(paint_home, world);
    for (int i = 0; i < 18; i++)
        DRAW_SPRITE(SPRITE_DOWNWARD_GEM,
                    {mix(-480, 480, noise(i, 1)), -60 - 560 * (1 - fmodf(seconds * 0.25F + noise(i, 2), 1))}, 0.7F,
                    .angle = seconds + (float)i);
    DRAW_SPRITE(SPRITE_DOWNWARD_MOLE_PEEK, {175, -86}, 0.55F);
    for (int side = -1; side <= 1; side += 2)
        DRAW_SPRITE(SPRITE_DOWNWARD_MOTH_WING, {-165 + (float)side * 4, -190 + 8 * wave(seconds * 0.5F)}, 0.45F,
                    {(float)side * (0.85F + 0.15F * wave(seconds * 2)), 1});
    DRAW_SPRITE(SPRITE_DOWNWARD_MOTH_BODY, {-165, -190 + 8 * wave(seconds * 0.5F)}, 0.45F);
    DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_MINER_STOMP, {-30, -190 - 30 * fabsf(wave(seconds * 0.8F))}, 1.4F);
    DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_MATE_STOMP, {50, -172 - 30 * fabsf(wave(seconds * 0.8F + 0.25F))}, 1.4F,
                {-1, 1});
    draw_pop();
}

static const World worlds[] = {
    {.id = "roots", .song = "downward-roots", .draw_region = draw_roots_region},
    {.id = "crystal", .song = "downward-crystal", .draw_region = draw_crystal_region},
    {.id = "forge", .song = "downward-forge", .draw_region = draw_forge_region},
};

static const Sprite tip_pictures[] = {SPRITE_DOWNWARD_STAGE_BAT_1,      SPRITE_DOWNWARD_GEM,
                                      SPRITE_DOWNWARD_STAGE_MINER_DIVE, SPRITE_DOWNWARD_STAGE_URCHIN,
                                      SPRITE_DOWNWARD_CEILING_SPIKES,   SPRITE_DOWNWARD_STAGE_ICE_ONE,
                                      SPRITE_DOWNWARD_STAGE_TNT,        SPRITE_DOWNWARD_STAGE_BUBBLE};

const Adventure descent_adventure = {
    .worlds = worlds,
    .world_count = COUNT_OF(worlds),
    .draw_cover = draw_cover,
    .draw_ending = draw_ending,
    .tip_pictures = tip_pictures,
    .tip_count = COUNT_OF(tip_pictures),
};
