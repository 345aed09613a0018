#include "games/downward/descent/cell_view.h"

#include "games/downward/descent/art.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/things.h"
#include "ui/theme.h"

/* A platform's sprites, by which of its neighbours are the same. */
typedef struct {
    Sprite one, left, right, middle, other_middle;
} Tiles;

#define TILES(NAME, OTHER)                                                                                         \
    {                                                                                                              \
        NAME##_ONE, NAME##_LEFT, NAME##_RIGHT, NAME##_MIDDLE, NAME##_##OTHER                                       \
    }

static const Tiles grounds[] = {[DESCENT_ROOTS] = TILES(SPRITE_DOWNWARD_ROOTS_GROUND, MIDDLE_2),
                                [DESCENT_CRYSTAL] = TILES(SPRITE_DOWNWARD_CRYSTAL_GROUND, MIDDLE_2),
                                [DESCENT_FORGE] = TILES(SPRITE_DOWNWARD_FORGE_GROUND, MIDDLE)};
static const Tiles ice = TILES(SPRITE_DOWNWARD_STAGE_ICE, MIDDLE),
                   spikes = TILES(SPRITE_DOWNWARD_STAGE_SPIKES, MIDDLE);

#define WATER RGB(0x2CA8F0)

static Cells rows_in_sight(int margin)
{
    Rect view = draw_visible();
    return (Cells){.top = (int)(view.y / CELL) - 1, .bottom = (int)(rect_bottom(view) / CELL) + margin};
}

static void draw_tile(const Descent *game, int32_t row, int lane, const Tiles *tiles, Vec at)
{
    DescentCell cell = descent_cell(game, row, lane);
    bool joins_left = lane == 0 || descent_cell(game, row, lane - 1) == cell;
    bool joins_right = lane == DESCENT_LANES - 1 || descent_cell(game, row, lane + 1) == cell;
    Sprite middle = noise(row, lane) < 0.3F ? tiles->other_middle : tiles->middle;
    DRAW_SPRITE(joins_left ? (joins_right ? middle : tiles->right) : (joins_right ? tiles->left : tiles->one), at);
}

/* Drawn whole from its left end. It trembles while it holds, then turns right over. */
static void draw_plank(const Scene *scene, int32_t row, int lane, Vec at)
{
    const Descent *game = scene->state;
    DescentCell cell = descent_cell(game, row, lane);
    if (descent_cell(game, row, lane - 1) == cell)
        return;
    int length = 1;
    while (descent_cell(game, row, lane + length) == cell)
        length++;
    float left = (float)descent_row(game, row)->timers[lane];
    float angle = cell == DESCENT_FLIPPED_PLANK ? TURN * ease_out(1 - (left - scene->blend) / DOWNWARD_FLIP_TICKS)
                  : left > 0                    ? 0.045F * wave(scene->seconds * 11)
                                                : 0;
    DRAW_SPRITE(SPRITE_DOWNWARD_PLATFORM_FLIPPING, vec_move(at, (float)(length - 1) * CELL / 2, -11),
                .stretch = {(float)length * CELL / 120, 1}, .angle = angle);
}

void descent_draw_flame(const Scene *scene, Vec from, float angle, int cells)
{
    Vec flicker = {(int)(scene->seconds * 14) % 2 == 0 ? 0.95F : -0.95F, 1};
    for (int i = 1; i <= cells; i++)
        DRAW_SPRITE(i == cells ? SPRITE_DOWNWARD_STAGE_LAVA_JET_TIP : SPRITE_DOWNWARD_STAGE_LAVA_JET,
                    vec_toward(from, angle, (float)i * CELL), .stretch = flicker, .angle = angle);
}

/* Sparks run along its whole reach through the tell, since the nozzle may still be out of sight. */
static void draw_jet(const Scene *scene, const DescentRow *row, int lane, Vec at)
{
    const Descent *game = scene->state;
    DescentCell cell = row->cells[lane];
    float angle = cell == DESCENT_JET_UP ? 0 : cell == DESCENT_JET_LEFT ? -TURN / 4 : TURN / 4;
    int reach = row->spans[lane].to - row->spans[lane].from;
    int32_t wait = descent_ticks_to_flame(game, game->ticks, row->offbeat);
    if (wait <= 0)
        descent_draw_flame(scene, vec_toward(at, angle, -4), angle, reach);
    float heat = ramp((float)wait, DESCENT_JET_TELL_TICKS + 8, 0);
    for (int i = 0; wait > 0 && i < 2 * reach; i++) {
        float along = (float)i + fmodf(scene->seconds * (heat > 0 ? 8 : 1), 1);
        DRAW_SPRITE(heat > 0 ? SPRITE_SPARK : SPRITE_DOT, vec_toward(at, angle, (along + 1) * CELL / 2),
                    0.3F + 0.35F * heat, .tint = colour_fade(RGB(0xFFB060), 0.45F + heat));
    }
    DRAW_SPRITE(heat > 0 ? SPRITE_DOWNWARD_STAGE_LAVA_NOZZLE_HOT : SPRITE_DOWNWARD_STAGE_LAVA_NOZZLE, at,
                .angle = angle);
}

