#include "games/turret/siege/view.h"

#include "engine/effects.h"
#include "engine/weather.h"
#include "games/turret/siege/boss_view.h"
#include "games/turret/siege/bug_view.h"
#include "games/turret/siege/build.h"
#include "games/turret/siege/grounds.h"
#include "games/turret/siege/scoring.h"
#include "games/turret/siege/traces.h"
#include "games/turret/siege/weapons.h"
#include "games/turret/view.h"
#include "ui/widgets.h"

enum { BEAM_TICKS = 14, WAVE_TICKS = 26 };

static const float PAIR_APART = 20, PAIR_ASIDE = 10;
static const Vec ORIGIN = {0, 0};
static const Colour player_colours[RUN_PLAYERS_MAX] = {RGB(0xFFC85A), RGB(0x5FF0E0)};

static float facing_of(const Scene *scene, int player)
{
    const Siege *siege = scene->state, *before = scene->before;
    Angle was = before->gunners[player].gun.facing;
    return from_angle(was) + from_angle(siege->gunners[player].gun.facing - was) * scene->blend;
}

static void draw_aim(const Siege *siege, int player, float facing)
{
    const SiegeGunner *gunner = &siege->gunners[player];
    float range = from_fixed(siege->level.shot_range), cone = from_fixed(siege->level.cone) / 360 * TURN;
    float strength = gunner->gun.pointing || gunner->gun.keyed ? 1 : 0.55F;
    Colour colour = gunner->lock_ticks > 0 ? COLOUR_DANGER : player_colours[player];
    Arc arc = {ORIGIN, range, facing - cone, facing + cone};
    shape_sector(arc, TURRET_BASE_RADIUS, colour_fade(colour, 0.24F * strength), colour_fade(colour, 0.02F));
    shape_arc(arc, 2.5F, colour_fade(colour, 0.7F * strength));
    turret_draw_sight(&gunner->gun, facing, range, 0.5F * strength);
}

/* Heat fills a ring round the base, where the player's eyes are. A pair has half of it each. */
static void draw_heat_ring(const Siege *siege, int player)
{
    const SiegeGunner *gunner = &siege->gunners[player];
    float heat = from_fixed(gunner->heat) / 100, span = TURN / (float)siege->player_count,
          from = (float)player * span;
    if (heat < 0.02F)
        return;
    Arc arc = {ORIGIN, 59, from, from + span * heat};
    shape_arc(arc, 10, COLOUR_INK);
    shape_arc(arc, 6,
              gunner->lock_ticks > 0 ? WHITE
                                     : colour_mix(player_colours[player], COLOUR_DANGER, ramp(heat, 0.4F, 0.85F)));
}

static void draw_gun(const Scene *scene, int player, float facing, Colour tint)
{
    static const struct {
        SiegeUpgrade weapon;
        Sprite sprite;
        Vec from_pivot;
    } attachments[] = {{SIEGE_LIGHTNING, SPRITE_TURRET_STAGE_GUN_LIGHTNING, {-29, -12}},
                       {SIEGE_FROST, SPRITE_TURRET_STAGE_GUN_FROST, {29, -12}},
                       {SIEGE_MORTAR, SPRITE_TURRET_STAGE_GUN_MORTAR, {0, 30}},
                       {SIEGE_RICOCHET, SPRITE_TURRET_STAGE_GUN_RICOCHET, {0, -22}}};
    static const Sprite barrels[RUN_PLAYERS_MAX][2] = {
        {SPRITE_TURRET_BARREL_SINGLE, SPRITE_TURRET_BARREL},
        {SPRITE_TURRET_STAGE_BARREL_P2_SINGLE, SPRITE_TURRET_STAGE_BARREL_P2}};
    const Siege *siege = scene->state;
    const SiegeGunner *gunner = &siege->gunners[player];
    bool is_pair = siege->player_count > 1;
    float scale = is_pair ? 0.72F : 0.92F, flash = scene_afterglow(scene, gunner->gun.fired_tick, 4);
    Vec at = vec_toward(ORIGIN, facing,
                        (is_pair ? PAIR_APART : 0) - 5 * scene_afterglow(scene, gunner->gun.fired_tick, 8));
    if (is_pair) /* side by side when they face the same way */
        at = vec_toward(at, facing + TURN / 4, player == 0 ? -PAIR_ASIDE : PAIR_ASIDE);
    Sprite barrel = barrels[player][gunner->gun.barrels > 1];
    if (gunner->lock_ticks > 0)
        tint = RGB(0xFF8878);
    DRAW_SPRITE(barrel, vec_move(at, 3, 5), scale, .angle = facing, .tint = colour_fade(COLOUR_INK, 0.35F));
    if (siege->ranks[SIEGE_RAILGUN] > 0)
        DRAW_SPRITE(SPRITE_TURRET_STAGE_GUN_RAILGUN, vec_toward(at, facing, 54 * scale), scale, .angle = facing,
                    .tint = tint);
    DRAW_SPRITE(barrel, at, scale, .angle = facing, .tint = tint);
    for (int i = 0; i < COUNT_OF(attachments); i++) {
        Vec offset = vec_scale(attachments[i].from_pivot, scale);
        if (siege->ranks[attachments[i].weapon] > 0)
            DRAW_SPRITE(attachments[i].sprite,
                        vec_toward(vec_toward(at, facing, -offset.y), facing + TURN / 4, offset.x), scale,
                        .angle = facing, .tint = tint);
    }
    if (flash > 0)
        DRAW_SPRITE(SPRITE_TURRET_MUZZLE, vec_toward(ORIGIN, facing, 74), mix(0.4F, 0.62F, flash), .angle = facing);
}

