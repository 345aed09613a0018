/* Draws Turret's field: the gun, its shots and the enemies. Everything moves by the state alone. */
#include "games/turret/view.h"

#include "engine/effects.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/waves.h"
#include "ui/widgets.h"

const TurretLook turret_looks[TURRET_KIND_COUNT] = {
    [TURRET_CRAWLER] = {SPRITE_TURRET_CRAWLER, SPRITE_TURRET_CRAWLER_STEP, 0.95F, RGB(0xFF6A5C)},
    [TURRET_DART] = {SPRITE_TURRET_DART, SPRITE_TURRET_DART_STEP, 0.9F, RGB(0x5FD0FF)},
    [TURRET_TANK] = {SPRITE_TURRET_TANK, SPRITE_TURRET_TANK_STEP, 0.95F, RGB(0x9AA5DC)},
    [TURRET_SPLITTER] = {SPRITE_TURRET_SPLITTER, SPRITE_TURRET_SPLITTER_STEP, 0.95F, RGB(0x8BE552)},
    [TURRET_SHIELDED] = {SPRITE_TURRET_SHIELDED, SPRITE_TURRET_SHIELDED_STEP, 0.9F, RGB(0xA783FF)},
    [TURRET_SPLITLING] = {SPRITE_TURRET_SPLITLING, SPRITE_TURRET_SPLITLING_STEP, 1, RGB(0x8BE552)},
    [TURRET_KING] = {SPRITE_TURRET_BOSS, SPRITE_TURRET_BOSS_STEP, 0.9F, RGB(0xF0406C)},
    [TURRET_QUEEN] = {SPRITE_TURRET_QUEEN, SPRITE_TURRET_QUEEN_STEP, 0.9F, RGB(0xC07BFF)},
};

static const float STORM_EDGE = 30; /* beyond sight, where a sandstorm is at its thickest */
static const Vec ORIGIN = {0, 0};
static const Colour SHIELD_BLUE = RGB(0x6FE0FF), SHOT_GOLD = RGB(0xFFC85A);

/* An enemy as this frame shows it. */
typedef struct {
    const TurretEnemy *enemy;
    Vec at;
    float heading, opacity;
    float hurt; /* from 1 at a hit to 0 */
} Figure;

static float turn_between(const Scene *scene, Angle before, Angle now)
{
    return from_angle(before) + from_angle(now - before) * scene->blend;
}

static int gather_figures(const Scene *scene, Figure figures[TURRET_ENEMIES_MAX])
{
    const Turret *game = scene->state, *before = scene->before;
    int count = 0;
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++) {
        const TurretEnemy *enemy = &game->enemies[i];
        const TurretEnemy *was = before->enemies[i].serial == enemy->serial ? &before->enemies[i] : enemy;
        if (!turret_sees(game, enemy))
            continue;
        Vec at = scene_place(scene, was->at, enemy->at);
        float opacity = ramp(greater(fabsf(at.x), fabsf(at.y)), TURRET_RIM + 56, TURRET_RIM + 16) *
                        (game->sight > 0 ? ramp(from_fixed(game->sight) - vec_length(at), -4, 14) : 1);
        figures[count++] = (Figure){enemy, at, turn_between(scene, was->heading, enemy->heading), opacity,
                                    scene_afterglow(scene, enemy->hit_tick, 7)};
    }
    return count;
}

static Placement place_figure(const Figure *figure)
{
    const TurretEnemy *enemy = figure->enemy;
    const TurretLook *look = &turret_looks[enemy->kind];
    float strides = (float)enemy->age / TICKS_PER_SECOND * clamp(from_fixed(enemy->speed) / 11, 2, 7);
    float shiver = enemy->move == TURRET_WINDING_UP ? 3 * wave((float)enemy->age * 0.21F) : 0;
    return (Placement){wave(strides) > 0 && enemy->move != TURRET_STUNNED ? look->step : look->sprite,
                       vec_move(vec_toward(figure->at, figure->heading, -4 * figure->hurt), shiver, 0),
                       look->scale,
                       {1 + 0.14F * figure->hurt, 1 - 0.1F * figure->hurt},
                       figure->heading + 0.05F * wave(strides),
                       colour_fade(WHITE, figure->opacity)};
}

