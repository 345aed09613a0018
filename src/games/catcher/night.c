/* The mountains at night: Catcher's backdrop, its level map and its cover. */
#include "games/catcher/view.h"
#include "ui/display.h"
#include "ui/theme.h"

enum { SKY_STOPS = 5 };

static const float PEAKS_Y = 390; /* few mountains reach higher */

typedef struct {
    Colour sky[SKY_STOPS];
    Colour mountain, forest;
    Sprite landmark;
    float peaks;   /* the mountains' scale */
    Colour aurora; /* if there is one */
    bool snow;     /* in place of fireflies */
} Palette;

/* clang-format off */
static const Palette palettes[] = {
    {{RGB(0x11123A), RGB(0x241A5A), RGB(0x3E2478), RGB(0x7A3488), RGB(0xD05488)},
     RGB(0x6A3C92), RGB(0x221A55), SPRITE_CATCHER_OBSERVATORY, 1.1F},
    {{RGB(0x0A1030), RGB(0x101E50), RGB(0x17346E), RGB(0x1F5484), RGB(0x3A8E9E)},
     RGB(0x2F5A90), RGB(0x101C48), SPRITE_CATCHER_MAP_CABIN, 1.1F, .aurora = RGB(0x35E8B0)},
    {{RGB(0x0C0A24), RGB(0x1C0F3E), RGB(0x34125A), RGB(0x4E1A6E), RGB(0x8030A0)},
     RGB(0x4A2C80), RGB(0x160F3A), SPRITE_CATCHER_MAP_TELESCOPE, 1.3F, .aurora = RGB(0xE050E0)},
    {{RGB(0x1A1C54), RGB(0x3A2C78), RGB(0x70388A), RGB(0xC0507E), RGB(0xFF9A66)},
     RGB(0x8A4488), RGB(0x301C52), SPRITE_CATCHER_OBSERVATORY, 1.7F},
    {{RGB(0x101840), RGB(0x1C3060), RGB(0x305078), RGB(0x787880), RGB(0xE0A868)},
     RGB(0x4C5478), RGB(0x182440), SPRITE_CATCHER_MAP_CABIN, 0.8F},
    {{RGB(0x0C1038), RGB(0x141C58), RGB(0x203080), RGB(0x3848A8), RGB(0x7880D8)},
     RGB(0x3C4498), RGB(0x141848), SPRITE_CATCHER_MAP_FALLEN_STAR, 1.4F},
    {{RGB(0x140A24), RGB(0x281030), RGB(0x481838), RGB(0x782840), RGB(0xB84C48)},
     RGB(0x602C50), RGB(0x200E2C), SPRITE_CATCHER_MAP_TELESCOPE, 0.9F},
    {{RGB(0x141C30), RGB(0x202C48), RGB(0x344464), RGB(0x54688C), RGB(0x90A4C4)},
     RGB(0x64789C), RGB(0x283858), SPRITE_CATCHER_MAP_CABIN, 1.5F, .snow = true},
    {{RGB(0x04101C), RGB(0x082028), RGB(0x0C3438), RGB(0x185048), RGB(0x488860)},
     RGB(0x1C5050), RGB(0x081C24), SPRITE_CATCHER_MAP_FALLEN_STAR, 0.9F},
    {{RGB(0x060818), RGB(0x0A1028), RGB(0x101C40), RGB(0x182C58), RGB(0x284878)},
     RGB(0x243868), RGB(0x0A1028), SPRITE_CATCHER_MAP_CABIN, 1.5F, .aurora = RGB(0xFF9050)},
    {{RGB(0x081830), RGB(0x0C2C50), RGB(0x144870), RGB(0x287098), RGB(0x80C8D8)},
     RGB(0x4884B0), RGB(0x183860), SPRITE_CATCHER_MAP_FALLEN_STAR, 1.7F, .snow = true},
    {{RGB(0x181840), RGB(0x2C2860), RGB(0x484080), RGB(0x8068A0), RGB(0xE0A8B8)},
     RGB(0x6C5898), RGB(0x282050), SPRITE_CATCHER_MAP_TELESCOPE, 1.3F},
};
/* clang-format on */

