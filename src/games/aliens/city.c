#include "games/aliens/city.h"

#include "games/aliens/art.h"
#include "ui/theme.h"

enum { SKY_STOPS = 4 };

typedef struct {
    Colour sky[SKY_STOPS];
    Colour skyline;
    float towers; /* the skyline's scale */
    Colour moon;  /* without one, it rains */
} Palette;

static const Palette palettes[] = {
    {{RGB(0x0E1238), RGB(0x17265C), RGB(0x20507A), RGB(0x3C9C8C)}, RGB(0x25567A), 1, RGB(0xF0FFF4)},
    {{RGB(0x1A1448), RGB(0x38246C), RGB(0x80387C), RGB(0xF08860)}, RGB(0x5C3470), 1.15F, RGB(0xFFD8A8)},
    {{RGB(0x080C20), RGB(0x101A38), RGB(0x1C2E50), RGB(0x3C5878)}, RGB(0x22385A), 1.1F},
    {{RGB(0x0C0818), RGB(0x1C1028), RGB(0x382034), RGB(0xB06030)}, RGB(0x3C2030), 1.4F, RGB(0xFF7860)},
    {{RGB(0x101848), RGB(0x203478), RGB(0x4060A0), RGB(0xD0B090)}, RGB(0x3C5088), 0.9F, RGB(0xFFF0C8)},
    {{RGB(0x10103C), RGB(0x201C68), RGB(0x34309C), RGB(0x7060D0)}, RGB(0x30308C), 1, RGB(0xD0D8FF)},
    {{RGB(0x10081C), RGB(0x240C3C), RGB(0x401460), RGB(0x8C38A0)}, RGB(0x3C1860), 1.3F, RGB(0xFFA0D0)},
    {{RGB(0x04141C), RGB(0x08282C), RGB(0x144440), RGB(0x588858)}, RGB(0x1C4844), 0.9F, RGB(0xF0F8A0)},
    {{RGB(0x141420), RGB(0x282838), RGB(0x48444C), RGB(0xA08860)}, RGB(0x484048), 1.2F, RGB(0xFFD8A8)},
    {{RGB(0x0C1028), RGB(0x1C2444), RGB(0x384468), RGB(0x8890B0)}, RGB(0x505C84), 1.3F, RGB(0xE0E8FF)},
    {{RGB(0x060C30), RGB(0x0C1C58), RGB(0x104088), RGB(0x30A0D0)}, RGB(0x144080), 1.4F, RGB(0xD0F0FF)},
    {{RGB(0x100C24), RGB(0x201838), RGB(0x342850), RGB(0x604878)}, RGB(0x30244C), 1.2F},
};

static const Sprite buildings[] = {SPRITE_ALIENS_BUILDING_TOWER, SPRITE_ALIENS_BUILDING_FLATS,
                                   SPRITE_ALIENS_BUILDING_SLANT, SPRITE_ALIENS_BUILDING_SHOP,
                                   SPRITE_ALIENS_BUILDING_FLATS, SPRITE_ALIENS_BUILDING_CLOCK};

static void draw_skyline(float foot_y, float scale, Colour colour, int seed)
{
    Cells cells = cells_visible(38 * scale, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        float height = scale * mix(70, 170, noise(i, seed)), width = scale * mix(30, 52, noise(seed, i));
        Rect block = {(float)i * 38 * scale, foot_y - height, width, height};
        shape_rect(block, colour);
        if (noise(i, seed + 9) < 0.4F) {
            shape_rect((Rect){block.x + width * 0.25F, block.y - 12 * scale, width * 0.5F, 13 * scale}, colour);
            shape_rect((Rect){block.x + width * 0.5F, block.y - 28 * scale, 1.5F * scale, 17 * scale}, colour);
        }
    }
}

/* Buildings keep low and dim around `middle_x`, where the play is. */
static void draw_buildings(float foot_y, float scale, float middle_x)
{
    Cells cells = cells_visible(58 * scale, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        Sprite sprite = buildings[int_abs(i) % COUNT_OF(buildings)];
        float x = ((float)i + 0.3F * noise(i, 4)) * 58 * scale,
              away = ramp(fabsf(x - middle_x), 200 * scale, 300 * scale);
        float size = scale * mix(0.5F, 0.85F, away) * mix(0.85F, 1.1F, noise(i, 5));
        DRAW_SPRITE(sprite, {x, foot_y - sprite_size(sprite).y * size / 2}, size,
                    .tint = colour_mix(RGB(0x9098C0), WHITE, away));
    }
}

