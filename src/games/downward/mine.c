/* The mine: Downward's backdrop, its level map and its cover. */
#include "games/downward/view.h"
#include "ui/theme.h"

enum { ROCK_STOPS = 4, WALL_POINTS = 24 };

typedef struct {
    Colour rock[ROCK_STOPS];
    Colour shaft_top, shaft_glow, crystal;
    Sprite find; /* what is most often buried in it */
    bool jagged;
} Stratum;

/* From the surface down. */
/* clang-format off */
static const Stratum strata[] = {
    /* Topsoil */
    {{RGB(0x6E4452), RGB(0x5A3656), RGB(0x44305E), RGB(0x5E3A4E)},
     RGB(0x14203C), RGB(0x1C6A70), RGB(0xFFB03B), SPRITE_DOWNWARD_MUSHROOMS, false},
    /* Sandstone */
    {{RGB(0x846044), RGB(0x704C3C), RGB(0x8C6C48), RGB(0x604038)},
     RGB(0x201828), RGB(0x604838), RGB(0xFFD870), SPRITE_DOWNWARD_MAP_BONES, false},
    /* Ore */
    {{RGB(0x4C4858), RGB(0x3C384C), RGB(0x644844), RGB(0x343044)},
     RGB(0x141828), RGB(0x3C4868), RGB(0xFF9850), SPRITE_DOWNWARD_CART, true},
    /* Moss */
    {{RGB(0x28484C), RGB(0x203A48), RGB(0x325242), RGB(0x1E3240)},
     RGB(0x0E1C28), RGB(0x2A6440), RGB(0xA6F04A), SPRITE_DOWNWARD_MUSHROOMS, false},
    /* Clay */
    {{RGB(0x784038), RGB(0x603434), RGB(0x844C38), RGB(0x542C34)},
     RGB(0x181430), RGB(0x403868), RGB(0xFFD870), SPRITE_DOWNWARD_MAP_BONES, false},
    /* Amethyst */
    {{RGB(0x4A2C6A), RGB(0x38245C), RGB(0x562C66), RGB(0x2E2254)},
     RGB(0x181238), RGB(0x5A2C86), RGB(0xD08CFF), SPRITE_DOWNWARD_CRYSTALS, true},
    /* Deep water */
    {{RGB(0x283864), RGB(0x1E2C54), RGB(0x24406A), RGB(0x2E2E62)},
     RGB(0x0E1A3C), RGB(0x1A5690), RGB(0x35D6C8), SPRITE_DOWNWARD_FISH_FOSSIL, false},
    /* Ice */
    {{RGB(0x40608C), RGB(0x34507E), RGB(0x4C7098), RGB(0x2E4474)},
     RGB(0x12203E), RGB(0x3A7298), RGB(0xC0F0FF), SPRITE_DOWNWARD_CRYSTALS, true},
    /* Coal */
    {{RGB(0x242438), RGB(0x1C1C2C), RGB(0x2C2C40), RGB(0x181824)},
     RGB(0x101428), RGB(0x384470), RGB(0x80A0FF), SPRITE_DOWNWARD_MUSHROOMS, false},
    /* Garnet */
    {{RGB(0x602848), RGB(0x4C2040), RGB(0x6C3448), RGB(0x401C3C)},
     RGB(0x180E28), RGB(0x4C2450), RGB(0xFF90B0), SPRITE_DOWNWARD_AMMONITE, true},
    /* Brass */
    {{RGB(0x5C5030), RGB(0x403830), RGB(0x68582C), RGB(0x343030)},
     RGB(0x101820), RGB(0x28484C), RGB(0xFFB03B), SPRITE_DOWNWARD_CART, false},
    /* Magma */
    {{RGB(0x4A2034), RGB(0x36182E), RGB(0x5C2632), RGB(0x2A162C)},
     RGB(0x1C0E22), RGB(0x96381E), RGB(0xFF7A3C), SPRITE_DOWNWARD_CRYSTALS, true},
};
/* clang-format on */

static const float ENDLESS_STRATUM_DEPTH = 2500, BAND = 110;
static const float ROCK_PACE = 0.8F; /* how fast the rock passes, as a share of the shaft's speed */
static const float ABYSS_FROM = DOWNWARD_HEIGHT - 10, ABYSS_FADE = 60; /* the dark below the play */