static void draw_shooting_stars(Rect sky, float seconds)
{
    for (int i = 0; i < 5; i++) {
        float flight = seconds * 0.22F + (float)i / 5, life = flight - floorf(flight);
        Vec head =
            vec_move(rect_at(sky, noise(i, (int)flight), noise((int)flight, i + 9) * 0.6F), -120 * life, 76 * life);
        /* Never over the field, where it could be taken for a ball, and never before the mountains. */
        float light = wave(life / 2) * ramp(fabsf(head.x - 200), 215, 280) * ramp(head.y, PEAKS_Y, PEAKS_Y - 40);
        if (light <= 0)
            continue;
        shape_trail((const Vec[]){head, vec_move(head, 104, -66)}, 2, 4, colour_fade(RGB(0xF0D8FF), 0.6F * light));
        DRAW_SPRITE(SPRITE_SPARK, head, 0.5F, .tint = colour_fade(WHITE, light));
    }
}

static void draw_constellation(Vec at, int seed)
{
    Vec stars[5];
    for (int i = 0; i < COUNT_OF(stars); i++)
        stars[i] = vec_toward(at, (float)i * 1.1F + (float)seed, mix(30, 70, noise(i, seed)));
    shape_path(stars, COUNT_OF(stars), 1, colour_fade(WHITE, 0.25F));
    for (int i = 0; i < COUNT_OF(stars); i++)
        DRAW_SPRITE(SPRITE_SPARK, stars[i], 0.34F);
}

static void draw_mountains(float foot_y, float scale, Colour colour)
{
    Cells cells = cells_visible(150 * scale, 100);
    for (int far = 1; far >= 0; far--) {
        for (int i = cells.left - 1; i <= cells.right; i++) {
            float size = scale * (far ? mix(0.9F, 1.25F, noise(i, 1)) : mix(0.65F, 0.9F, noise(i, 2)));
            Vec at = {((float)i + noise(i, 3) * 0.5F) * 150 * scale, foot_y - 64 * size};
            if ((i & 1) != far)
                continue;
            DRAW_SPRITE(SPRITE_CATCHER_MOUNTAIN, at, size,
                        .tint = far ? colour : colour_mix(colour, COLOUR_INK, 0.2F));
            DRAW_SPRITE(SPRITE_CATCHER_SNOWCAP, vec_move(at, 0, -44 * size), size,
                        .tint = colour_fade(RGB(0xFFD0EC), 0.5F));
        }
    }
}

static void draw_forest(Ridge ridge, float scale, Colour colour)
{
    Cells cells = cells_visible(22 * scale, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        float x = ((float)i + noise(i, ridge.seed)) * 22 * scale,
              size = scale * mix(0.55F, 1.1F, noise(ridge.seed, i));
        if (wave(x / (430 * scale) + (float)ridge.seed * 0.3F) > -0.35F)
            DRAW_SPRITE(SPRITE_CATCHER_PINE, {x, ridge_y(ridge, x) - 30 * size}, size, .tint = colour);
    }
    ridge_draw(ridge, 900, colour, colour_mix(colour, COLOUR_INK, 0.9F), 0);
}

static void draw_sky(Rect sky, const Palette *palette)
{
    shape_gradient_stops(sky, palette->sky, SKY_STOPS);
    for (int i = 0; i < 2 && palette->aurora != 0; i++) {
        Ridge curtain = {sky.y + sky.h * (0.38F + 0.14F * (float)i), sky.h * 0.06F, sky.h * 1.1F, i + 4};
        ridge_draw(curtain, -sky.h * 0.26F, colour_fade(palette->aurora, 0.2F), colour_fade(palette->aurora, 0), 0);
        ridge_draw(curtain, sky.h * 0.04F, colour_fade(palette->aurora, 0.2F), colour_fade(palette->aurora, 0), 0);
    }
    stars_scatter(sky);
}

static void draw_moon(Vec at, float scale)
{
    sprite_glow(at, 130 * scale, colour_fade(RGB(0xFFE0B0), 0.3F));
    DRAW_SPRITE(SPRITE_CATCHER_MOON, at, scale);
    DRAW_SPRITE(SPRITE_CATCHER_CLOUD, vec_move(at, 8 * scale, 54 * scale), 0.72F * scale, .tint = RGB(0x8468D0));
}

