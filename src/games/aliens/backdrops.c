#include "games/aliens/backdrops.h"

#include "engine/weather.h"
#include "games/aliens/art.h"
#include "gfx/still.h"
#include "ui/display.h"

enum { RAIN_DROPS = 46 };

static const float EDGE_Y = 505; /* where the scenery stands, behind the people */

/* The gradient is pinned to the field, and its first colour fills whatever is above. */
static void paint_sky(const Colour *stops, int count, float horizon_y)
{
    Rect view = draw_visible();
    shape_rect(aliens_sky_down_to(greater(view.y, 0)), stops[0]);
    shape_gradient_stops((Rect){view.x, 0, view.w, horizon_y}, stops, count);
    shape_rect((Rect){view.x, horizon_y, view.w, EDGE_Y - horizon_y}, stops[count - 1]);
}

static void paint_ground(Colour ground, Colour edge, Colour foot)
{
    Rect view = draw_visible();
    shape_rect((Rect){view.x, EDGE_Y, view.w, 28}, ground);
    shape_rect((Rect){view.x, EDGE_Y + 28, view.w, greater(rect_bottom(view) - EDGE_Y - 28, 0)}, foot);
    shape_rect((Rect){view.x, EDGE_Y - 1, view.w, 5}, edge);
}

static void stand(Sprite sprite, float x, float foot_y, float scale, Colour tint)
{
    DRAW_SPRITE(sprite, {x, foot_y - sprite_size(sprite).y * scale / 2 + 2 * scale}, scale, .tint = tint);
}

/* A thing in the sky goes beside the field, or as near to there as a narrow screen allows. */
static float in_sight(float x, float margin)
{
    Rect view = draw_visible();
    return clamp(x, view.x + margin, rect_right(view) - margin);
}

static void paint_cloud(Vec at, float width, Colour colour)
{
    shape_round(rect_around(at, width, width * 0.07F), width * 0.035F, colour);
    for (int i = -1; i <= 1; i++) {
        float radius = width * (i == 0 ? 0.11F : 0.075F);
        shape_sector((Arc){vec_move(at, (float)i * width * 0.13F - width * 0.08F, 0), radius, -TURN / 4, TURN / 4},
                     0, colour, colour);
    }
}

/* ---- The farm ---- */

static void paint_fields(void)
{
    const Ridge far = {400, 16, 520, 3}, near = {436, 14, 430, 8};
    ridge_draw(far, 110, RGB(0xA04878), RGB(0x8A3E72), 0);
    Cells cells = cells_visible(130, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        float x = ((float)i + noise(i, 1)) * 130;
        for (int bush = -1; bush <= 1; bush++)
            shape_disc((Vec){x + (float)bush * 11, ridge_y(near, x) - (bush == 0 ? 9 : 3)}, bush == 0 ? 13 : 9,
                       RGB(0x7A386C));
    }
    ridge_draw(near, 90, RGB(0x703468), RGB(0x5C2E62), 0);
    stand(SPRITE_ALIENS_FARM_BARN, 205, 462, 0.26F, colour_fade(RGB(0xE0B0E0), 0.6F));
    stand(SPRITE_ALIENS_FARM_SILO, 238, 462, 0.26F, colour_fade(RGB(0xE0B0E0), 0.6F));
    stand(SPRITE_ALIENS_FARM_WINDMILL, 46, 460, 0.3F, colour_fade(RGB(0xE0B0E0), 0.5F));
    stand(SPRITE_ALIENS_FARM_HOUSE, 426, 468, 0.26F, colour_fade(RGB(0xE0B0E0), 0.6F));
    ridge_draw((Ridge){464, 5, 700, 5}, 50, RGB(0x482858), RGB(0x3E2450), 0);
    cells = cells_visible(34, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        float x = (float)i * 34;
        shape_line((Vec){mix(x, 240, 0.14F), 474}, (Vec){x, EDGE_Y}, 2.5F, RGB(0x583062));
    }
}