/* Each scenery is a stratum. Any past the last sinks through them all in turn. */
static Stratum stratum_at(int scenery, float depth)
{
    if (scenery < COUNT_OF(strata))
        return strata[scenery];
    float place = greater(depth, 0) / ENDLESS_STRATUM_DEPTH, share = ramp(place - floorf(place), 0.85F, 1);
    Stratum from = strata[(int)place % COUNT_OF(strata)];
    /* Only colours can blend, so the shapes stay those of the first. */
    from.find = strata[0].find;
    from.jagged = strata[0].jagged;
    const Stratum *to = &strata[((int)place + 1) % COUNT_OF(strata)];
    for (int i = 0; i < ROCK_STOPS; i++)
        from.rock[i] = colour_mix(from.rock[i], to->rock[i], share);
    from.shaft_top = colour_mix(from.shaft_top, to->shaft_top, share);
    from.shaft_glow = colour_mix(from.shaft_glow, to->shaft_glow, share);
    from.crystal = colour_mix(from.crystal, to->crystal, share);
    return from;
}

static void draw_band(int row, float y, const Stratum *stratum)
{
    Colour colour = stratum->rock[row & (ROCK_STOPS - 1)];
    ridge_draw((Ridge){y, 15, stratum->jagged ? 56 : 560, row, stratum->jagged}, BAND + 36, colour,
               colour_mix(colour, COLOUR_INK, 0.22F), colour_fade(colour_mix(colour, WHITE, 0.4F), 0.45F));
}

static void draw_geode(Vec at, float scale, Colour crystal)
{
    DRAW_SPRITE(SPRITE_DOWNWARD_HOLLOW, at, scale);
    sprite_glow(at, 64 * scale, colour_fade(crystal, 0.45F));
    DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTALS, vec_move(at, 0, 4 * scale), 0.8F * scale, .tint = crystal);
}

static void draw_find(int column, int row, Vec at, const Stratum *stratum)
{
    float kind = noise(column + 9, row), angle = noise(row, column + 5) * TURN;
    Colour pale = colour_mix(stratum->rock[0], WHITE, 0.25F);
    if (kind < 0.06F)
        draw_geode(at, 0.7F + kind * 5, stratum->crystal);
    else if (kind < 0.1F)
        DRAW_SPRITE(kind < 0.08F ? SPRITE_DOWNWARD_AMMONITE : SPRITE_DOWNWARD_FISH_FOSSIL, at, 0.8F, .angle = angle,
                    .tint = pale);
    else if (kind < 0.115F)
        DRAW_SPRITE(SPRITE_DOWNWARD_GALLERY, at);
    else if (kind < 0.24F)
        DRAW_SPRITE(stratum->find, at, 0.5F + kind, .tint = colour_mix(pale, stratum->crystal, 0.5F));
    else
        DRAW_SPRITE(SPRITE_DOWNWARD_STONE, at, 0.15F + kind * kind * 0.5F, .angle = angle,
                    .tint = colour_fade(pale, 0.5F));
}

/* The stratum of a row of rock is the one that the shaft has when that row passes its middle. */
static Stratum stratum_of_row(int scenery, int row)
{
    return stratum_at(scenery, ((float)row * BAND - DOWNWARD_HEIGHT / 2.0F) / ROCK_PACE);
}

static void paint_rock(const void *look)
{
    int scenery = *(const int *)look;
    Cells cells = cells_visible(130, BAND);
    for (int row = cells.top; row <= cells.bottom; row++) {
        Stratum stratum = stratum_of_row(scenery, row);
        draw_band(row, (float)row * BAND, &stratum);
    }
    for (int row = cells.top; row <= cells.bottom; row++) {
        Stratum stratum = stratum_of_row(scenery, row);
        for (int column = cells.left; column <= cells.right; column++)
            draw_find(column, row,
                      (Vec){((float)column + 0.6F * noise(column, row)) * 130,
                            ((float)row + 0.5F * noise(row, column)) * BAND},
                      &stratum);
    }
    scenery_recede();
}

void downward_draw_rock(int scenery, float depth)
{
    Rect view = draw_visible();
    const Rect around_shaft[] = {
        {0, view.y, DOWNWARD_WIDTH, greater(-view.y, 0)},
        {view.x, view.y, greater(-view.x, 0), view.h},
        {DOWNWARD_WIDTH, view.y, greater(rect_right(view) - DOWNWARD_WIDTH, 0), view.h},
    };
    for (int i = 0; i < COUNT_OF(around_shaft); i++) {
        draw_push();
        draw_clip(around_shaft[i]);
        draw_move((Vec){0, -depth * ROCK_PACE});
        DRAW_STILL(paint_rock, scenery, .scrolls = true);
        draw_pop();
    }
}

/* A cave wall behind the shaft, which passes more slowly. */
typedef struct {
    float pace;
    float reach,
        from; /* as shares of the shaft's width: its edge before the bumps, and where a nearer wall hides it */
    float shade;
} Wall;