/* What drifts behind the field's pane is dimmed with the rest. */
static float light_at(Vec at)
{
    return at.x > 0 && at.x < CATCHER_WIDTH ? 0.58F : 1;
}

static void draw_fireflies(Rect view, float seconds)
{
    for (int i = 0; i < 16; i++) {
        Vec at = {view.x + view.w * noise(i, 20) + 12 * wave(seconds * 0.11F + noise(i, 21)),
                  640 + 70 * noise(i, 22)};
        Colour light =
            colour_fade(COLOUR_STAR, light_at(at) * (0.55F + 0.45F * wave(seconds * 0.4F + noise(i, 23))));
        sprite_glow(at, 11, colour_fade(light, 0.5F));
        DRAW_SPRITE(SPRITE_DOT, at, 0.3F, .tint = light);
    }
}

static void draw_snow(Rect view, float seconds)
{
    for (int i = 0; i < 40; i++) {
        float fall = seconds * mix(0.04F, 0.09F, noise(i, 21)) + noise(i, 22);
        Vec at = vec_move(rect_at(view, noise(i, 20), fall - floorf(fall)), 14 * wave(fall * 3), 0);
        DRAW_SPRITE(SPRITE_DOT, at, mix(0.3F, 0.55F, noise(i, 21)),
                    .tint = colour_fade(WHITE, 0.6F * light_at(at)));
    }
}

static void draw_still_things(const Palette *palette, int scenery)
{
    if (!palette->snow) {
        draw_constellation((Vec){-340, 280}, scenery + 1);
        draw_constellation((Vec){740, 340}, scenery + 3);
        draw_moon((Vec){752, 160}, 1);
    }
    Cells cells = cells_visible(260, 100);
    for (int i = cells.left; i <= cells.right; i++)
        DRAW_SPRITE(SPRITE_CATCHER_CLOUD, {((float)i + noise(i, 7)) * 260, mix(440, 500, noise(i, 8))}, 1.1F,
                    .tint = colour_fade(palette->sky[SKY_STOPS - 1], 0.4F));
    draw_mountains(625, palette->peaks, palette->mountain);
    draw_forest((Ridge){615, 14, 700, scenery + 1}, 0.75F, colour_mix(palette->forest, palette->mountain, 0.4F));
    draw_forest((Ridge){668, 16, 900, scenery + 2}, 1.15F, palette->forest);
    DRAW_SPRITE(palette->landmark, {-320, 690 - sprite_size(palette->landmark).y / 2});
}

static Rect sky_down_to(float y)
{
    Rect view = draw_visible();
    return (Rect){view.x, lesser(view.y, 0), view.w, y - lesser(view.y, 0)};
}

typedef struct {
    int scenery;
    int pane_fills; /* the field is as wide as the screen, so its pane has no edges */
} Night;

static void paint_night(const void *look)
{
    const Night *night = look;
    const Palette *palette = &palettes[night->scenery % COUNT_OF(palettes)];
    shape_rect(draw_visible(), palette->sky[SKY_STOPS - 1]);
    draw_sky(sky_down_to(570), palette);
    draw_still_things(palette, night->scenery);
    scenery_recede();
    Rect pane =
        night->pane_fills ? rect_inset(draw_visible(), -30, -30) : (Rect){0, 0, CATCHER_WIDTH, CATCHER_HEIGHT};
    shape_round(pane, 18, colour_fade(COLOUR_INK, 0.42F));
    shape_round_outline(pane, 18, 1.5F, colour_fade(CATCHER_ACCENT, 0.45F));
}

void catcher_draw_night(int scenery, float seconds)
{
    const Palette *palette = &palettes[scenery % COUNT_OF(palettes)];
    Rect view = draw_visible();
    Night night = {.scenery = scenery, .pane_fills = display.shape == SHAPE_TALL && view.w < CATCHER_WIDTH + 24};
    DRAW_STILL(paint_night, night);
    draw_push();
    draw_fade(display.high_contrast ? 0.4F : 1);
    if (palette->snow) {
        draw_snow(view, seconds);
    } else {
        draw_shooting_stars(sky_down_to(570), seconds);
        draw_fireflies(view, seconds);
    }
    draw_fade(0.75F);
    stars_twinkle(sky_down_to(PEAKS_Y), seconds);
    draw_pop();
}

