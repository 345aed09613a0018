#include "games/aliens/view.h"

#include "engine/effects.h"
#include "engine/weather.h"
#include "games/aliens/art.h"
#include "games/aliens/backdrops.h"
#include "games/aliens/boss_view.h"
#include "games/aliens/city.h"
#include "games/aliens/craft_view.h"
#include "games/aliens/people_view.h"
#include "ui/widgets.h"

enum { TRAIL_POINTS = 5, SIGHT_POINTS = 10, SIGHT_TOP = 60 };

static const Sprite pickup_sprites[ALIENS_BOMB] = {SPRITE_ALIENS_PICKUP_SPREAD, SPRITE_ALIENS_PICKUP_RAPID,
                                                   SPRITE_ALIENS_PICKUP_SHIELD, SPRITE_ALIENS_PICKUP_REPAIR};

static void draw_missile(const Scene *scene, const AliensMissile *missile)
{
    Vec at = vec_move(aliens_flight_place(scene, missile->at, missile->velocity), 0, 14),
        way = from_point(missile->velocity), trail[TRAIL_POINTS];
    float trail_ticks = clamp((ALIENS_LAUNCHER_Y - 30 - at.y) / -way.y, 0, 9), push = from_fixed(missile->push);
    for (int i = 0; i < TRAIL_POINTS; i++) {
        float ago = trail_ticks * (float)i / (TRAIL_POINTS - 1);
        trail[i] = vec_move(vec_sub(at, vec_scale(way, ago)), push * ago * ago / 2, 0);
    }
    shape_trail(trail, TRAIL_POINTS, 9, colour_fade(RGB(0xE8E4FF), 0.5F));
    sprite_glow(vec_move(at, 0, 16), 22, colour_fade(RGB(0xFF9A3C), 0.7F));
    DRAW_SPRITE(SPRITE_ALIENS_MISSILE, at, 0.58F, .angle = vec_angle(way));
}

static void draw_drop(const Scene *scene, const AliensDrop *drop)
{
    Vec at = aliens_flight_place(scene, drop->at, drop->velocity);
    bool hurts = aliens_drop_hurts(drop);
    sprite_glow(at, hurts ? 24 : 36, colour_fade(hurts ? COLOUR_DANGER : WHITE, 0.55F));
    if (drop->kind == ALIENS_BOMB)
        DRAW_SPRITE(SPRITE_ALIENS_PLASMA, at, .angle = vec_angle(from_point(drop->velocity)) + TURN / 2);
    else if (drop->kind == ALIENS_SPARK)
        DRAW_SPRITE(SPRITE_ALIENS_SERPENT_SPARK, at, 0.7F, .angle = scene->seconds * 5);
    else if (drop->kind == ALIENS_WRECKAGE)
        DRAW_SPRITE(SPRITE_ALIENS_SERPENT_SEGMENT_DAMAGED, at, 0.6F, .angle = scene->seconds * 4);
    else
        DRAW_SPRITE(pickup_sprites[drop->kind], at, 0.9F, .angle = 0.2F * wave(scene->seconds));
}

static void draw_flying_things(const Scene *scene)
{
    const Aliens *game = scene->state;
    for (const AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++) {
        if (missile->serial != 0)
            draw_missile(scene, missile);
    }
    for (const AliensDrop *drop = game->drops; drop < game->drops + ALIENS_DROP_SLOTS; drop++) {
        if (drop->serial != 0)
            draw_drop(scene, drop);
    }
}

static void draw_powers(const Aliens *game)
{
    Vec at = {22, ALIENS_LOW_Y - 30};
    for (int i = 0; i < ALIENS_POWERS; i++) {
        if (game->power_ticks[i] == 0)
            continue;
        DRAW_SPRITE(pickup_sprites[i], at, 0.66F);
        shape_arc((Arc){at, 18, 0,
                        TURN * (float)game->power_ticks[i] / (float)ticks_from_seconds(game->level.power_time)},
                  3, WHITE);
        at.y -= 44;
    }
}