/* `side` is 1 for the left wall and -1 for the right. */
static void draw_wall(Rect shaft, const Stratum *stratum, Wall wall, float side, int seed, float depth)
{
    float step = greater(70, shaft.h / (WALL_POINTS - 3)), middle = rect_centre(shaft).x,
          passed = depth * wall.pace;
    Vec edge[WALL_POINTS];
    int first = (int)floorf((shaft.y + passed) / step), count = 0;
    do {
        edge[count] = (Vec){middle + side * ((wall.reach - 0.5F) * shaft.w + 44 * noise(seed, first + count)),
                            (float)(first + count) * step - passed};
    } while (edge[count++].y < rect_bottom(shaft) && count < WALL_POINTS);
    if (count < 2)
        return;
    Vec *last = &edge[count - 1];
    edge[0] = vec_mix(edge[0], edge[1], ramp(shaft.y, edge[0].y, edge[1].y));
    *last = vec_mix(last[-1], *last, ramp(rect_bottom(shaft), last[-1].y, last->y));
    shape_wall(edge, count, middle + side * (wall.from - 0.5F) * shaft.w,
               colour_mix(stratum->shaft_top, COLOUR_INK, wall.shade),
               colour_mix(stratum->shaft_glow, COLOUR_INK, wall.shade));
}

/* It can fill a phone's screen, so each layer is opaque and stops where the next hides it. */
static void draw_cave(Rect shaft, const Stratum *stratum, float depth)
{
    static const Wall walls[] = {{.pace = 0.25F, .reach = 0.22F, .from = 0.04F, .shade = 0.2F},
                                 {.pace = 0.5F, .reach = 0.05F, .from = 0, .shade = 0.36F}};
    shape_gradient(rect_inset(shaft, shaft.w * 0.21F, 0), stratum->shaft_top, stratum->shaft_glow);
    for (int i = 0; i < 2 * COUNT_OF(walls); i++)
        draw_wall(shaft, stratum, walls[i / 2], i % 2 == 0 ? 1 : -1, i, depth);
}

Rect downward_shaft(void)
{
    return (Rect){0, 0, DOWNWARD_WIDTH, clamp(rect_bottom(draw_visible()), 0, ABYSS_FROM + ABYSS_FADE)};
}

void downward_draw_cave(int scenery, Rect shaft, float depth, float seconds)
{
    Stratum stratum = stratum_at(scenery, depth);
    draw_push();
    draw_clip(shaft);
    draw_cave(shaft, &stratum, depth);
    draw_move((Vec){0, -depth * 0.5F});
    Cells cells = cells_visible(100, 170);
    for (int row = cells.top; row <= cells.bottom; row++) {
        float y = (float)row * 170, side = noise(row, 1) < 0.5F ? -1 : 1;
        DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTALS, {220 + side * 204, y}, 0.7F, .angle = -side * 1.3F,
                    .tint = colour_fade(stratum.crystal, 0.22F));
        if (noise(row, 2) < 0.3F)
            DRAW_SPRITE(SPRITE_DOWNWARD_BAT, {220 + 150 * wave(seconds * 0.07F + noise(row, 3)), y + 60}, 0.6F,
                        {1, 0.8F + 0.25F * wave(seconds * 3)}, .tint = colour_fade(WHITE, 0.55F));
        for (int i = 0; i < 4; i++)
            DRAW_SPRITE(
                SPRITE_DOT,
                {440 * noise(row, i + 4) + 8 * wave(seconds * 0.2F + (float)i), y + 170 * noise(i + 4, row)}, 0.2F,
                .tint = colour_fade(WHITE, 0.35F));
    }
    scenery_recede();
    draw_pop();
}

void downward_draw_frame(int scenery, float depth)
{
    const float timber = 96, spikes = DOWNWARD_WIDTH / 6.0F, abyss_y = ABYSS_FROM + ABYSS_FADE;
    Rect view = draw_visible();
    Colour abyss = colour_mix(stratum_at(scenery, depth).shaft_glow, COLOUR_INK, 0.6F);
    shape_gradient((Rect){0, ABYSS_FROM, DOWNWARD_WIDTH, ABYSS_FADE}, colour_fade(abyss, 0), abyss);
    shape_gradient((Rect){0, abyss_y, DOWNWARD_WIDTH, greater(rect_bottom(view) - abyss_y, 0)}, abyss, COLOUR_INK);
    shape_gradient((Rect){0, 0, DOWNWARD_WIDTH, 100}, colour_fade(RGB(0x5A1630), 0.85F),
                   colour_fade(RGB(0x5A1630), 0));
    for (int i = 0; i < 6; i++)
        DRAW_SPRITE(SPRITE_DOWNWARD_CEILING_SPIKES, {spikes * ((float)i + 0.5F), DOWNWARD_CEILING - 30},
                    (spikes + 1) / 96);

    draw_push();
    draw_move((Vec){0, -depth});
    Cells cells = cells_visible(100, timber);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int side = -1; side <= 1; side += 2)
            DRAW_SPRITE(SPRITE_DOWNWARD_TIMBER, {220 + (float)side * 229, (float)row * timber},
                        .stretch = {1, 1.02F});
    }
    for (int row = cells.top; row <= cells.bottom; row++) {
        Vec lantern = {row % 8 == 0 ? -9 : DOWNWARD_WIDTH + 9, (float)row * timber + 34};
        if (row % 4 != 0)
            continue;
        sprite_glow(lantern, 90, colour_fade(RGB(0xFFB03B), 0.4F));
        DRAW_SPRITE(SPRITE_DOWNWARD_LANTERN, lantern, 0.9F);
    }
    draw_pop();
}

