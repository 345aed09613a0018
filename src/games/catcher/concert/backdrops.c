#include "games/catcher/concert/backdrops.h"

#include "games/catcher/bar_view.h"
#include "ui/widgets.h"

enum { SKY_STOPS = 4, SCENERIES = 6, RAYS = 14, BULB_STEP = 35 };

/* A sprite that stands somewhere in the field's coordinates. */
typedef struct {
    Sprite sprite;
    Vec at;
    float scale;
} Piece;

/* Each stage of a world has its own sky, and a landmark behind the field. */
typedef struct {
    Colour sky[SKY_STOPS];
    Piece landmark;
} Variant;

/* clang-format off */
static const Variant variants[][SCENERIES] = {
    {
        {{RGB(0x0C1238), RGB(0x14285C), RGB(0x1C5474), RGB(0x58A890)}, {SPRITE_CATCHER_MOON, {200, 300}, 1.5F}},
        {{RGB(0x06202C), RGB(0x0C4040), RGB(0x287050), RGB(0xA8C860)}, {SPRITE_CATCHER_MEADOW_POND, {200, 500}, 1.7F}},
        {{RGB(0x08082C), RGB(0x181868), RGB(0x3038A0), RGB(0x6890D8)}, {SPRITE_CATCHER_MEADOW_TREE, {200, 370}, 1.3F}},
        {{RGB(0x281850), RGB(0x783870), RGB(0xD86868), RGB(0xFFC078)}, {SPRITE_CATCHER_MEADOW_REEDS, {200, 420}, 2}},
        {{RGB(0x200C38), RGB(0x501C60), RGB(0x903078), RGB(0xD870A0)}, {SPRITE_CATCHER_MEADOW_TOADSTOOLS, {200, 410}, 2.2F}},
        {{RGB(0x080C28), RGB(0x101C48), RGB(0x184060), RGB(0x408880)}, {SPRITE_CATCHER_MEADOW_BELLS, {200, 450}, 1.1F}},
    },
    {
        {{RGB(0x183868), RGB(0x3870A8), RGB(0x88B8D8), RGB(0xE0F0F8)}, {SPRITE_CATCHER_CITY_TOWER, {200, 350}, 1.5F}},
        {{RGB(0x241C5E), RGB(0x5A3C9C), RGB(0xB868B0), RGB(0xF0A8B0)}, {SPRITE_CATCHER_CITY_MILL, {200, 350}, 1.7F}},
        {{RGB(0x184878), RGB(0x2890A8), RGB(0x78D0C0), RGB(0xF8F0C0)}, {SPRITE_CATCHER_CITY_RAINBOW, {200, 400}, 1.6F}},
        {{RGB(0x482060), RGB(0xB04878), RGB(0xF88860), RGB(0xFFD890)}, {SPRITE_CATCHER_CITY_BALLOON, {200, 300}, 2}},
        {{RGB(0x202878), RGB(0x4858C8), RGB(0x9890F0), RGB(0xF8C8E8)}, {SPRITE_CATCHER_CITY_HALL, {200, 390}, 1.5F}},
        {{RGB(0x101028), RGB(0x282850), RGB(0x484878), RGB(0x8880A8)}, {SPRITE_CATCHER_CITY_TOWER, {200, 440}, 0.8F}},
    },
    {
        {{RGB(0x07061C), RGB(0x120C38), RGB(0x241458), RGB(0x34186C)}, {SPRITE_CATCHER_SPACE_PLANET, {200, 205}, 0.85F}},
        {{RGB(0x02101C), RGB(0x042838), RGB(0x084860), RGB(0x107080)}, {SPRITE_CATCHER_SPACE_WHALE, {200, 300}, 1.5F}},
        {{RGB(0x180810), RGB(0x381018), RGB(0x682020), RGB(0xA04828)}, {SPRITE_CATCHER_SPACE_ROCK, {200, 320}, 1.5F}},
        {{RGB(0x040410), RGB(0x0C1028), RGB(0x182040), RGB(0x303C68)}, {SPRITE_CATCHER_SPACE_SATELLITE, {200, 220}, 1.4F}},
        {{RGB(0x100428), RGB(0x300860), RGB(0x681090), RGB(0xB028A8)}, {SPRITE_CATCHER_SPACE_GALAXY, {200, 300}, 1.9F}},
        {{RGB(0x07061C), RGB(0x1C0828), RGB(0x38103C), RGB(0x581850)}, {SPRITE_CATCHER_SPACE_CRYSTALS, {200, 560}, 0.9F}},
    },
};