/* The way that a missile would take, which the wind bends. */
static void draw_sight_line(const Aliens *game, float x, Colour colour)
{
    Vec points[SIGHT_POINTS];
    float step = from_fixed(per_tick(game->level.missile_speed)), push = from_fixed(aliens_wind_push(game));
    for (int i = 0; i < SIGHT_POINTS; i++) {
        float rise = (ALIENS_MUZZLE_Y - SIGHT_TOP) * (float)i / (SIGHT_POINTS - 1), ticks = rise / step;
        points[i] = (Vec){x + push * ticks * (ticks + 1) / 2, ALIENS_MUZZLE_Y - rise};
    }
    if (game->level.wind > 0)
        shape_path(points, SIGHT_POINTS, 1.6F, colour_fade(colour, 0.4F));
    else
        shape_trail(points, SIGHT_POINTS, 2.5F, colour_fade(colour, 0.35F));
}

/* It rides under the launcher, where the player's eyes are. */
static void draw_magazine(const Aliens *game, const AliensLauncher *launcher, float x)
{
    int32_t size = game->level.magazine;
    Rect row = rect_around((Vec){x, ALIENS_STREET_Y + 10}, 10 * (float)size, 7);
    shape_round(rect_inset(row, -3, -3), 6, colour_fade(COLOUR_INK, 0.8F));
    for (int i = 0; i < size; i++) {
        Rect cell = rect_column(row, i, size, 2.5F);
        shape_round(cell, 3, i < launcher->loaded ? WHITE : COLOUR_EDGE);
        cell.w *= (float)launcher->reload_ticks / (float)ticks_from_seconds(game->level.reload);
        if (i == launcher->loaded && launcher->missed > 0)
            shape_rect(cell, COLOUR_STAR);
    }
}

static void draw_shield(const Scene *scene, const AliensLauncher *launcher, Vec at)
{
    const Aliens *game = scene->state;
    float strength = ramp((float)game->power_ticks[ALIENS_SHIELD], 0, 60) *
                     (0.7F + 0.3F * scene_afterglow(scene, launcher->hurt_tick, 14));
    Arc dome = {vec_move(at, 0, 12), 58, -TURN * 0.27F, TURN * 0.27F};
    shape_sector(dome, 30, colour_fade(ALIENS_SHIELD_COLOUR, 0),
                 colour_fade(ALIENS_SHIELD_COLOUR, 0.45F * strength));
    shape_arc(dome, 2.5F, colour_fade(WHITE, strength));
}

static void draw_launcher(const Scene *scene, int player)
{
    static const struct {
        Sprite base, pod;
        Colour colour;
    } looks[RUN_PLAYERS_MAX] = {
        {SPRITE_ALIENS_LAUNCHER_BASE, SPRITE_ALIENS_LAUNCHER_POD, ALIENS_ACCENT},
        {SPRITE_ALIENS_STAGE_LAUNCHER2_BASE, SPRITE_ALIENS_STAGE_LAUNCHER2_POD, ALIENS_SHIELD_COLOUR}};
    const Aliens *game = scene->state, *before = scene->before;
    const AliensLauncher *launcher = &game->launchers[player];
    float step = from_fixed(launcher->x - before->launchers[player].x),
          recoil = scene_afterglow(scene, launcher->fired_tick, 9);
    /* Not blended: the launcher is the player's hand, and must not lag it. */
    Vec at = {from_fixed(launcher->x), ALIENS_LAUNCHER_Y + 12};
    bool is_shielded = game->power_ticks[ALIENS_SHIELD] > 0;
    Colour tint =
        colour_mix(WHITE, RGB(0xFF7080), is_shielded ? 0 : scene_afterglow(scene, launcher->hurt_tick, 18));
    draw_sight_line(game, at.x, looks[player].colour);
    if (launcher->cover_ticks > 0) { /* the partner's ×2, which fades as it runs out */
        Colour colour = colour_fade(looks[1 - player].colour, ramp((float)launcher->cover_ticks, 0, 20));
        DRAW_TEXT("×2", rect_around(vec_move(at, 26, -30), 30, 18), 14, colour, ALIGN_CENTRE, .bold = true,
                  .outline = colour_fade(COLOUR_INK, ramp((float)launcher->cover_ticks, 0, 20)), .fixed = true);
    }
    DRAW_SPRITE(looks[player].base, vec_move(at, 2, 1.5F * recoil), 0.6F, .tint = tint);
    DRAW_SPRITE(looks[player].pod, vec_move(at, 0, -13 + 5 * recoil), 0.58F, {1 + 0.15F * recoil, 1},
                clamp(-step * 0.015F, -0.2F, 0.2F), tint);
    if (game->level.magazine > 0)
        draw_magazine(game, launcher, at.x);
    if (is_shielded)
        draw_shield(scene, launcher, at);
}