static void paint_farm(int scenery)
{
    static const Colour sky[] = {RGB(0x141040), RGB(0x38206C), RGB(0x88387C), RGB(0xE06868), RGB(0xFFB060)};
    /* The sun sets as the stages go by. */
    float late = (float)(scenery % 6) / 5;
    paint_sky(sky, COUNT_OF(sky), 470 + 60 * late);
    stars_scatter(aliens_sky_down_to(230 + 90 * late));
    Vec sun = {in_sight(606, 60), 372 + 46 * late};
    sprite_glow(sun, 230, colour_fade(RGB(0xFFB060), 0.75F));
    shape_disc(sun, 60, RGB(0xFFE0A0));
    Cells cells = cells_visible(260, 100);
    for (int i = cells.left; i <= cells.right; i++)
        paint_cloud((Vec){((float)i + noise(i, scenery)) * 260, mix(270, 360, noise(i, 9 + scenery))},
                    mix(150, 230, noise(i, 2)), i >= 0 && i < 2 ? RGB(0xA8507E) : RGB(0xD87478));
    paint_fields();
    paint_ground(RGB(0x2C2044), RGB(0x4C6848), RGB(0x1C1634));
    cells = cells_visible(62, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        float x = (float)i * 62, outside = ramp(fabsf(x - 240), 170, 270);
        if (outside > 0)
            stand(SPRITE_ALIENS_FARM_CORN, x, EDGE_Y, 0.62F, colour_fade(WHITE, outside));
        for (int blade = -1; blade <= 1; blade++) {
            Vec root = {x + 50 * noise(i, 4), 546 + 40 * noise(i, 5) * noise(i, 6)};
            shape_line(vec_move(root, (float)blade * 3, 0), vec_move(root, (float)blade * 6, -8), 1.5F,
                       RGB(0x34444A));
        }
    }
    stand(SPRITE_ALIENS_FARM_SILO, -56, EDGE_Y, 0.92F, WHITE);
    stand(SPRITE_ALIENS_FARM_BARN, -150, EDGE_Y, 1, WHITE);
    stand(SPRITE_ALIENS_FARM_WINDMILL, 680, EDGE_Y, 1, WHITE);
    stand(SPRITE_ALIENS_FARM_HOUSE, 590, EDGE_Y, 0.82F, WHITE);
    stand(SPRITE_ALIENS_FARM_HAY, 516, EDGE_Y, 0.46F, WHITE);
}

/* ---- The harbour ---- */

static void paint_cloud_bank(float y, float size, Colour colour, int seed)
{
    shape_rect(aliens_sky_down_to(greater(y, draw_visible().y)), colour);
    Cells cells = cells_visible(size, 100);
    for (int i = cells.left; i <= cells.right; i++)
        shape_disc((Vec){(float)i * size, y - size * 0.35F * noise(i, seed)},
                   size * mix(0.6F, 0.85F, noise(seed, i)), colour);
}

static void paint_waves(float y, float length, Colour colour)
{
    enum { POINTS = 9 };
    Cells cells = cells_visible(length, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        Vec crest[POINTS];
        for (int point = 0; point < POINTS; point++) {
            float share = (float)point / (POINTS - 1);
            crest[point] = (Vec){((float)i + share) * length, y + length * 0.13F * sinf(share * TURN / 2)};
        }
        shape_band(crest, POINTS, (Vec){0, EDGE_Y - y}, colour, colour);
        shape_path(crest, POINTS, 1.3F, colour_fade(RGB(0xA8E0E4), 0.4F));
    }
}