static const float SURFACE = 250;

void downward_draw_map_ground(const MapWorld *world)
{
    Rect view = draw_visible();
    if (view.y < SURFACE + 30) {
        Rect sky = {view.x, 0, view.w, SURFACE + 30};
        shape_gradient_stops(sky, (const Colour[]){RGB(0x1A2458), RGB(0x35508C), RGB(0xE0907C)}, 3);
        stars_scatter(sky);
        ridge_draw((Ridge){SURFACE - 46, 34, 150, 3, true}, 120, RGB(0x4A4680), RGB(0x3A3868), 0);
        DRAW_SPRITE(SPRITE_DOWNWARD_HEADFRAME, {map_road(world, 0).x, SURFACE - 68});
        ridge_draw((Ridge){SURFACE - 4, 3, 300, 1}, 50, RGB(0x35B890), RGB(0x1E7C74), RGB(0x9CF0C0));
    }
    Cells cells = cells_visible(100, BAND);
    for (int row = int_max(cells.top - 3, 0); row <= cells.bottom; row++) {
        float y = SURFACE + 32 + (float)row * BAND, node = (y - world->first_y) / world->step_y;
        draw_band(row, y,
                  &strata[int_clamp((int)(node * COUNT_OF(strata) / (float)world->node_count + 0.5F), 0,
                                    COUNT_OF(strata) - 1)]);
    }
    shape_line((Vec){map_road(world, 0).x, SURFACE + 16}, map_road(world, 0), 40, RGB(0x1A2444));
}

void downward_draw_map_motion(const MapWorld *world, float seconds)
{
    (void)world;
    stars_twinkle((Rect){.h = SURFACE - 90}, seconds);
}

void downward_draw_map_props(const MapWorld *world)
{
    static const Prop props[] = {
        {SPRITE_DOWNWARD_GALLERY, 0.9F, 0, 0.7F},
        {SPRITE_DOWNWARD_MAP_GEODE, 1.1F, 0.3F, 1, RGB(0xB06CFF)},
        {SPRITE_DOWNWARD_MAP_ROCKS, 0.9F, 0, 1},
        {SPRITE_DOWNWARD_MAP_ROCKS, 0.6F, 0, 1},
        {SPRITE_DOWNWARD_MAP_ROCKS, 0.45F, 0, 1},
        {SPRITE_DOWNWARD_MAP_BONES, 0.7F, 0.15F, 0.4F},
        {SPRITE_DOWNWARD_MUSHROOMS, 1, 0.1F, 0.85F, RGB(0x35D6C8)},
        {SPRITE_DOWNWARD_GEM, 0.9F, 0.2F, 1, RGB(0xFF6FB5)},
        {SPRITE_DOWNWARD_BAT, 0.8F, 0.4F, 0.8F},
    };
    map_scatter(world, SURFACE + 60, props, COUNT_OF(props), WHITE);
}

void downward_draw_cover(Rect rect, bool bare)
{
    float scale = cover_scale(rect);
    draw_cave(rect, &strata[0], 0);
    if (bare)
        return;
    for (int i = 0; (float)i * 56 * scale < rect.w + 28 * scale; i++)
        DRAW_SPRITE(SPRITE_DOWNWARD_CEILING_SPIKES, {rect.x + (float)i * 56 * scale, rect.y + 10 * scale},
                    0.6F * scale);
    DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_SOLID, rect_at(rect, 0.22F, 0.42F), 0.75F * scale);
    DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_SPIKY, rect_at(rect, 0.24F, 0.9F), 0.7F * scale);
    DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_SPRING, rect_at(rect, 0.74F, 0.84F), 0.75F * scale);
    sprite_glow(rect_at(rect, 0.62F, 0.5F), 90 * scale, colour_fade(DOWNWARD_ACCENT, 0.4F));
    DRAW_SPRITE(SPRITE_DOWNWARD_GEM, rect_at(rect, 0.24F, 0.64F), 0.9F * scale);
    DRAW_SPRITE(SPRITE_DOWNWARD_MINER_FALL, rect_at(rect, 0.62F, 0.52F), 1.25F * scale, .angle = 0.15F);
}