static void draw_marks(const Aliens *game)
{
    Colour faint = colour_fade(ALIENS_ACCENT, 0.3F);
    for (int side = 0; side < 2; side++) {
        float x = (float)side * ALIENS_WIDTH, inward = side == 0 ? 20 : -20;
        shape_path((const Vec[]){{x, 22}, {x, 2}, {x + inward, 2}}, 3, 2, faint);
        shape_gradient((Rect){x - 0.5F, 22, 1, ALIENS_STREET_Y - 22}, colour_fade(faint, 0.3F), faint);
    }
    if (game->level.low_bonus == 1)
        return;
    for (int x = 4; x < ALIENS_WIDTH; x += 20)
        shape_rect((Rect){(float)x, ALIENS_LOW_Y, 10, 1.5F}, colour_fade(COLOUR_STAR, 0.55F));
    DRAW_TEXT(label("×%d", game->level.low_bonus).text, ((Rect){ALIENS_WIDTH - 60, ALIENS_LOW_Y + 4, 54, 20}), 17,
              COLOUR_STAR, ALIGN_RIGHT, .bold = true);
}

static void draw_invaders(const Scene *scene)
{
    const Aliens *game = scene->state;
    for (int i = 0; i < game->landings; i++)
        DRAW_SPRITE(SPRITE_ALIENS_WALKER,
                    {240 + 220 * wave(scene->seconds * 0.03F + noise(i, 1)),
                     ALIENS_STREET_Y - 18 - 3 * fabsf(wave(scene->seconds + noise(i, 2)))},
                    0.7F);
}

static void draw_searchlights(const Aliens *game)
{
    enum { EDGE_STRIPS = 8, STRIP_WIDTH = 4 }; /* over which the beam fades, as the craft in it do */
    const Colour light = RGB(0xFFF0C0);
    float half = greater((float)game->level.searchlight / 2 - 8, 0);
    for (int player = 0; player < game->player_count && game->level.searchlight > 0; player++) {
        float x = from_fixed(game->launchers[player].x);
        for (int i = -EDGE_STRIPS; i <= EDGE_STRIPS; i++) {
            float left = (i > 0 ? half - STRIP_WIDTH : -half) + (float)(i * STRIP_WIDTH);
            shape_gradient((Rect){x + left, 0, i == 0 ? 2 * half : STRIP_WIDTH, ALIENS_GROUND},
                           colour_fade(light, 0),
                           colour_fade(light, 0.3F * ramp(fabsf((float)i), EDGE_STRIPS + 1, 0)));
        }
    }
}

static void prefetch(const Aliens *game)
{
    if (game->is_stage)
        sprite_prefetch(SPRITE_ALIENS_STAGE_WARDEN);
    for (AliensBossKind kind = ALIENS_HARVESTER; kind < ALIENS_BOSS_COUNT; kind++) {
        if ((game->bosses_in_stage >> kind & 1) != 0)
            aliens_prefetch_boss(kind);
    }
}

void aliens_draw(const Scene *scene)
{
    const Aliens *game = scene->state;
    prefetch(game);
    draw_push();
    draw_shade(game->level.searchlight > 0 ? NIGHT_BACKDROP_SHADE : 0);
    if (scene->world >= ALIENS_FARM && scene->world <= ALIENS_MOON)
        aliens_draw_backdrop(scene);
    else
        aliens_draw_city(scene->scenery, scene->seconds);
    draw_pop();
    scenery_recede();
    draw_searchlights(game);
    aliens_draw_wind(scene);
    draw_marks(game);
    draw_invaders(scene);
    if (game->mother.came)
        aliens_draw_mother(scene);
    aliens_draw_boss(scene);
    aliens_draw_craft(scene);
    aliens_draw_people(scene);
    aliens_draw_boss_warnings(scene);
    draw_flying_things(scene);
    for (int player = 0; player < game->player_count && game->energy > 0; player++)
        draw_launcher(scene, player);
    draw_powers(game);
    effects_draw();
}
