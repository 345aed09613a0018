/* Turret's desert seen from the side: its level map and its cover. */
#include "games/turret/view.h"
#include "ui/theme.h"

static const float HORIZON = 190;

/* From the horizon down to the first level: the hive's glow, night, the noon canyon, dusk. */
static const Colour sands[] = {RGB(0xF0975C), RGB(0xB0507A), RGB(0x4F3A80), RGB(0x37407E), RGB(0x7A4A70),
                               RGB(0xD8875A), RGB(0xE59A5C), RGB(0xC2645A), RGB(0x8A3E5E), RGB(0x5E2C58)};

static void draw_sunset(Rect sky, float sun_x, float scale)
{
    shape_gradient_stops(
        sky, (const Colour[]){RGB(0x21164C), RGB(0x5C2468), RGB(0xB83C70), RGB(0xF4705E), RGB(0xFFA864)}, 5);
    stars_scatter((Rect){sky.x, sky.y, sky.w, sky.h * 0.5F});
    Vec sun = {sun_x, rect_bottom(sky) - 16 * scale};
    sprite_glow(sun, 190 * scale, colour_fade(RGB(0xFFC878), 0.75F));
    shape_round_gradient(rect_around(sun, 108 * scale, 108 * scale), 54 * scale, RGB(0xFFF3C8), RGB(0xFFC070));
    Cells cells = cells_visible(230 * scale, 100);
    for (int i = cells.left; i <= cells.right; i++)
        DRAW_SPRITE(SPRITE_CLOUD,
                    {((float)i + noise(i, 1)) * 230 * scale, rect_bottom(sky) - mix(64, 124, noise(i, 2)) * scale},
                    mix(0.6F, 1.1F, noise(i, 3)) * scale, .tint = colour_fade(RGB(0xFFA890), 0.4F));
    for (int i = cells.left; i <= cells.right; i++) {
        float size = mix(0.6F, 1.25F, noise(i, 4)) * scale, x = ((float)i + noise(i, 5) * 0.6F) * 230 * scale;
        if (fabsf(x - sun_x) > 110 * scale)
            DRAW_SPRITE(SPRITE_TURRET_BUTTE_FAR, {x, rect_bottom(sky) - 27 * size}, size,
                        {i % 2 == 0 ? 1.0F : -1.0F, 1}, .tint = RGB(0xA8406C));
    }
}

void turret_draw_map_ground(const MapWorld *world)
{
    Rect view = draw_visible();
    if (view.y < HORIZON + 20)
        draw_sunset((Rect){view.x, 0, view.w, HORIZON + 8}, -world->sway * 0.5F, 1);
    map_draw_hills(world, HORIZON, sands, COUNT_OF(sands), colour_fade(RGB(0xFFD8A8), 0.42F));
}

void turret_draw_map_motion(const MapWorld *world, float seconds)
{
    (void)world;
    stars_twinkle((Rect){.h = HORIZON / 2}, seconds);
}

void turret_draw_map_props(const MapWorld *world)
{
    static const Prop props[] = {
        {SPRITE_TURRET_MAP_CACTUS, 1, 0, 0.75F},      {SPRITE_TURRET_MAP_CACTUS, 0.55F, 0, 0.75F},
        {SPRITE_TURRET_MAP_AGAVE, 0.9F, 0, 0.8F},     {SPRITE_TURRET_MAP_ROCKS, 0.8F, 0, 1},
        {SPRITE_TURRET_MAP_MESA, 1.15F, 0.15F, 1},    {SPRITE_TURRET_MAP_SPIRE, 1, 0.2F, 1},
        {SPRITE_TURRET_MAP_BONES, 0.8F, 0.35F, 1},    {SPRITE_TURRET_MAP_EGGS, 0.8F, 0.65F, 1, RGB(0xFF6FB5)},
        {SPRITE_TURRET_MAP_TENT, 0.8F, 0, 0.25F},     {SPRITE_TURRET_MAP_CRATES, 0.75F, 0, 0.3F},
        {SPRITE_TURRET_MAP_TOWER, 0.9F, 0, 0.3F},     {SPRITE_TURRET_MAP_POND, 0.9F, 0.05F, 0.55F},
        {SPRITE_TURRET_MAP_PALM, 0.75F, 0.05F, 0.5F}, {SPRITE_TURRET_MAP_LANTERN, 0.8F, 0, 0.8F, RGB(0xFFD070)},
    };
    Vec end = map_road(world, (float)world->node_count - 1), start = map_road(world, 0);
    DRAW_SPRITE(SPRITE_TURRET_MAP_HIVE, {end.x, end.y - 118}, 1.25F);
    map_scatter(world, HORIZON + 130, props, COUNT_OF(props), WHITE);
    DRAW_SPRITE(SPRITE_TURRET_MAP_OUTPOST, {start.x + 190, start.y + 70}, 1.05F);
}

void turret_draw_cover(Rect rect, bool bare)
{
    float scale = cover_scale(rect), horizon = rect.y + rect.h * (bare ? 0.45F : 0.3F);
    draw_sunset((Rect){rect.x, rect.y, rect.w, horizon - rect.y + 4 * scale}, rect.x + rect.w * 0.7F, scale * 0.5F);
    float depth = rect_bottom(rect) - horizon;
    for (int i = 0; i < 3; i++) {
        static const Colour colours[] = {RGB(0xF29A5C), RGB(0xD9755A), RGB(0xAE5259), RGB(0x70325A)};
        ridge_draw((Ridge){horizon + depth * (float)i * 0.3F, (1 + (float)i * 4) * scale, 420 * scale, i + 3},
                   depth * 0.5F, colours[i], colours[i + 1], colour_fade(RGB(0xFFD8A8), 0.5F));
    }
    if (bare)
        return;
    Vec gun = rect_at(rect, 0.32F, 0.72F), blast = rect_at(rect, 0.74F, 0.38F);
    float aim = vec_angle(vec_sub(blast, gun));
    DRAW_SPRITE(SPRITE_TURRET_MAP_CACTUS, rect_at(rect, 0.08F, 0.33F), scale * 0.42F);
    for (int i = 2; i < 13; i++)
        DRAW_SPRITE(SPRITE_TURRET_SANDBAG, vec_toward(gun, aim + (float)i * TURN / 14, 56 * scale), scale * 0.75F,
                    .angle = aim + (float)i * TURN / 14);
    DRAW_SPRITE(SPRITE_TURRET_BASE, gun, scale * 0.82F);
    DRAW_SPRITE(SPRITE_TURRET_BARREL, gun, scale * 0.9F, .angle = aim);
    DRAW_SPRITE(SPRITE_TURRET_MUZZLE, vec_toward(gun, aim, 76 * scale), scale * 0.62F, .angle = aim);
    const struct {
        Sprite sprite;
        Vec place;
    } bugs[] = {{SPRITE_TURRET_CRAWLER, {0.24F, 0.33F}},
                {SPRITE_TURRET_TANK, {0.84F, 0.72F}},
                {SPRITE_TURRET_SPLITLING, {0.48F, 0.27F}}};
    for (int i = 0; i < COUNT_OF(bugs); i++) {
        Vec at = rect_at(rect, bugs[i].place.x, bugs[i].place.y);
        DRAW_SPRITE(bugs[i].sprite, at, scale * 0.72F, .angle = vec_angle(vec_sub(gun, at)));
    }
    DRAW_SPRITE(SPRITE_EXPLOSION_2, blast, scale * 0.62F);
}