static void draw_bodies(const Figure *figures, int count)
{
    for (int i = 0; i < count; i++) {
        Placement shadow = place_figure(&figures[i]);
        shadow.at = vec_add(shadow.at, figures[i].enemy->kind == TURRET_DART ? (Vec){7, 11} : (Vec){4, 6});
        shadow.tint = colour_fade(COLOUR_INK, 0.28F * figures[i].opacity);
        sprite_draw(&shadow);
    }
    for (int i = 0; i < count; i++) {
        const Figure *figure = &figures[i];
        if (figure->enemy->kind == TURRET_DART)
            shape_trail((const Vec[]){figure->at, vec_toward(figure->at, figure->heading, -90)}, 2, 14,
                        colour_fade(RGB(0xBFEFFF), 0.5F * figure->opacity));
        Placement body = place_figure(figure);
        sprite_draw(&body);
    }
    draw_blend(BLEND_ADD);
    for (int i = 0; i < count; i++) {
        Placement flash = place_figure(&figures[i]);
        flash.tint = colour_fade(WHITE, figures[i].hurt * (turret_is_boss(figures[i].enemy->kind) ? 0.25F : 0.8F));
        if (figures[i].hurt > 0)
            sprite_draw(&flash);
    }
    draw_blend(BLEND_NORMAL);
}

static void draw_shield(const Scene *scene, const Figure *figure)
{
    const Turret *game = scene->state;
    float half = from_fixed(game->level.shield_arc) / 720 * TURN, middle = from_angle(figure->enemy->shield);
    float struck = scene_afterglow(scene, figure->enemy->block_tick, 10);
    Arc arc = {figure->at, from_fixed(turret_radius(figure->enemy->kind)) + 11, middle - half, middle + half};
    shape_ring(arc.centre, arc.radius, 1.2F, colour_fade(SHIELD_BLUE, 0.4F));
    shape_sector(arc, arc.radius - 18, colour_fade(SHIELD_BLUE, 0), colour_fade(SHIELD_BLUE, 0.5F));
    shape_arc(arc, 7 + 3 * struck, colour_mix(SHIELD_BLUE, WHITE, struck));
    shape_arc(arc, 2.5F, WHITE);
}

static void draw_health(Vec at, float width, const TurretEnemy *enemy)
{
    Rect bar = rect_around(at, width, width > 60 ? 11 : 7);
    shape_round(rect_inset(bar, -1.5F, -1.5F), 8, COLOUR_INK);
    meter_draw(bar, (float)enemy->health / (float)enemy->full_health, COLOUR_DANGER);
}

static void draw_boss_signs(const Scene *scene, const Figure *figure)
{
    const Turret *game = scene->state;
    const TurretEnemy *boss = figure->enemy;
    if (boss->move == TURRET_WINDING_UP || boss->move == TURRET_CHARGING) {
        float broken = (float)boss->charge_hits / (float)int_max(game->level.boss_stagger, 1);
        shape_ring(figure->at, 84, 7, colour_fade(COLOUR_DANGER, 0.55F));
        shape_arc((Arc){figure->at, 84, 0, TURN * clamp(broken, 0.01F, 1)}, 7, COLOUR_STAR);
    }
    for (int i = 0; i < 4 && boss->move == TURRET_STUNNED; i++)
        DRAW_SPRITE(SPRITE_STAR, vec_toward(figure->at, scene->seconds * 4 + (float)i * TURN / 4, 44), 0.34F);
    Vec bar = {clamp(figure->at.x, -240, 240), greater(figure->at.y - 100, -292)};
    draw_health(bar, 130, boss);
    DRAW_TEXT(tr_named("turret.kind.%s", turret_kind_names[boss->kind]),
              rect_around(vec_move(bar, 0, -17), 240, 20), 15, WHITE, ALIGN_CENTRE, .bold = true, .caps = true,
              .outline = COLOUR_INK);
}

static void draw_signs(const Scene *scene, const Figure *figure)
{
    const TurretEnemy *enemy = figure->enemy;
    draw_push();
    draw_fade(figure->opacity);
    if (enemy->shielded)
        draw_shield(scene, figure);
    if (turret_is_boss(enemy->kind))
        draw_boss_signs(scene, figure);
    else if (enemy->health < enemy->full_health)
        draw_health(vec_move(figure->at, 0, -from_fixed(turret_radius(enemy->kind)) - 18), 42, enemy);
    draw_pop();
}