static const float HORIZON = 290;

void catcher_draw_map_ground(const MapWorld *world)
{
    static const Colour hills[] = {RGB(0x7A5CB8), RGB(0x5A469E), RGB(0x3E3E92),
                                   RGB(0x2C4684), RGB(0x34306E), RGB(0x28205A)};
    Rect view = draw_visible();
    if (view.y < HORIZON + 30) {
        draw_sky((Rect){view.x, 0, view.w, HORIZON + 20}, &palettes[0]);
        draw_moon((Vec){world->sway * -0.7F, 140}, 0.8F);
        draw_mountains(HORIZON + 26, 0.9F, palettes[0].mountain);
    }
    map_draw_hills(world, HORIZON, hills, COUNT_OF(hills), colour_fade(RGB(0xC8B0FF), 0.3F));
}

void catcher_draw_map_motion(const MapWorld *world, float seconds)
{
    (void)world;
    stars_twinkle((Rect){.h = HORIZON * 0.6F}, seconds);
}

void catcher_draw_map_props(const MapWorld *world)
{
    static const Prop props[] = {
        {SPRITE_CATCHER_MAP_PINES, 0.85F, 0, 1},       {SPRITE_CATCHER_MAP_PINES, 0.62F, 0, 1},
        {SPRITE_CATCHER_MAP_PINES, 0.72F, 0, 0.7F},    {SPRITE_CATCHER_MAP_PINES, 1.25F, 0, 0.6F},
        {SPRITE_CATCHER_MAP_PEAK, 1, 0.3F, 1},         {SPRITE_CATCHER_MAP_PEAK, 0.7F, 0.15F, 1},
        {SPRITE_CATCHER_MAP_LAKE, 1, 0, 0.6F},         {SPRITE_CATCHER_MAP_CABIN, 1.1F, 0, 0.5F},
        {SPRITE_CATCHER_MAP_TELESCOPE, 0.9F, 0.4F, 1}, {SPRITE_CATCHER_MAP_FALLEN_STAR, 0.75F, 0, 1, RGB(0xFFD35C)},
    };
    Vec summit = map_road(world, (float)world->node_count - 1);
    DRAW_SPRITE(SPRITE_CATCHER_OBSERVATORY, vec_move(summit, 0, -128), 1.15F);
    map_scatter(world, HORIZON + 30, props, COUNT_OF(props), WHITE);
}

void catcher_draw_cover(Rect rect, bool bare)
{
    float scale = cover_scale(rect);
    draw_sky(rect, &palettes[0]);
    draw_mountains(rect_bottom(rect), scale * 0.5F, palettes[0].mountain);
    draw_forest((Ridge){rect_bottom(rect) - 6 * scale, 3 * scale, 300 * scale, 1}, scale * 0.5F,
                palettes[0].forest);
    if (bare)
        return;
    DRAW_SPRITE(SPRITE_CATCHER_MOON, rect_at(rect, 0.83F, 0.16F), 0.42F * scale);
    static const Vec places[] = {{0.26F, 0.57F}, {0.73F, 0.48F}, {0.17F, 0.23F}, {0.49F, 0.3F}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Vec at = rect_at(rect, places[i].x, places[i].y);
        float size = (i < 2 ? 0.92F : 0.7F) * scale;
        shape_trail((const Vec[]){at, vec_move(at, (0.5F - places[i].x) * 50 * scale, -100 * size)}, 2, 36 * size,
                    colour_fade(catcher_looks[i].colour, 0.6F));
        sprite_glow(at, 52 * size, colour_fade(catcher_looks[i].colour, 0.5F));
    }
    for (int i = 0; i < COUNT_OF(places); i++)
        DRAW_SPRITE(catcher_looks[i].ball, rect_at(rect, places[i].x, places[i].y), (i < 2 ? 0.92F : 0.7F) * scale);
    for (int i = 0; i < 2; i++)
        DRAW_SPRITE(catcher_looks[i].bar, rect_at(rect, 0.26F + 0.48F * (float)i, 0.79F), 0.61F * scale);
}