static void draw_turret(const Scene *scene)
{
    const Siege *siege = scene->state;
    Colour tint = siege->health == 0
                      ? RGB(0x6A5E78)
                      : colour_mix(WHITE, COLOUR_DANGER, scene_afterglow(scene, siege->damaged_tick, 18));
    if (siege_wave_is_ready(siege))
        shape_ring(ORIGIN, 90 + 3 * wave(scene->seconds), 3, colour_fade(RGB(0x6FE0FF), 0.85F));
    DRAW_SPRITE(SPRITE_TURRET_BASE, ORIGIN, 0.92F, .tint = tint);
    for (int player = 0; player < siege->player_count; player++)
        draw_heat_ring(siege, player);
    for (int player = 0; player < siege->player_count; player++)
        draw_gun(scene, player, facing_of(scene, player), tint);
}

/* Bullets are on another sheet than the weapons' shots, so the two are drawn apart. */
static void draw_shots(const Scene *scene, bool bullets)
{
    static const Sprite sprites[] = {[SIEGE_BULLET] = SPRITE_TURRET_BULLET,
                                     [SIEGE_SPARK] = SPRITE_TURRET_STAGE_SHOT_LIGHTNING,
                                     [SIEGE_SHARD] = SPRITE_TURRET_STAGE_SHOT_FROST,
                                     [SIEGE_BLADE] = SPRITE_TURRET_STAGE_SHOT_RICOCHET};
    const Siege *siege = scene->state, *before = scene->before;
    float back = before->ticks != siege->ticks && !siege_stands_still(before) ? 1 - scene->blend : 0;
    /* Shots still in the air when the run ends fade where they are. */
    float opacity = scene_afterglow(scene, siege->ticks + 1, 8);
    for (const SiegeShot *shot = siege->shots; shot < siege->shots + SIEGE_SHOTS_MAX; shot++) {
        if (shot->ticks_left == 0 || (shot->kind == SIEGE_BULLET) != bullets)
            continue;
        Vec way = from_point(shot->velocity), at = vec_sub(from_point(shot->at), vec_scale(way, back));
        bool spins = shot->kind == SIEGE_BLADE || shot->kind == SIEGE_SPARK;
        DRAW_SPRITE(sprites[shot->kind], at, .angle = spins ? scene->seconds * 20 : vec_angle(way),
                    .tint = colour_fade(WHITE, opacity * ramp((float)shot->ticks_left, -1, 3)));
    }
}