static const Piece meadow_far[] = {
    {SPRITE_CATCHER_MEADOW_TREE, {-345, 350}, 1.6F},      {SPRITE_CATCHER_MEADOW_TOADSTOOLS, {640, 465}, 1},
    {SPRITE_CATCHER_MEADOW_BELLS, {470, 520}, 1.05F},     {SPRITE_CATCHER_MEADOW_TREE, {-620, 400}, 1.2F},
    {SPRITE_CATCHER_MEADOW_TREE, {1010, 380}, 1.4F},
};
static const Piece meadow_near[] = {
    {SPRITE_CATCHER_MEADOW_POND, {590, 560}, 0.85F},          {SPRITE_CATCHER_MEADOW_REEDS, {450, 660}, 0.9F},
    {SPRITE_CATCHER_MEADOW_BELLS, {-45, 640}, 0.85F},     {SPRITE_CATCHER_MEADOW_TOADSTOOLS, {-40, 545}, 0.5F},
};
static const Piece city_far[] = {
    {SPRITE_CATCHER_CITY_TOWER, {-365, 320}, 1.45F},      {SPRITE_CATCHER_CITY_HALL, {750, 380}, 1.15F},
    {SPRITE_CATCHER_CITY_MILL, {490, 400}, 0.8F},         {SPRITE_CATCHER_CITY_BALLOON, {760, 150}, 1},
    {SPRITE_CATCHER_CITY_BALLOON, {-350, 70}, 0.58F},     {SPRITE_CATCHER_CITY_RAINBOW, {-75, 350}, 0.48F},
    {SPRITE_CATCHER_CITY_MILL, {-600, 380}, 1.1F},        {SPRITE_CATCHER_CITY_TOWER, {1000, 360}, 1.2F},
};
static const Piece space_far[] = {
    {SPRITE_CATCHER_SPACE_PLANET, {-340, 340}, 1.1F},     {SPRITE_CATCHER_SPACE_SATELLITE, {-355, 100}, 0.85F},
    {SPRITE_CATCHER_SPACE_GALAXY, {750, 120}, 1},         {SPRITE_CATCHER_SPACE_WHALE, {700, 390}, 1.1F},
    {SPRITE_CATCHER_SPACE_ROCK, {455, 450}, 0.3F},        {SPRITE_CATCHER_SPACE_ROCK, {-45, 330}, 0.26F},
};
static const Piece space_near[] = {
    {SPRITE_CATCHER_SPACE_CRYSTALS, {-55, 665}, 0.8F},    {SPRITE_CATCHER_SPACE_CRYSTALS, {460, 660}, 0.9F},
    {SPRITE_CATCHER_SPACE_CRYSTALS, {-560, 680}, 1.2F},   {SPRITE_CATCHER_SPACE_CRYSTALS, {950, 680}, 1.2F},
};
/* clang-format on */

static const Colour fever_sky[SKY_STOPS] = {RGB(0x5A2C9C), RGB(0xC848A8), RGB(0xFF8C8C), CONCERT_GOLD};

static void draw_pieces(const Piece *pieces, int count)
{
    for (int i = 0; i < count; i++)
        DRAW_SPRITE(pieces[i].sprite, pieces[i].at, pieces[i].scale);
}

static void draw_fever_sky(void)
{
    const Vec centre = {CATCHER_WIDTH / 2.0F, 560};
    for (int i = 0; i < RAYS; i++) {
        float from = TURN * (((float)i + 0.25F) / RAYS / 2 - 0.25F);
        shape_sector((Arc){centre, 1200, from, from + TURN / RAYS / 4}, 0, colour_fade(RGB(0xFFF0C0), 0.2F),
                     colour_fade(RGB(0xFFF0C0), 0.08F));
    }
    for (int i = 0; i < CATCHER_COLOURS; i++)
        shape_arc((Arc){centre, 600 - 15 * (float)i, -TURN / 4, TURN / 4}, 15,
                  colour_fade(catcher_looks[i].colour, 0.5F));
}

static void draw_hill(Ridge ridge, Colour colour, Colour haze, float distance)
{
    Colour tone = colour_mix(colour, haze, distance);
    ridge_draw(ridge, 900, tone, colour_mix(tone, COLOUR_INK, 0.8F), colour_fade(haze, 0.3F));
}

static void draw_full_moon(void)
{
    const Vec moon = {765, 235};
    sprite_glow(moon, 190, colour_fade(RGB(0xFFE0B0), 0.3F));
    shape_disc(moon, 84, RGB(0xFFF0C4));
    for (int i = 0; i < 5; i++)
        shape_disc(vec_toward(moon, 1.4F * (float)i, mix(28, 58, noise(i, 6))), mix(7, 17, noise(i, 7)),
                   RGB(0xF0DCA0));
}