static void draw_rain(Rect sky, float seconds)
{
    for (int i = 0; i < 60; i++) {
        float fall = seconds * mix(0.9F, 1.4F, noise(i, 6)) + noise(i, 7), share = fall - floorf(fall);
        Vec at = vec_move(rect_at(sky, noise(i, (int)fall), share), (0.5F - share) * sky.h * 0.2F, 0);
        shape_line(at, vec_move(at, -5, 25), 1, colour_fade(RGB(0xC0D8FF), 0.22F));
    }
}

static void draw_sky(Rect sky, const Palette *palette)
{
    shape_gradient_stops(sky, palette->sky, SKY_STOPS);
    if (palette->moon != 0)
        stars_scatter(sky);
}

static void draw_street(float y)
{
    Rect view = draw_visible();
    shape_gradient((Rect){view.x, y, view.w, greater(rect_bottom(view) - y, 0)}, RGB(0x1C2248), COLOUR_INK);
    shape_rect((Rect){view.x, y - 2, view.w, 5}, RGB(0x44608C));
    Cells cells = cells_visible(120, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        float x = (float)i * 120;
        DRAW_SPRITE(SPRITE_ALIENS_TREE, {x + 30, y - 16}, 0.6F);
        DRAW_SPRITE(SPRITE_ALIENS_STREET_LAMP, {x + 84, y - 27}, 0.75F);
        DRAW_SPRITE(SPRITE_CONE, {x + 90, y - 20}, 0.6F, .tint = colour_fade(RGB(0xFFE0A0), 0.5F));
        for (int dash = 0; dash < 3; dash++)
            shape_rect((Rect){x + (float)dash * 40, y + 28, 22, 2.5F}, RGB(0x3A4278));
    }
}

static const float KERB = ALIENS_GROUND + 4, ROOFS_Y = KERB - 250;

static void paint_city(const void *look)
{
    int scenery = *(const int *)look;
    const Palette *palette = &palettes[scenery % COUNT_OF(palettes)];
    shape_rect(draw_visible(), palette->sky[SKY_STOPS - 1]);
    draw_sky(aliens_sky_down_to(KERB - 90), palette);
    if (palette->moon != 0) {
        sprite_glow((Vec){610, 270}, 120, colour_fade(palette->moon, 0.3F));
        DRAW_SPRITE(SPRITE_ALIENS_MOON, {610, 270}, 0.7F, .tint = palette->moon);
    }
    draw_skyline(KERB, palette->towers, palette->skyline, scenery + 1);
    draw_skyline(KERB, 0.7F * palette->towers, colour_mix(palette->skyline, COLOUR_INK, 0.25F), scenery + 2);
    draw_buildings(KERB, 1, ALIENS_WIDTH / 2.0F);
    draw_street(KERB);
}

void aliens_draw_city(int scenery, float seconds)
{
    const Palette *palette = &palettes[scenery % COUNT_OF(palettes)];
    DRAW_STILL(paint_city, scenery);
    if (palette->moon != 0)
        stars_twinkle(aliens_sky_down_to(ROOFS_Y), seconds);
    else
        draw_rain(aliens_sky_down_to(KERB - 90), seconds);
    for (int i = 0; i < 4; i++) {
        float sweep = 0.3F * wave(seconds * 0.06F + (float)i * 0.37F), x = (float)i * 230 - 110;
        DRAW_SPRITE(SPRITE_CONE, vec_toward((Vec){x, KERB}, sweep, 210), .stretch = {1.8F, 4.4F},
                    .angle = sweep + TURN / 2, .tint = colour_fade(WHITE, 0.18F));
        DRAW_SPRITE(SPRITE_ALIENS_CLOUD, {x + 40 * wave(seconds * 0.01F + noise(i, 1)), mix(240, 320, noise(i, 2))},
                    .tint = colour_fade(palette->sky[SKY_STOPS - 1], 0.22F));
    }
}

static const float HORIZON = 290;