static void paint_harbour(int scenery)
{
    static const Colour sky[] = {RGB(0x0A1428), RGB(0x183450), RGB(0x2C5C70), RGB(0x4C8490)};
    paint_sky(sky, COUNT_OF(sky), 470);
    sprite_glow((Vec){in_sight(620, 0), 330}, 220, colour_fade(RGB(0x9CD8E0), 0.3F));
    paint_cloud_bank(110, 62, RGB(0x1A3450), scenery + 1);
    paint_cloud_bank(60, 54, RGB(0x142840), scenery + 2);
    paint_cloud_bank(6, 48, RGB(0x0E1C34), scenery + 3);
    ridge_draw((Ridge){410, 26, 130, 4, .jagged = true}, 100, RGB(0x2C586C), RGB(0x2C586C), 0);
    paint_waves(436, 44, RGB(0x204C68));
    DRAW_SPRITE(SPRITE_ALIENS_HARBOUR_TRAWLER, {90 + 60 * (float)(scenery % 6), 440}, 0.52F, .angle = -0.12F,
                .tint = RGB(0x7898B0));
    paint_waves(456, 56, RGB(0x1A405C));
    DRAW_SPRITE(SPRITE_ALIENS_HARBOUR_BUOY, {446 - 72 * (float)(scenery % 6), 462}, 0.45F, .angle = 0.2F,
                .tint = RGB(0x90A8C0));
    paint_waves(478, 70, RGB(0x143450));
    paint_ground(RGB(0x1C2844), RGB(0x587890), RGB(0x121A32));
    Cells cells = cells_visible(56, 100);
    for (int i = cells.left; i <= cells.right; i++)
        shape_rect((Rect){(float)i * 56, EDGE_Y + 28, 2, 400}, RGB(0x1A2440));
    stand(SPRITE_ALIENS_HARBOUR_LIGHTHOUSE, -172, EDGE_Y, 0.88F, WHITE);
    stand(SPRITE_ALIENS_HARBOUR_WAREHOUSE, -66, EDGE_Y, 0.72F, WHITE);
    stand(SPRITE_ALIENS_HARBOUR_CONTAINERS, 546, EDGE_Y, 0.7F, WHITE);
    stand(SPRITE_ALIENS_HARBOUR_CRANE, 640, EDGE_Y, 0.92F, WHITE);
}

static void draw_storm(const Scene *scene)
{
    const Aliens *game = scene->state;
    const Vec lamp = {-172, 342};
    float reach = 150 * wave(scene->seconds * 0.12F);
    if (draw_visible().x < lamp.x)
        DRAW_SPRITE(SPRITE_CONE, vec_move(lamp, reach, 0),
                    .stretch = {0.8F, 2 * reach / sprite_size(SPRITE_CONE).y}, .angle = -TURN / 4,
                    .tint = colour_fade(RGB(0xFFE8A0), 0.55F));
    Rect sky = aliens_sky_down_to(EDGE_Y);
    float slant = game->level.wind > 0 ? 0.55F * from_fixed(game->wind) : 0.1F;
    for (int i = 0; i < RAIN_DROPS; i++) {
        float fall = scene->seconds * mix(0.9F, 1.4F, noise(i, 6)) + noise(i, 7), share = fall - floorf(fall);
        Vec at = vec_move(rect_at(sky, noise(i, (int)fall), share), (share - 0.5F) * sky.h * slant, 0);
        shape_line(at, vec_move(at, 20 * slant, 20), 1.1F, colour_fade(RGB(0xB8E0F0), 0.3F));
    }
}

/* A bolt beside the field, every few seconds. It lights nothing else, so it is no flash. */
static void draw_lightning(float seconds)
{
    enum { JOINTS = 8 };
    const float every = 5.3F;
    int strike = (int)(seconds / every);
    float light = ramp(seconds - (float)strike * every, 0.5F, 0.1F);
    if (light == 0 || strike == 0 || display.reduced_motion)
        return;
    Vec joints[JOINTS];
    for (int i = 0; i < JOINTS; i++)
        joints[i] =
            (Vec){(strike % 2 == 0 ? 580.0F : -110.0F) + 56 * noise(strike, i) - 5 * (float)i, 140 + 38 * (float)i};
    shape_path(joints, JOINTS, 9, colour_fade(RGB(0x9CD8FF), 0.3F * light));
    shape_path(joints, JOINTS, 3, colour_fade(WHITE, light));
}