/* The lane that a boss is about to charge down. */
static void draw_charge_lane(const Scene *scene, const Figure *figure)
{
    if (figure->enemy->move != TURRET_WINDING_UP)
        return;
    shape_line(figure->at, ORIGIN, 76, colour_fade(COLOUR_DANGER, 0.2F));
    for (int i = 0; i < 5; i++) {
        float along = fmodf(scene->seconds * 0.7F + (float)i / 5, 1);
        DRAW_SPRITE(SPRITE_CHEVRON, vec_mix(figure->at, ORIGIN, along), 1.3F,
                    .angle = vec_angle(figure->at) + TURN / 4, .tint = colour_fade(COLOUR_DANGER, wave(along / 2)));
    }
}

static void draw_markers(const Scene *scene)
{
    const Turret *game = scene->state;
    for (int i = 0; i < game->arrival_count; i++) {
        const TurretArrival *arrival = &game->arrivals[i];
        if (!turret_marked(game, arrival))
            continue;
        float left = (float)(arrival->tick - game->ticks) / TICKS_PER_SECOND,
              bearing = from_angle(arrival->bearing);
        float size = ease_pop(ramp(from_fixed(game->level.warning) - left, 0, 0.25F)) *
                     (turret_is_boss(arrival->kind) ? 1.7F : 1);
        Vec at = vec_toward(ORIGIN, bearing, TURRET_RIM - 16 - 3 * wave(left * 2));
        shape_disc(at, 15 * size, COLOUR_INK);
        shape_disc(at, 12.5F * size, COLOUR_DANGER);
        DRAW_SPRITE(SPRITE_CHEVRON, at, 0.62F * size, .angle = bearing + TURN / 4);
    }
}

void turret_draw_sight(const TurretGun *gun, float facing, float range, float opacity)
{
    for (int dash = TURRET_MUZZLE + 20; (float)dash < range - 8; dash += 18)
        shape_line(vec_toward(ORIGIN, facing, (float)dash), vec_toward(ORIGIN, facing, (float)dash + 8), 2,
                   colour_fade(WHITE, opacity));
    if (gun->pointing)
        DRAW_SPRITE(SPRITE_CROSSHAIR, vec_toward(ORIGIN, from_angle(gun->target), range - 24), 0.8F,
                    .tint = colour_fade(WHITE, 0.85F));
}

static void draw_aim(const Turret *game, float facing)
{
    float range = from_fixed(game->level.shot_range), cone = from_fixed(game->level.cone) / 360 * TURN;
    float strength = game->gun.pointing || game->gun.keyed ? 1 : 0.55F;
    Arc arc = {ORIGIN, range, facing - cone, facing + cone};
    shape_sector(arc, TURRET_BASE_RADIUS, colour_fade(SHOT_GOLD, 0.34F * strength),
                 colour_fade(SHOT_GOLD, 0.05F * strength));
    shape_arc(arc, 2.5F, colour_fade(SHOT_GOLD, 0.75F * strength));
    for (int side = 0; side < 2; side++)
        shape_trail((const Vec[]){ORIGIN, vec_toward(ORIGIN, side == 0 ? arc.from : arc.to, range * 1.1F)}, 2, 2,
                    colour_fade(SHOT_GOLD, 0.7F * strength));
    turret_draw_sight(&game->gun, facing, range, 0.6F * strength);
}

