#include "games/downward/descent/backdrops.h"

#include "ui/theme.h"

enum { DESCENT_SCENERIES = 6 };

typedef struct {
    Colour around[4]; /* the shades that pass by turns */
    Colour shaft, glow, shadow, mote;
    Sprite wall;
} Palette;

/* A stage's `scenery` washes the air of its shaft with one of these, after the world's own colour. */
static const Colour washes[][DESCENT_SCENERIES - 1] = {
    [DESCENT_ROOTS] = {RGB(0x3C4418), RGB(0x40301C), RGB(0x104048), RGB(0x30284C), RGB(0x3C2020)},
    [DESCENT_CRYSTAL] = {RGB(0x0C3858), RGB(0x38206C), RGB(0x101430), RGB(0x104848), RGB(0x481C58)},
    [DESCENT_FORGE] = {RGB(0x202438), RGB(0x442014), RGB(0x480C20), RGB(0x302C1C), RGB(0x180C20)},
};

static const Palette palettes[] = {
    [DESCENT_ROOTS] = {{RGB(0x6C4430), RGB(0x5C3A2E), RGB(0x4E322C), RGB(0x422A2A)},
                       RGB(0x1A3A2C),
                       RGB(0x4C8440),
                       RGB(0x0C1C18),
                       RGB(0xD8FFA0),
                       SPRITE_DOWNWARD_ROOTS_WALL},
    [DESCENT_CRYSTAL] = {{RGB(0x181850), RGB(0x28307C), RGB(0x3450A0), RGB(0x28307C)},
                         RGB(0x181C58),
                         RGB(0x1C58A0),
                         RGB(0x0A0C28),
                         RGB(0xC8E8FF),
                         SPRITE_DOWNWARD_CRYSTAL_WALL},
    [DESCENT_FORGE] = {{RGB(0x30182C), RGB(0x54202C), RGB(0x7C2E2A), RGB(0x54202C)},
                       RGB(0x2C142A),
                       RGB(0xC04824),
                       RGB(0x100818),
                       RGB(0xFFC050),
                       SPRITE_DOWNWARD_FORGE_WALL},
};

static const float PACE = 0.35F; /* how fast the backdrop passes, as a share of the shaft's speed */
static const float BAND = 120, SURFACE = 96, WALL_TILE = 96;
static const Vec NOOK = {330, 250}; /* each has one scene beside the shaft */

/* ---- Around the shaft ---- */

static void paint_soil(const Palette *palette)
{
    Cells cells = cells_visible(70, BAND);
    for (int row = cells.top - 1; row <= cells.bottom; row++) {
        Colour soil = palette->around[(row & 4) != 0 ? 3 - (row & 3) : row & 3];
        ridge_draw((Ridge){(float)row * BAND, 14, 520, row}, BAND + 34, soil, colour_mix(soil, COLOUR_INK, 0.14F),
                   colour_fade(RGB(0xC89060), 0.14F));
    }
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++)
            DRAW_SPRITE(SPRITE_DOT,
                        {((float)column + noise(column, row)) * 70, ((float)row + noise(row, column)) * BAND},
                        .stretch = {0.5F + noise(column, row + 9), 0.55F},
                        .tint = noise(column + 5, row) < 0.3F ? colour_fade(RGB(0xC89060), 0.22F)
                                                              : colour_fade(COLOUR_INK, 0.22F));
    }
}

static void paint_air(const Palette *palette)
{
    Rect view = draw_visible();
    Cells cells = cells_visible(100, 3 * BAND);
    for (int row = cells.top; row <= cells.bottom; row++)
        shape_gradient((Rect){view.x, (float)row * 3 * BAND, view.w, 3 * BAND}, palette->around[row & 3],
                       palette->around[(row + 1) & 3]);
}

static void paint_far_spires(Colour colour, Vec cell)
{
    Cells cells = cells_visible(cell.x, cell.y);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec tip = {((float)column + noise(column, row)) * cell.x,
                       ((float)row + 0.3F * noise(row, column)) * cell.y};
            float width = 26 + 30 * noise(column + 3, row), lean = 70 * noise(column, row + 3) - 35;
            const Vec points[] = {tip, vec_move(tip, width, 50), vec_move(tip, width + lean, cell.y),
                                  vec_move(tip, lean - width, cell.y), vec_move(tip, -width, 44)};
            shape_polygon(points, COUNT_OF(points), colour, colour_fade(colour, 0));
        }
    }
}

static void paint_bricks(void)
{
    Cells cells = cells_visible(60, 26);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            float shade = noise(column, row);
            if (shade < 0.4F)
                shape_rect((Rect){((float)column + 0.5F * (float)(row & 1)) * 60, (float)row * 26, 57, 23},
                           shade < 0.2F ? colour_fade(COLOUR_INK, 0.14F) : colour_fade(RGB(0xFF9060), 0.06F));
        }
    }
}