static void draw_fan(const Scene *scene, int reach, Vec at)
{
    float rise = fmodf(scene->seconds * 2.5F, 1), height = (float)reach * CELL;
    shape_gradient((Rect){at.x - CELL / 2, at.y - CELL / 2 - height, CELL, height}, colour_fade(WHITE, 0.04F),
                   colour_fade(RGB(0xC8F0FF), 0.24F));
    for (int i = 0; i < reach; i++)
        DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_UPDRAUGHT, vec_move(at, 0, -((float)i + rise + 0.3F) * CELL),
                    .tint = colour_fade(WHITE, i == reach - 1 ? 1 - rise : 1));
    DRAW_SPRITE(descent_frame(scene, SPRITE_DOWNWARD_STAGE_FAN_1, SPRITE_DOWNWARD_STAGE_FAN_2, 16), at);
}

static void draw_belt(const Scene *scene, float way, Vec at)
{
    DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_BELT, at, .stretch = {way, 1});
    DRAW_SPRITE(SPRITE_DOT, vec_move(at, way * CELL * (fmodf(scene->seconds * 3, 1) - 0.5F), -17),
                .stretch = {0.7F, 0.25F}, .tint = COLOUR_INK);
}

static void draw_lava(const Scene *scene, int32_t row, int lane, Vec at)
{
    if (descent_cell(scene->state, row - 1, lane) == DESCENT_LAVA) {
        float swell = fmodf(scene->seconds * 0.6F + noise(row, lane), 1);
        shape_rect(rect_around(at, CELL + 1, CELL + 2), RGB(0xE8402C));
        DRAW_SPRITE(SPRITE_DOT, vec_move(at, 20 * noise(lane, row) - 10, 10 - 20 * swell), 0.3F + 0.6F * swell,
                    .tint = colour_fade(RGB(0xFFC050), wave(swell / 2)));
        return;
    }
    DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_LAVA_SURFACE,
                vec_move(at, 0, 1.5F * wave(scene->seconds + (float)lane * 0.2F)));
}

static void draw_block(const Scene *scene, int32_t index, int lane)
{
    const Descent *game = scene->state;
    const DescentRow *row = descent_row(game, index);
    DescentCell cell = row->cells[lane];
    Vec at = descent_vec(descent_centre(index, lane));
    Vec shaken = vec_move(at, row->timers[lane] > 0 ? 1.5F * wave(scene->seconds * 14 + (float)lane * 0.3F) : 0, 0);
    switch (cell) {
    case DESCENT_SPIKES: draw_tile(game, index, lane, &spikes, at); break;
    case DESCENT_ICE: draw_tile(game, index, lane, &ice, at); break;
    case DESCENT_BELT_LEFT:
    case DESCENT_BELT_RIGHT: draw_belt(scene, cell == DESCENT_BELT_LEFT ? -1 : 1, at); break;
    case DESCENT_SPRING: DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_SPRING, at); break;
    case DESCENT_PLANK:
    case DESCENT_FLIPPED_PLANK: draw_plank(scene, index, lane, at); break;
    case DESCENT_CRUMBLY:
        DRAW_SPRITE(row->timers[lane] > 0 ? SPRITE_DOWNWARD_STAGE_CRUMBLY_CRACKED : SPRITE_DOWNWARD_STAGE_CRUMBLY,
                    shaken);
        break;
    case DESCENT_TNT: DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_TNT, at); break;
    case DESCENT_LIT_TNT:
        shape_ring(at, (float)game->level.blast * 2 / 3, 2.5F, colour_fade(COLOUR_DANGER, 0.8F));
        /* fall through */
    case DESCENT_PRIMED_TNT: DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_TNT_LIT, shaken); break;
    case DESCENT_FAN: draw_fan(scene, row->spans[lane].to, at); break;
    case DESCENT_JET_UP:
    case DESCENT_JET_LEFT:
    case DESCENT_JET_RIGHT: draw_jet(scene, row, lane, at); break;
    case DESCENT_LAVA: draw_lava(scene, index, lane, at); break;
    case DESCENT_PIT: DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_PIT, at); break;
    default: break;
    }
}

static void draw_water(const Scene *scene, int32_t row)
{
    float y = (float)row * CELL, flow = fmodf(scene->seconds * 0.6F, 1);
    if (descent_row(scene->state, row - 1)->flooded) {
        shape_rect((Rect){0, y, DOWNWARD_WIDTH, CELL}, colour_fade(WATER, 0.4F));
        float rise = fmodf(scene->seconds * 0.5F + noise(row, 1), 1);
        DRAW_SPRITE(SPRITE_RING, {DOWNWARD_WIDTH * noise(row, 2), y + CELL * (1 - 2 * rise)}, 0.1F,
                    .tint = colour_fade(WHITE, 0.6F * wave(rise / 2)));
        return;
    }
    for (int lane = -1; lane < DESCENT_LANES; lane++)
        DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_WATER_SURFACE, {((float)lane + 0.5F + flow) * CELL, y + CELL / 2});
}