static void draw_gun(const Scene *scene, float facing)
{
    const Turret *game = scene->state;
    float recoil = scene_afterglow(scene, game->gun.fired_tick, 8),
          flash = scene_afterglow(scene, game->gun.fired_tick, 4);
    Colour tint = game->health == 0
                      ? RGB(0x6A5E78)
                      : colour_mix(WHITE, COLOUR_DANGER, scene_afterglow(scene, game->damaged_tick, 18));
    Sprite barrel = game->gun.barrels > 1 ? SPRITE_TURRET_BARREL : SPRITE_TURRET_BARREL_SINGLE;
    Vec at = vec_toward(ORIGIN, facing, -6 * recoil);
    DRAW_SPRITE(SPRITE_TURRET_BASE, ORIGIN, 0.92F, .tint = tint);
    DRAW_SPRITE(barrel, vec_move(at, 3, 5), 0.92F, .angle = facing, .tint = colour_fade(COLOUR_INK, 0.35F));
    DRAW_SPRITE(barrel, at, 0.92F, .angle = facing, .tint = tint);
    if (flash > 0)
        DRAW_SPRITE(SPRITE_TURRET_MUZZLE, vec_toward(ORIGIN, facing, 74), mix(0.45F, 0.8F, flash), .angle = facing);
}

static void draw_shots(const Scene *scene)
{
    const Turret *game = scene->state, *before = scene->before;
    for (int glowing = 1; glowing >= 0; glowing--) {
        draw_blend(glowing ? BLEND_ADD : BLEND_NORMAL);
        for (int i = 0; i < TURRET_SHOTS_MAX; i++) {
            const TurretShot *shot = &game->shots[i],
                             *was = before->shots[i].serial == shot->serial ? &before->shots[i] : shot;
            if (shot->serial == 0 || shot->distance < FIXED(TURRET_MUZZLE + 8))
                continue;
            Vec at = scene_place(scene, was->at, shot->at);
            /* Shots still in the air when the run ends fade where they are. */
            float opacity = ramp(from_fixed(game->level.shot_range - shot->distance), -6, 20) *
                            scene_afterglow(scene, game->ticks + 1, 8);
            Colour light = colour_fade(game->gun.pierce > 0 ? SHIELD_BLUE : RGB(0xFF9A2C), 0.8F * opacity);
            if (glowing)
                DRAW_SPRITE(SPRITE_GLOW, at, .stretch = {0.55F, 1}, .angle = from_angle(shot->heading),
                            .tint = light);
            else
                DRAW_SPRITE(SPRITE_TURRET_BULLET, at, .angle = from_angle(shot->heading),
                            .tint = colour_fade(WHITE, opacity));
        }
    }
}

/* Beyond this radius a sandstorm never lifts, so there it is part of the ground. 0 for clear air. */
static float storm_from(const Turret *game)
{
    return game->level.sight > 0 ? greater(from_fixed(game->level.sight), TURRET_RIM) + STORM_EDGE : 0;
}

static void draw_sandstorm(const Scene *scene)
{
    const Turret *game = scene->state;
    float sight = from_fixed(game->sight);
    if (game->sight == 0)
        return;
    Colour dust = turret_dust(scene->scenery);
    Arc rim = {ORIGIN, storm_from(game), 0, TURN};
    shape_annulus(rim, greater(sight - 50, 0), sight + STORM_EDGE, colour_fade(dust, 0), dust);
    shape_annulus(rim, sight + STORM_EDGE, rim.radius, dust, dust);
    for (int i = 0; i < 60; i++) {
        float angle = noise(i, 1) * TURN + scene->seconds * mix(0.3F, 0.7F, noise(i, 2));
        DRAW_SPRITE(SPRITE_STREAK, vec_toward(ORIGIN, angle, sight + noise(i, 3) * 300), 1,
                    {mix(1, 2.4F, noise(i, 4)), 0.3F}, angle, colour_fade(RGB(0xFFE6C0), 0.3F));
    }
}

void turret_draw(const Scene *scene)
{
    const Turret *game = scene->state, *before = scene->before;
    float facing = turn_between(scene, before->gun.facing, game->gun.facing);
    Figure figures[TURRET_ENEMIES_MAX];
    int count = gather_figures(scene, figures);

    draw_push();
    draw_move(TURRET_CENTRE);
    turret_draw_terrain(scene->scenery, storm_from(game), scene->seconds);
    if (game->health > 0)
        draw_aim(game, facing);
    for (int i = 0; i < count; i++)
        draw_charge_lane(scene, &figures[i]);
    draw_gun(scene, facing);
    draw_bodies(figures, count);
    draw_shots(scene);
    draw_sandstorm(scene);
    for (int i = 0; i < count; i++)
        draw_signs(scene, &figures[i]);
    draw_markers(scene);
    draw_pop();
    effects_draw();
}