void descent_paint_surroundings(DescentWorld world)
{
    if (world == DESCENT_ROOTS) {
        paint_soil(&palettes[world]);
        return;
    }
    paint_air(&palettes[world]);
    if (world == DESCENT_CRYSTAL)
        paint_far_spires(colour_fade(RGB(0x5860C8), 0.36F), (Vec){150, 300});
    else
        paint_bricks();
}

/* ---- The scenes in it. `foot` is the middle of a scene's floor, and `out` is -1 or 1, away from the shaft. ----
 */

static void stand(Sprite sprite, Vec foot, float across, float scale)
{
    DRAW_SPRITE(sprite, vec_move(foot, across, 3 - sprite_size(sprite).y * scale / 2), scale);
}

static void paint_hollow(Vec foot, float radius)
{
    Arc dome = {foot, radius, -TURN / 4, TURN / 4};
    shape_sector(dome, 0, RGB(0x2C4830), RGB(0x18201C));
    shape_arc(dome, 8, RGB(0x7C5034));
    shape_round(rect_around(foot, 2 * radius + 18, 10), 5, RGB(0x3C8C48));
}

static void paint_roots_scene(int which, Vec foot, float out)
{
    switch (which % 4) {
    case 0:
        paint_hollow(foot, 140);
        DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_GLOWWORMS, vec_move(foot, out * 40, -92), 0.62F);
        stand(SPRITE_DOWNWARD_ROOTS_FERN, foot, -84, 0.62F);
        stand(SPRITE_DOWNWARD_ROOTS_FERN, foot, 92, 0.5F);
        stand(SPRITE_DOWNWARD_ROOTS_TOADSTOOLS, foot, 0, 0.95F);
        break;
    case 1:
        DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_GREAT, vec_move(foot, out * 100, -100), 0.8F, {out, 1});
        DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_WORM, vec_move(foot, out * -50, -60), 0.8F, {out, 1});
        break;
    case 2: stand(SPRITE_DOWNWARD_ROOTS_BURROW, foot, 0, 1.2F); break;
    default:
        paint_hollow(vec_move(foot, 0, -80), 92);
        for (int i = -1; i <= 1; i++)
            DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_TURNIP, vec_move(foot, (float)i * 50, -72), i == 0 ? 0.9F : 0.6F);
        DRAW_SPRITE(SPRITE_DOWNWARD_AMMONITE, vec_move(foot, out * 120, -10), 0.6F, .tint = RGB(0x8C7068));
    }
}

static void paint_island(Vec foot)
{
    const Vec rock[] = {vec_move(foot, -128, 0), vec_move(foot, 128, 0), vec_move(foot, 104, 34),
                        vec_move(foot, 20, 74), vec_move(foot, -92, 42)};
    shape_polygon(rock, COUNT_OF(rock), RGB(0x2C3478), RGB(0x161A48));
    shape_line(rock[0], rock[1], 4, RGB(0x5860B8));
}

static void paint_crystal_scene(int which, Vec foot, float out)
{
    paint_island(foot);
    switch (which % 4) {
    case 0: stand(SPRITE_DOWNWARD_CRYSTAL_SPIRE, foot, 0, 1); break;
    case 1:
        stand(SPRITE_DOWNWARD_CRYSTAL_WATERFALL, foot, out * 50, 0.8F);
        stand(SPRITE_DOWNWARD_CRYSTAL_SPIRE, foot, out * -60, 0.5F);
        break;
    case 2:
        shape_round_gradient((Rect){foot.x - 120, foot.y - 132, 240, 132}, 22, colour_fade(RGB(0x2CA8F0), 0.5F),
                             colour_fade(RGB(0x2C78D0), 0.6F));
        shape_line(vec_move(foot, -102, -130), vec_move(foot, 102, -130), 3, colour_fade(RGB(0xC8F0FF), 0.8F));
        stand(SPRITE_DOWNWARD_CRYSTAL_KELP, foot, out * 80, 0.7F);
        DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTAL_JELLY, vec_move(foot, out * 16, -66), 0.8F);
        DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTAL_FISH, vec_move(foot, out * -62, -60), 0.85F);
        break;
    default:
        stand(SPRITE_DOWNWARD_CRYSTAL_RUIN, foot, 0, 1);
        DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTAL_STALACTITES, vec_move(foot, 0, 70), 0.7F);
    }
}

