#include "games/turret/siege/worlds.h"

#include "engine/look.h"
#include "games/turret/siege/grounds.h"
#include "games/turret/terrain.h"
#include "ui/theme.h"

static void draw_cover(Rect rect, int world)
{
    const Sprite *scenery = siege_scenery_of(world);
    float scale = greater(rect.w, rect.h) / 700;
    draw_push();
    scenery_frame((Vec){0, 0}, rect_centre(rect), scale);
    siege_paint_floor(world, 0);
    draw_pop();
    for (int i = 0; i < 8; i++) {
        float across = 0.05F + 0.12F * noise(i, world), down = 0.14F + 0.24F * floorf((float)i / 2);
        DRAW_SPRITE(scenery[i % (SIEGE_SCENERY_KINDS - 1)], rect_at(rect, i % 2 == 0 ? across : 1 - across, down),
                    lesser(cover_scale(rect) * 0.42F, 1.2F));
    }
}

/* `land` has four colours, from the top down. */
static void draw_region(const MapWorld *map, MapRegion region, int world, const Colour *land, Colour rim)
{
    const Sprite *scenery = siege_scenery_of(world);
    Prop props[SIEGE_SCENERY_KINDS + 2];
    for (int i = 0; i < COUNT_OF(props); i++)
        props[i] = (Prop){.sprite = scenery[i < SIEGE_SCENERY_KINDS ? i : 0], .scale = 0.85F, .to = 1};
    ridge_draw((Ridge){region.top - 16, 12, 150, world, .jagged = world != SIEGE_OASIS}, 70,
               colour_mix(land[0], rim, 0.4F), land[0], rim);
    map_draw_hills_in((MapRegion){region.top + 20, region.bottom}, land, 4, colour_fade(rim, 0.3F));
    map_scatter_in(map, (MapRegion){region.top + 80, region.bottom - 30}, props, COUNT_OF(props), WHITE);
}

static void draw_oasis_region(const MapWorld *map, MapRegion region)
{
    draw_region(map, region, SIEGE_OASIS,
                (const Colour[]){RGB(0x3E7470), RGB(0x7C8468), RGB(0xC09860), RGB(0xA87850)}, RGB(0xFFE8B0));
}

static void draw_ice_region(const MapWorld *map, MapRegion region)
{
    draw_region(map, region, SIEGE_ICE,
                (const Colour[]){RGB(0x34488C), RGB(0x4468A8), RGB(0x5C88C4), RGB(0x78A4D4)}, RGB(0xD0F0FF));
}

static void draw_volcano_region(const MapWorld *map, MapRegion region)
{
    const float sky_height = 190;
    Rect view = draw_visible(), sky = {view.x, region.top, view.w, sky_height + 20};
    shape_gradient_stops(sky, (const Colour[]){RGB(0x140C30), RGB(0x5C2040), RGB(0xE8582C)}, 3);
    stars_scatter((Rect){sky.x, sky.y, sky.w, sky.h / 2});
    DRAW_SPRITE(SPRITE_TURRET_VOLCANO_CONE, {-map->sway * 0.6F, region.top + sky_height - 70}, 1.7F);
    region.top += sky_height;
    draw_region(map, region, SIEGE_VOLCANO,
                (const Colour[]){RGB(0x7A3440), RGB(0x5A2A3C), RGB(0x40203A), RGB(0x301A34)}, RGB(0xFF8850));
}

static void paint_peace(const void *look)
{
    const Sprite *scenery = siege_scenery_of(SIEGE_OASIS);
    siege_paint_floor(SIEGE_OASIS, *(const int *)look);
    for (int i = 0; i < 26; i++)
        DRAW_SPRITE(scenery[i % 3], vec_toward((Vec){0, 0}, (float)i * TURN / 26, mix(300, 480, noise(i, 1))));
    for (int i = 0; i < 10; i++)
        DRAW_SPRITE(SPRITE_TURRET_OASIS_BLOOM, vec_toward((Vec){0, 0}, (float)i * TURN / 10, 112), 0.7F);
    turret_paint_pad();
}

/* The last mites run for the hills, and the gun fires stars. */
static void draw_ending(Rect rect, float seconds)
{
    static const Colour colours[] = {COLOUR_STAR, RGB(0xFF6FB5), RGB(0x6FE0FF), COLOUR_GOOD};
    const int scenery = 2;
    const Vec centre = {0, 0};
    draw_push();
    scenery_frame(centre, rect_at(rect, 0.5F, 0.55F), lesser(rect.w, rect.h) / 640);
    DRAW_STILL(paint_peace, scenery);
    for (int i = 0; i < 60; i++) {
        float bearing = noise(i, 1) * TURN,
              distance = mix(130, 330, noise(i, 2)) + seconds * mix(30, 70, noise(i, 3));
        if (distance < 800)
            DRAW_SPRITE(wave(seconds * 5 + noise(i, 4)) > 0 ? SPRITE_TURRET_STAGE_MITE
                                                            : SPRITE_TURRET_STAGE_MITE_STEP,
                        vec_toward(centre, bearing, distance), .angle = bearing);
    }
    for (int i = 0; i < 24; i++) {
        float age = fmodf(seconds + (float)i / 8, 3);
        if (age <= seconds)
            DRAW_SPRITE(SPRITE_SPARK, vec_toward(centre, (seconds - age) * 1.6F, 70 + 260 * ease_out(age / 3)),
                        0.9F, .angle = age * 4,
                        .tint = colour_fade(colours[i % COUNT_OF(colours)], ramp(age, 3, 2)));
    }
    DRAW_SPRITE(SPRITE_TURRET_BASE, centre, 0.92F);
    DRAW_SPRITE(SPRITE_TURRET_BARREL, centre, 0.92F, .angle = seconds * 1.6F);
    draw_pop();
}

static const World worlds[] = {
    {.id = "oasis", .song = "turret-oasis", .draw_region = draw_oasis_region},
    {.id = "ice", .song = "turret-ice", .draw_region = draw_ice_region},
    {.id = "volcano", .song = "turret-volcano", .draw_region = draw_volcano_region},
};

static const Sprite tip_pictures[] = {SPRITE_TURRET_ICON,
                                      SPRITE_FLAME,
                                      SPRITE_TURRET_STAGE_UPGRADE_LIGHTNING,
                                      SPRITE_TURRET_STAGE_UPGRADE_THUNDERLANCE,
                                      SPRITE_TURRET_STAGE_UPGRADE_SHOCKWAVE,
                                      SPRITE_TURRET_STAGE_MITE};

const Adventure turret_adventure = {
    .worlds = worlds,
    .world_count = COUNT_OF(worlds),
    .draw_cover = draw_cover,
    .draw_ending = draw_ending,
    .tip_pictures = tip_pictures,
    .tip_count = COUNT_OF(tip_pictures),
};