static void draw_shells(const Scene *scene)
{
    const Siege *siege = scene->state;
    for (const SiegeShell *shell = siege->shells; shell < siege->shells + SIEGE_SHELLS_MAX; shell++) {
        if (shell->ticks_left == 0)
            continue;
        float flown = 1 - (float)shell->ticks_left / SIEGE_SHELL_TICKS, height = wave(flown / 2);
        Vec target = from_point(shell->target);
        DRAW_SPRITE(SPRITE_TURRET_STAGE_MORTAR_MARK, target, (float)siege_weapon(siege, SIEGE_MORTAR).size / 42,
                    .angle = flown, .tint = colour_fade(WHITE, mix(0.4F, 1, flown)));
        DRAW_SPRITE(SPRITE_TURRET_STAGE_SHOT_MORTAR, vec_move(vec_scale(target, flown), 0, -44 * height),
                    0.8F + 0.7F * height, .angle = vec_angle(target));
    }
}

static void draw_beam(const Scene *scene, const SiegeGunner *gunner)
{
    const Siege *siege = scene->state;
    float glow = scene_afterglow(scene, gunner->beam_tick, BEAM_TICKS);
    if (glow <= 0)
        return;
    Vec end = from_point(gunner->beam_end), start = vec_toward(ORIGIN, vec_angle(end), TURRET_MUZZLE + 20);
    Colour colour = siege_has_fusion(siege, SIEGE_THUNDERLANCE) ? RGB(0xC9A0FF) : RGB(0x5CFFB0);
    shape_line(start, end, 2 * (float)siege_weapon(siege, SIEGE_RAILGUN).size, colour_fade(colour, 0.35F * glow));
    shape_line(start, end, 10 * glow, colour_fade(colour, glow));
    shape_line(start, end, 4 * glow, WHITE);
    DRAW_SPRITE(SPRITE_TURRET_STAGE_SHOT_RAILGUN, vec_mix(end, start, glow * 0.8F + 0.1F), .angle = vec_angle(end),
                .tint = colour_fade(WHITE, glow));
}

static void draw_shockwave(const Scene *scene)
{
    const Siege *siege = scene->state;
    float left = scene_afterglow(scene, siege->wave_tick, WAVE_TICKS);
    if (left <= 0)
        return;
    Arc front = {ORIGIN, mix(60, SIEGE_REACH, ease_out(1 - left)), 0, TURN};
    shape_sector(front, front.radius - 50, colour_fade(RGB(0x6FE0FF), 0), colour_fade(RGB(0x6FE0FF), 0.6F * left));
    shape_ring(ORIGIN, front.radius, 5, colour_fade(WHITE, left));
}

static void draw_ground(const Scene *scene)
{
    const TurretLevel *level = &((const Siege *)scene->state)->level;
    float sight = from_fixed(level->sight);
    draw_push();
    draw_shade(sight > 0 ? NIGHT_BACKDROP_SHADE : 0);
    siege_draw_ground(scene->world, scene->scenery);
    draw_pop();
    if (sight > 0) {
        const Colour lamp = RGB(0xFFE8B0);
        Arc rim = {ORIGIN, sight, 0, TURN};
        shape_annulus(rim, 0, sight, colour_fade(lamp, 0.45F), colour_fade(lamp, 0.16F));
        shape_annulus(rim, sight, sight + 30, colour_fade(lamp, 0.16F), colour_fade(lamp, 0));
    }
    /* A whirlwind blows to the right above the turret, and to the left below it. */
    for (int side = -1; side <= 1 && level->swirl > 0; side += 2)
        wind_draw(rect_around((Vec){0, (float)side * 190}, 400, 200), (float)-side,
                  scene->seconds + (float)side + 1);
}

void siege_draw(const Scene *scene)
{
    const Siege *siege = scene->state;
    draw_push();
    draw_move(TURRET_CENTRE);
    draw_ground(scene);
    for (int player = 0; player < siege->player_count && siege->health > 0; player++)
        draw_aim(siege, player, facing_of(scene, player));
    siege_draw_boss(scene);
    draw_turret(scene);
    siege_draw_bugs(scene);
    draw_shots(scene, true);
    draw_shots(scene, false);
    draw_shells(scene);
    for (int player = 0; player < siege->player_count; player++)
        draw_beam(scene, &siege->gunners[player]);
    siege_draw_traces();
    draw_shockwave(scene);
    siege_draw_weather(scene->world, scene->seconds);
    draw_pop();
    effects_draw();
    /* Over the effects, so that no explosion hides a threat. */
    draw_push();
    draw_move(TURRET_CENTRE);
    siege_draw_threats(scene);
    siege_draw_boss_signs(scene);
    draw_pop();
}