static void paint_forge_scene(int which, Vec foot, float out)
{
    if (which % 4 == 3) {
        DRAW_SPRITE(SPRITE_DOWNWARD_FORGE_GEAR, vec_move(foot, out * 70, -130), 1.1F);
        DRAW_SPRITE(SPRITE_DOWNWARD_FORGE_GEAR, vec_move(foot, out * -34, -56), 0.7F, .angle = 0.2F);
        DRAW_SPRITE(SPRITE_DOWNWARD_FORGE_HOOK, vec_move(foot, out * -100, -130), 0.8F);
        return;
    }
    shape_arc((Arc){vec_move(foot, 0, -70), 122, -TURN / 4, TURN / 4}, 8, colour_fade(RGB(0x8C4038), 0.6F));
    for (int side = -1; side <= 1; side += 2) {
        shape_rect(rect_around(vec_move(foot, (float)side * 122, -35), 8, 70), colour_fade(RGB(0x8C4038), 0.6F));
        shape_line(vec_move(foot, (float)side * 110, 8), vec_move(foot, (float)side * -40, 44), 5, RGB(0x443858));
    }
    shape_round(rect_around(vec_move(foot, 0, 6), 280, 13), 3, RGB(0x545078));
    if (which % 4 == 0) {
        sprite_glow(vec_move(foot, 0, -60), 130, colour_fade(DESCENT_FIRE, 0.4F));
        stand(SPRITE_DOWNWARD_FORGE_FURNACE, foot, 0, 0.95F);
    } else if (which % 4 == 1) {
        stand(SPRITE_DOWNWARD_FORGE_CRUCIBLE, foot, out * 80, 0.8F);
        stand(SPRITE_DOWNWARD_FORGE_ANVIL, foot, out * -50, 0.9F);
    } else {
        stand(SPRITE_DOWNWARD_FORGE_PIPES, foot, 0, 1.1F);
    }
}

static void paint_scenes(DescentWorld world)
{
    static void (*const painters[])(int, Vec, float) = {[DESCENT_ROOTS] = paint_roots_scene,
                                                        [DESCENT_CRYSTAL] = paint_crystal_scene,
                                                        [DESCENT_FORGE] = paint_forge_scene};
    Rect view = draw_visible();
    Cells cells = cells_visible(NOOK.x, NOOK.y);
    for (int row = int_max(cells.top - 1, 0); row <= cells.bottom; row++) {
        for (int side = 0; side < 2; side++) {
            float out = side == 0 ? -1 : 1, reach = side == 0 ? -view.x : rect_right(view) - DOWNWARD_WIDTH;
            for (int column = 0; (float)column * NOOK.x < reach; column++) {
                Vec foot = {(float)side * DOWNWARD_WIDTH +
                                out * (((float)column + 0.55F) * NOOK.x + 20 * noise(row, side)),
                            ((float)row + 1.5F - 0.08F * (float)side) * NOOK.y};
                painters[world](row + 1 + 2 * side + column + row / 4 * side, foot, out);
            }
        }
    }
}

/* The meadow that the shaft starts from. */
static void paint_surface(void)
{
    Rect view = draw_visible();
    if (view.y > 4 * SURFACE)
        return;
    shape_gradient((Rect){view.x, -4 * SURFACE, view.w, 5 * SURFACE}, RGB(0x50B8D8), RGB(0xA0E4C8));
    ridge_draw((Ridge){SURFACE - 34, 14, 240, 4}, 44, RGB(0x6CBC78), RGB(0x58A868), 0);
    ridge_draw((Ridge){SURFACE - 6, 5, 400, 1}, 18, RGB(0x5CC858), RGB(0x3C8C48), RGB(0xB0F080));
    for (int side = -1; side <= 1; side += 2)
        DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_GREAT, {DOWNWARD_WIDTH / 2.0F + (float)side * 540, SURFACE + 50}, 1.1F,
                    {(float)side, 1});
}

/* ---- In the shaft, where nothing may pass for a thing in play ---- */