static void draw_meadow(const Variant *variant, Colour haze)
{
    if (variant->landmark.sprite != SPRITE_CATCHER_MOON)
        draw_full_moon();
    Cells cells = cells_visible(130, 100);
    for (int i = cells.left; i <= cells.right; i++)
        DRAW_SPRITE(SPRITE_CATCHER_MEADOW_TREE, {((float)i + noise(i, 1)) * 130, 420}, mix(0.4F, 0.6F, noise(i, 2)),
                    .tint = colour_fade(haze, 0.4F));
    draw_hill((Ridge){455, 12, 700, 1}, RGB(0x2C7884), haze, 0.3F);
    draw_hill((Ridge){505, 16, 900, 2}, RGB(0x1C5C6C), haze, 0.16F);
    draw_pieces(&variant->landmark, 1);
    draw_pieces(meadow_far, COUNT_OF(meadow_far));
    draw_hill((Ridge){560, 14, 800, 3}, RGB(0x154858), haze, 0.08F);
    draw_hill((Ridge){640, 12, 600, 4}, RGB(0x10344A), haze, 0);
    draw_pieces(meadow_near, COUNT_OF(meadow_near));
    cells = cells_visible(34, 100);
    for (int i = cells.left; i <= cells.right; i++)
        DRAW_SPRITE(SPRITE_CATCHER_MEADOW_REEDS, {((float)i + noise(i, 3)) * 34, mix(570, 720, noise(i, 4))},
                    0.17F);
}

void concert_draw_cloud_bank(float y, float size, float depth, Colour colour)
{
    enum { POINTS = 9 };
    const float width = size * 2;
    Cells cells = cells_visible(width, 100);
    for (int i = cells.left; i <= cells.right; i++) {
        Vec edge[POINTS];
        float left = ((float)i + 0.5F * noise(i, (int)y)) * width,
              right = ((float)i + 1 + 0.5F * noise(i + 1, (int)y)) * width;
        for (int point = 0; point < POINTS; point++) {
            Vec round = vec_toward((Vec){0, 0}, TURN * ((float)point / (POINTS - 1) - 0.5F) / 3, 1);
            float across = 0.5F + round.x / sinf(TURN / 6) / 2;
            edge[point] =
                (Vec){mix(left, right, across), y + size * 0.6F + (round.y + 0.5F) * (right - left) * 0.6F};
        }
        shape_band(edge, POINTS, (Vec){0, size + depth}, colour, colour);
        shape_band(edge, POINTS, (Vec){0, size / 3}, colour_mix(colour, WHITE, 0.4F), colour);
    }
}

static void draw_city(const Variant *variant, const Colour *sky)
{
    Cells cells = cells_visible(110, 100);
    for (int i = cells.left; i <= cells.right; i++)
        DRAW_SPRITE(noise(i, 5) < 0.6F ? SPRITE_CATCHER_CITY_TOWER : SPRITE_CATCHER_CITY_HALL,
                    {((float)i + 0.5F * noise(i, 1)) * 110, 425}, mix(0.45F, 0.7F, noise(i, 2)),
                    .tint = colour_fade(sky[2], 0.45F));
    concert_draw_cloud_bank(460, 40, 200, colour_mix(sky[3], RGB(0xD898E8), 0.65F));
    draw_pieces(&variant->landmark, 1);
    draw_pieces(city_far, COUNT_OF(city_far));
    concert_draw_cloud_bank(560, 56, 200, colour_mix(sky[2], RGB(0x8868B8), 0.5F));
    concert_draw_cloud_bank(660, 70, 900, colour_mix(sky[1], RGB(0x8868C8), 0.5F));
}

static void draw_space(const Variant *variant, Colour haze)
{
    const float radius = 2600;
    sprite_glow((Vec){-300, 300}, 380, colour_fade(RGB(0xB8389C), 0.4F));
    sprite_glow((Vec){700, 320}, 380, colour_fade(RGB(0x2870C8), 0.4F));
    draw_pieces(space_far, COUNT_OF(space_far));
    Vec rim[25];
    Rect view = rect_inset(draw_visible(), -20, 0);
    for (int i = 0; i < COUNT_OF(rim); i++) {
        float x = view.x + view.w * (float)i / (COUNT_OF(rim) - 1), across = x - CATCHER_WIDTH / 2.0F;
        rim[i] = (Vec){x, 615 + across * across / (2 * radius)};
    }
    shape_band(rim, COUNT_OF(rim), (Vec){0, 600}, colour_mix(RGB(0x302A68), haze, 0.3F), COLOUR_INK);
    shape_path(rim, COUNT_OF(rim), 2.5F, RGB(0xB0A4F0));
    draw_pieces(&variant->landmark, 1);
    draw_pieces(space_near, COUNT_OF(space_near));
}