void aliens_draw_map_ground(const MapWorld *world)
{
    static const Colour land[] = {RGB(0x2C4A7C), RGB(0x2A5078), RGB(0x265C70), RGB(0x24666A), RGB(0x2A6C5C)};
    Rect view = draw_visible();
    if (view.y < HORIZON + 30) {
        draw_sky((Rect){view.x, 0, view.w, HORIZON + 20}, &palettes[0]);
        draw_skyline(HORIZON + 20, 0.7F, palettes[0].skyline, 1);
        draw_buildings(HORIZON + 12, 0.6F, INFINITY);
    }
    map_draw_hills(world, HORIZON, land, COUNT_OF(land), colour_fade(RGB(0xA0F0D0), 0.2F));
}

void aliens_draw_map_props(const MapWorld *world)
{
    static const Prop props[] = {
        {SPRITE_ALIENS_TREE, 1, 0, 0.8F},
        {SPRITE_ALIENS_TREE, 0.75F, 0, 1},
        {SPRITE_ALIENS_TREE, 1.3F, 0, 0.45F},
        {SPRITE_ALIENS_MAP_CROP_CIRCLE, 1, 0, 0.4F},
        {SPRITE_ALIENS_BUILDING_SHOP, 0.7F, 0.1F, 0.9F},
        {SPRITE_ALIENS_BUILDING_FLATS, 0.75F, 0.3F, 1},
        {SPRITE_ALIENS_BUILDING_CLOCK, 0.7F, 0.25F, 0.7F},
        {SPRITE_ALIENS_BUILDING_TOWER, 0.7F, 0.6F, 1},
        {SPRITE_ALIENS_BUILDING_SLANT, 0.7F, 0.55F, 1},
        {SPRITE_ALIENS_STREET_LAMP, 0.8F, 0.4F, 1, RGB(0xFFD890)},
        {SPRITE_ALIENS_WALKER, 0.8F, 0.2F, 1},
    };
    map_scatter(world, HORIZON + 90, props, COUNT_OF(props), WHITE);
}

void aliens_draw_map_motion(const MapWorld *world, float seconds)
{
    stars_twinkle((Rect){.h = HORIZON * 0.6F}, seconds);
    Vec above = {map_road(world, (float)world->node_count - 1).x, 170 + 5 * wave(seconds * 0.4F)};
    DRAW_SPRITE(SPRITE_ALIENS_BEAM, vec_move(above, 0, 130), .stretch = {1.3F, 1.6F},
                .tint = colour_fade(ALIENS_ACCENT, 0.45F));
    DRAW_SPRITE(SPRITE_ALIENS_MOTHERSHIP, above, 0.7F);
}

void aliens_draw_cover(Rect rect, bool bare)
{
    float scale = cover_scale(rect);
    draw_sky(rect, &palettes[0]);
    draw_skyline(rect_bottom(rect), scale * 0.5F, palettes[0].skyline, 1);
    draw_buildings(rect_bottom(rect), scale * 0.45F, INFINITY);
    if (bare)
        return;
    Vec lander = rect_at(rect, 0.72F, 0.46F), launcher = vec_move(rect_at(rect, 0.3F, 1), 0, -22 * scale);
    float length = rect_bottom(rect) - lander.y;
    DRAW_SPRITE(SPRITE_ALIENS_BEAM, vec_move(lander, 0, length / 2), .stretch = {0.8F * scale, length / 128},
                .tint = colour_fade(ALIENS_ACCENT, 0.6F));
    DRAW_SPRITE(SPRITE_ALIENS_SAUCER_LANDING, lander, 0.85F * scale);
    DRAW_SPRITE(SPRITE_ALIENS_SAUCER_ATTACK, rect_at(rect, 0.32F, 0.2F), 0.8F * scale, .angle = -0.2F);
    DRAW_SPRITE(SPRITE_ALIENS_MISSILE, rect_at(rect, 0.3F, 0.52F), 0.66F * scale);
    DRAW_SPRITE(SPRITE_ALIENS_LAUNCHER_BASE, launcher, 0.66F * scale);
    DRAW_SPRITE(SPRITE_ALIENS_LAUNCHER_POD, vec_move(launcher, -2 * scale, -14 * scale), 0.62F * scale);
}