static void paint_shaft(DescentWorld world, int scenery)
{
    const Palette *palette = &palettes[world];
    const float step = 260;
    Colour shadow = colour_fade(palette->shadow, 0.36F), dim = colour_fade(WHITE, 0.3F);
    int wash = scenery % DESCENT_SCENERIES;
    shape_rect(draw_visible(),
               wash > 0 ? colour_mix(palette->shaft, washes[world][wash - 1], 0.8F) : palette->shaft);
    if (world == DESCENT_CRYSTAL)
        paint_far_spires(colour_fade(RGB(0x4848B8), 0.3F), (Vec){140, 340});
    Cells cells = cells_visible(100, step);
    for (int row = cells.top - 1; row <= cells.bottom; row++) {
        float side = (row & 1) == 0 ? -1 : 1, middle = DOWNWARD_WIDTH / 2.0F;
        Vec far = {middle + side * (40 + 110 * noise(row, 1)), (float)row * step};
        Vec edge = {middle - side * 176, far.y + 90};
        if (world == DESCENT_ROOTS) {
            DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_GREAT, far, 1.3F, {side, 1}, side * 0.15F, shadow);
            const Vec ray[] = {vec_move(far, 40, -step), vec_move(far, 74, -step), vec_move(far, 10, step),
                               vec_move(far, -80, step)};
            shape_polygon(ray, COUNT_OF(ray), colour_fade(RGB(0xF0FFB0), 0), colour_fade(RGB(0xF0FFB0), 0.05F));
            if ((row & 2) == 0)
                DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_GLOWWORMS, edge, 0.9F, {side, 1},
                            .tint = colour_fade(WHITE, 0.5F));
            else
                DRAW_SPRITE(SPRITE_DOWNWARD_ROOTS_FERN, edge, 0.9F, .angle = side * 1.3F, .tint = dim);
        } else if (world == DESCENT_CRYSTAL) {
            DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTAL_SPIRE, edge, 0.6F, .angle = side * 1.3F,
                        .tint = colour_fade(dim, 0.7F));
        } else {
            DRAW_SPRITE(SPRITE_DOWNWARD_FORGE_GEAR, far, 1 + noise(row, 2), .angle = (float)row, .tint = shadow);
            DRAW_SPRITE(SPRITE_DOWNWARD_FORGE_PIPES, edge, 1, {side, 1}, .tint = shadow);
        }
    }
}

void descent_paint_world(DescentWorld world, int scenery)
{
    Rect view = draw_visible();
    descent_paint_surroundings(world);
    paint_scenes(world);
    if (world == DESCENT_ROOTS)
        paint_surface();
    draw_push();
    draw_clip((Rect){0, view.y, DOWNWARD_WIDTH, view.h});
    paint_shaft(world, scenery);
    draw_pop();
}

typedef struct {
    DescentWorld world;
    int scenery;
} Backdrop;

static void paint_backdrop(const void *look)
{
    const Backdrop *backdrop = look;
    descent_paint_world(backdrop->world, backdrop->scenery);
    scenery_recede();
}

/* As on an upright phone, where each layer over the shaft is one over the whole screen. */
static bool shaft_fills_screen(void)
{
    return draw_visible().w < DOWNWARD_WIDTH * 1.1F;
}

void descent_draw_backdrop(DescentWorld world, int scenery, float view_y, float seconds)
{
    const Palette *palette = &palettes[world];
    const float glow = 220;
    Rect view = draw_visible();
    draw_push();
    if (shaft_fills_screen())
        draw_clip((Rect){view.x, view.y, view.w, DESCENT_SIGHT_END - view.y});
    draw_move((Vec){0, -view_y * PACE});
    Backdrop backdrop = {world, scenery};
    DRAW_STILL(paint_backdrop, backdrop, .scrolls = true);
    draw_pop();
    if (!shaft_fills_screen())
        shape_gradient((Rect){0, DESCENT_SIGHT_END - glow, DOWNWARD_WIDTH, glow}, colour_fade(palette->glow, 0),
                       colour_fade(palette->glow, 0.7F));
    for (int i = 0; i < 22; i++) {
        float y = fmodf(view_y * (0.5F + 0.3F * noise(i, 1)) + seconds * 14 + 900 * noise(i, 2), DESCENT_SIGHT_END);
        DRAW_SPRITE(SPRITE_DOT,
                    {DOWNWARD_WIDTH * noise(i, 3) + 8 * wave(seconds * 0.2F + noise(i, 4)), DESCENT_SIGHT_END - y},
                    0.14F + 0.12F * noise(i, 5), .tint = colour_fade(palette->mote, 0.55F));
    }
}

void descent_draw_walls(DescentWorld world, float view_y)
{
    const Palette *palette = &palettes[world];
    const float fade = DESCENT_SIGHT_END - DOWNWARD_HEIGHT;
    Colour abyss = colour_mix(palette->glow, COLOUR_INK, 0.6F);
    shape_gradient((Rect){0, DESCENT_SIGHT_END - fade, DOWNWARD_WIDTH, fade}, colour_fade(abyss, 0), abyss);
    Rect below = shaft_fills_screen() ? draw_visible() : (Rect){.w = DOWNWARD_WIDTH};
    shape_gradient(
        (Rect){below.x, DESCENT_SIGHT_END, below.w, greater(rect_bottom(draw_visible()) - DESCENT_SIGHT_END, 0)},
        abyss, COLOUR_INK);
    draw_push();
    draw_move((Vec){0, -fmodf(view_y, WALL_TILE)});
    Cells cells = cells_visible(100, WALL_TILE);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int side = -1; side <= 1; side += 2)
            DRAW_SPRITE(palette->wall, {DOWNWARD_WIDTH / 2.0F + (float)side * 233, (float)row * WALL_TILE},
                        .stretch = {(float)-side, 1});
    }
    draw_pop();
}