static void draw_pane(const ConcertScenery *scenery)
{
    Rect field = {0, 0, CATCHER_WIDTH, CATCHER_HEIGHT};
    Rect pane = scenery->pane == CONCERT_SCREEN_PANE ? rect_inset(draw_visible(), -30, -30) : field;
    Colour shade =
        scenery->world == CONCERT_CITY ? colour_fade(RGB(0x18145C), 0.76F) : colour_fade(RGB(0x0B1030), 0.58F);
    scenery_recede();
    shape_round(pane, 18, scenery->in_fever ? colour_fade(RGB(0x34186C), 0.8F) : shade);
    if (scenery->in_fever)
        shape_round_outline(field, 18, 5, CONCERT_GOLD);
    else
        shape_round_outline(pane, 18, 1.5F, colour_fade(CATCHER_ACCENT, 0.5F));
}

void concert_paint_scenery(const void *look)
{
    const ConcertScenery *scenery = look;
    const Variant *variant = &variants[scenery->world - 1][scenery->scenery % SCENERIES];
    const Colour *colours = scenery->in_fever ? fever_sky : variant->sky;
    Rect view = draw_visible();
    Rect sky = {view.x, lesser(view.y, 0), view.w,
                (scenery->world == CONCERT_SPACE ? 680 : 480) - lesser(view.y, 0)};
    shape_rect(view, colours[SKY_STOPS - 1]);
    shape_gradient_stops(sky, colours, SKY_STOPS);
    stars_scatter(sky);
    if (scenery->in_fever)
        draw_fever_sky();
    if (scenery->world == CONCERT_MEADOW)
        draw_meadow(variant, colours[SKY_STOPS - 1]);
    else if (scenery->world == CONCERT_CITY)
        draw_city(variant, colours);
    else
        draw_space(variant, colours[SKY_STOPS - 1]);
    if (scenery->pane != CONCERT_NO_PANE)
        draw_pane(scenery);
}

/* Nothing small and bright crosses the field, where it could be taken for a ball. */
static float light_at(const ConcertScenery *scenery, Vec at)
{
    return scenery->pane == CONCERT_NO_PANE ? 1 : ramp(fabsf(at.x - CATCHER_WIDTH / 2.0F), 195, 230);
}

static void draw_confetti(const ConcertScenery *scenery, Rect view, float seconds)
{
    for (int i = 0; i < 48; i++) {
        float fall = seconds * mix(0.12F, 0.22F, noise(i, 21)) + noise(i, 22);
        Vec at = vec_move(rect_at(view, noise(i, 20), fall - floorf(fall)), 14 * wave(fall * 3), 0);
        if (light_at(scenery, at) > 0)
            DRAW_SPRITE(SPRITE_DOT, at, 0.7F, {1, 0.45F}, fall * 20,
                        colour_fade(catcher_looks[i % CATCHER_COLOURS].colour, light_at(scenery, at)));
    }
    for (int i = 1; i < CATCHER_HEIGHT / BULB_STEP && scenery->pane != CONCERT_NO_PANE; i++) {
        Colour colour = (i + (int)(seconds * 2.5F)) % 2 == 0 ? WHITE : CATCHER_ACCENT;
        for (int side = 0; side < 2; side++)
            shape_disc((Vec){(float)(side * CATCHER_WIDTH), (float)(i * BULB_STEP)}, 4.5F, colour);
    }
}

static void draw_fireflies(const ConcertScenery *scenery, Rect view, float seconds)
{
    for (int i = 0; i < 30; i++) {
        Vec at = {view.x + view.w * noise(i, 20) + 22 * wave(seconds * 0.09F + noise(i, 21)),
                  mix(240, 680, noise(i, 22)) + 14 * wave(seconds * 0.13F + noise(i, 24))};
        if (light_at(scenery, at) > 0)
            DRAW_SPRITE(SPRITE_CATCHER_MEADOW_SPARK, at, mix(0.5F, 1, noise(i, 25)),
                        .tint = colour_fade(WHITE, light_at(scenery, at) *
                                                       (0.65F + 0.35F * wave(seconds * 0.4F + noise(i, 23)))));
    }
}

void concert_draw_weather(const ConcertScenery *scenery, float seconds)
{
    Rect view = draw_visible();
    draw_push();
    draw_fade(display.high_contrast ? 0.4F : 1);
    if (scenery->in_fever)
        draw_confetti(scenery, view, display.reduced_motion ? 0 : seconds);
    else if (scenery->world == CONCERT_MEADOW)
        draw_fireflies(scenery, view, seconds);
    draw_fade(0.6F);
    stars_twinkle((Rect){view.x, lesser(view.y, 0), view.w, 150 - lesser(view.y, 0)}, seconds);
    draw_pop();
}