/* ---- The moon ---- */

static void paint_crater(Vec at, float width, Colour rim, Colour floor)
{
    shape_round(rect_around(at, width, width * 0.17F), width * 0.085F, rim);
    shape_round(rect_around(vec_move(at, 0, -1), width * 0.86F, width * 0.11F), width * 0.055F, floor);
}

static void paint_moon(int scenery)
{
    static const Colour sky[] = {RGB(0x05061A), RGB(0x12143C), RGB(0x2C2868)};
    paint_sky(sky, COUNT_OF(sky), 440);
    sprite_glow((Vec){80 * (float)(scenery % 6), 230}, 330, colour_fade(RGB(0x7050D0), 0.3F));
    stars_scatter(aliens_sky_down_to(520));
    bool is_in_field = in_sight(612, 70) < 612;
    DRAW_SPRITE(SPRITE_ALIENS_MOON_EARTH, {in_sight(612, 70), is_in_field ? 340 : 374}, is_in_field ? 0.55F : 0.75F,
                .tint = is_in_field ? RGB(0x8C90C0) : WHITE);
    ridge_draw((Ridge){412, 36, 96, 6, .jagged = true}, 130, RGB(0x32346E), RGB(0x2A2C62), 0);
    ridge_draw((Ridge){458, 7, 480, 2}, 60, RGB(0x3E4278), RGB(0x3A3E74), 0);
    stand(SPRITE_ALIENS_MOON_DOME, 178, 470, 0.3F, colour_fade(WHITE, 0.5F));
    stand(SPRITE_ALIENS_MOON_ROVER, 372, 488, 0.42F, colour_fade(WHITE, 0.5F));
    paint_ground(RGB(0x4A4E84), RGB(0xA8B0E4), RGB(0x30346A));
    Cells cells = cells_visible(150, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        paint_crater((Vec){((float)i + noise(i, 1)) * 150, mix(476, 494, noise(i, 2))}, mix(34, 66, noise(i, 3)),
                     RGB(0x484C86), RGB(0x33366A));
        if (i < 0 || i > 2)
            paint_crater((Vec){((float)i + 0.6F) * 150, 521}, 60, RGB(0x6468A0), RGB(0x34386C));
    }
    stand(SPRITE_ALIENS_MOON_ROCKET, -214, EDGE_Y, 0.86F, WHITE);
    stand(SPRITE_ALIENS_MOON_DOME, -86, EDGE_Y, 0.84F, WHITE);
    stand(SPRITE_ALIENS_MOON_HABITAT, 574, EDGE_Y, 0.78F, WHITE);
    stand(SPRITE_ALIENS_MOON_DISH, 686, EDGE_Y, 0.78F, WHITE);
}

/* ---- Any of them ---- */

void aliens_paint_world(int world, int scenery)
{
    if (world == ALIENS_FARM)
        paint_farm(scenery);
    else if (world == ALIENS_HARBOUR)
        paint_harbour(scenery);
    else
        paint_moon(scenery);
}

typedef struct {
    int world, scenery;
} Look;

static void paint(const void *look)
{
    aliens_paint_world(((const Look *)look)->world, ((const Look *)look)->scenery);
}

void aliens_draw_backdrop(const Scene *scene)
{
    Look look = {.world = scene->world, .scenery = scene->scenery};
    DRAW_STILL(paint, look);
    if (scene->world == ALIENS_HARBOUR) {
        draw_lightning(scene->seconds);
        draw_storm(scene);
    } else {
        stars_twinkle(aliens_sky_down_to(200), scene->seconds);
    }
}

void aliens_draw_wind(const Scene *scene)
{
    const Aliens *game = scene->state;
    if (game->level.wind > 0)
        wind_draw((Rect){0, 250, ALIENS_WIDTH, 170}, from_fixed(game->wind), scene->seconds);
}