/* What waits at the bottom. */
static void draw_hoard(const Scene *scene, float y)
{
    draw_push();
    draw_clip((Rect){0, y - 170, DOWNWARD_WIDTH, 170});
    sprite_glow((Vec){DOWNWARD_WIDTH / 2.0F, y}, 170,
                colour_fade(COLOUR_STAR, 0.4F + 0.05F * wave(scene->seconds)));
    draw_pop();
    DRAW_SPRITE(SPRITE_DOWNWARD_CART, {350, y - 30});
    DRAW_SPRITE(SPRITE_DOWNWARD_CRYSTALS, {60, y - 28}, .tint = COLOUR_STAR);
    shape_gradient((Rect){0, y + 14, DOWNWARD_WIDTH, 170}, RGB(0x3A2C48), COLOUR_INK);
    for (int i = 0; i < DOWNWARD_WIDTH / 10; i++)
        shape_rect((Rect){(float)i * 10, y + 44 + (float)(i % 2) * 10, 10, 10}, COLOUR_TEXT);
}

/* The ground is on its world's sheet, so drawing all of it first saves a draw call at each other block. */
static void draw_ground(const Scene *scene, int32_t row)
{
    for (int lane = 0; lane < DESCENT_LANES; lane++) {
        DescentCell cell = descent_cell(scene->state, row, lane);
        if (cell == DESCENT_GROUND || cell == DESCENT_FLOOR)
            draw_tile(scene->state, row, lane, &grounds[descent_world(scene->world)],
                      descent_vec(descent_centre(row, lane)));
    }
}

void descent_draw_blocks(const Scene *scene)
{
    const Descent *game = scene->state;
    Cells rows = rows_in_sight(4); /* what blows or burns upward is seen before its source */
    draw_push();
    draw_clip(rect_move(draw_visible(), 0, CELL / 2)); /* the ceiling hides what is above */
    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        if (descent_row(game, row)->flooded)
            draw_water(scene, row);
    }
    draw_pop();
    if (game->floor_row > 0 && game->floor_row <= rows.bottom)
        draw_hoard(scene, (float)game->floor_row * CELL);
    for (int32_t row = rows.top; row <= rows.bottom; row++)
        draw_ground(scene, row);
    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++)
            draw_block(scene, row, lane);
    }
}

static void draw_thing(const Scene *scene, int32_t row, int lane)
{
    const Descent *game = scene->state;
    Point was = descent_thing_at(game, row, lane, int_max(game->ticks - 1, 0));
    Point now = descent_thing_at(game, row, lane, game->ticks);
    Vec at = descent_place(scene, was, now), facing = {now.x < was.x ? -1 : 1, 1};
    float own_seconds = scene->seconds + noise(row, lane);
    Vec bobbing = vec_move(at, 0, 2.5F * wave(own_seconds));
    bool flaps = (int)(own_seconds * 7) % 2 == 0, steps = (int)(own_seconds * 4) % 2 == 0;
    switch (descent_cell(game, row, lane)) {
    case DESCENT_GEM:
        if (!descent_row(game, row)->flooded)
            sprite_glow(bobbing, 21, colour_fade(DESCENT_GEM_PINK, 0.5F));
        DRAW_SPRITE(SPRITE_DOWNWARD_GEM, bobbing);
        break;
    case DESCENT_HEART:
        sprite_glow(bobbing, 34, colour_fade(WHITE, 0.5F));
        sprite_fit(SPRITE_HEART, rect_around(bobbing, 34, 34), WHITE);
        break;
    case DESCENT_BAT:
    case DESCENT_FLIER:
        DRAW_SPRITE(flaps ? SPRITE_DOWNWARD_STAGE_BAT_1 : SPRITE_DOWNWARD_STAGE_BAT_2, bobbing, .stretch = facing,
                    .angle = now.x == was.x ? 0 : facing.x * 0.18F);
        break;
    case DESCENT_SLIME:
        DRAW_SPRITE(steps ? SPRITE_DOWNWARD_STAGE_SLIME_1 : SPRITE_DOWNWARD_STAGE_SLIME_2, vec_move(at, 0, 2),
                    .stretch = facing);
        break;
    case DESCENT_BEETLE:
        DRAW_SPRITE(steps ? SPRITE_DOWNWARD_STAGE_BEETLE_1 : SPRITE_DOWNWARD_STAGE_BEETLE_2, vec_move(at, 0, -1),
                    .stretch = facing);
        break;
    default:
        DRAW_SPRITE(SPRITE_DOWNWARD_STAGE_URCHIN, bobbing, 0.92F, .angle = (at.x - (float)lane * CELL - 20) / 22);
    }
}

static void draw_things(const Scene *scene, bool gems)
{
    Cells rows = rows_in_sight(0);
    for (int32_t row = rows.top; row <= rows.bottom; row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            if (descent_has_lane(descent_row(scene->state, row)->things, lane) &&
                (descent_cell(scene->state, row, lane) == DESCENT_GEM) == gems)
                draw_thing(scene, row, lane);
        }
    }
}

/* Gems and creatures are on different sheets, so each kind is drawn in one go. */
void descent_draw_things(const Scene *scene)
{
    draw_things(scene, true);
    draw_things(scene, false);
}
