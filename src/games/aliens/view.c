/* Draws Alien Landing's field. Each state of a UFO has its own outline: a plain disc, wings in a bubble, jets, or
 * legs over a beam. */
#include "games/aliens/view.h"

#include "engine/effects.h"
#include "ui/widgets.h"

enum { LIGHTS = 5, FRAMES_A_SECOND = 10, CLOAK_FADE_TICKS = 12 };

static const float UFO_SCALE = ALIENS_UFO_HALF_WIDTH / 44.0F, STREET_Y = ALIENS_GROUND + 20;

const Sprite aliens_pickup_sprites[ALIENS_BOMB] = {SPRITE_ALIENS_PICKUP_SPREAD, SPRITE_ALIENS_PICKUP_RAPID,
                                                   SPRITE_ALIENS_PICKUP_SHIELD, SPRITE_ALIENS_PICKUP_REPAIR};

static const Sprite saucers[ALIENS_STATE_COUNT] = {SPRITE_ALIENS_SAUCER_STANDBY, SPRITE_ALIENS_SAUCER_ATTACK,
                                                   SPRITE_ALIENS_SAUCER_RETREAT, SPRITE_ALIENS_SAUCER_LANDING};

static void draw_beam(Vec from, float opacity, float seconds)
{
    float length = STREET_Y - from.y, width = 0.45F + length / 900;
    Colour light = colour_fade(ALIENS_ACCENT, opacity * (0.5F + 0.08F * wave(seconds * 2)));
    DRAW_SPRITE(SPRITE_ALIENS_BEAM, vec_move(from, 0, length / 2), .stretch = {width, length / 128}, .tint = light);
    DRAW_SPRITE(SPRITE_RING, {from.x, STREET_Y}, 128 * width / sprite_size(SPRITE_RING).x, {1, 0.16F},
                .tint = colour_fade(ALIENS_ACCENT, opacity));
}

static void draw_attack(const Scene *scene, const AliensUfo *ufo, Vec at)
{
    float bubble = ease_pop(1 - scene_afterglow(scene, ufo->state_tick, 10)) *
                   (1 + 0.2F * scene_afterglow(scene, ufo->hit_tick, 10));
    if (aliens_winding_up(scene->state, ufo)) {
        DRAW_SPRITE(SPRITE_CHEVRON, vec_move(at, 0, 52), 0.8F, .angle = TURN / 4, .tint = COLOUR_DANGER);
    } else {
        for (int i = -1; i <= 1; i++) {
            Vec tail = vec_move(at, (float)i * 22, -30);
            shape_trail((const Vec[]){tail, vec_sub(tail, vec_scale(from_point(ufo->velocity), i == 0 ? 18 : 12))},
                        2, 5, colour_fade(COLOUR_DANGER, 0.6F));
        }
    }
    DRAW_SPRITE(SPRITE_ALIENS_SHIELD, vec_move(at, 0, -2), 0.64F * bubble);
}

/* What it carries shows its kind, whatever its state. */
static void draw_gear(const Aliens *game, const AliensUfo *ufo, Vec at, float tilt)
{
    static const Sprite gear[] = {[ALIENS_BOMBER] = SPRITE_ALIENS_GEAR_BOMBS,
                                  [ALIENS_ARMOURED] = SPRITE_ALIENS_GEAR_ARMOUR,
                                  [ALIENS_CLOAKER] = SPRITE_ALIENS_GEAR_CLOAK};
    if (ufo->kind != ALIENS_SCOUT)
        DRAW_SPRITE(gear[ufo->kind], at, UFO_SCALE, .angle = tilt);
    if (ufo->kind == ALIENS_ARMOURED)
        cells_draw(rect_around(vec_move(at, 0, -33), 12 * (float)game->level.armour, 6), ufo->hits_left,
                   game->level.armour, COLOUR_TEXT);
}

static void draw_ufo(const Scene *scene, int index)
{
    const Aliens *game = scene->state, *before = scene->before;
    const AliensUfo *ufo = &game->ufos[index],
                    *was = before->ufos[index].serial == ufo->serial ? &before->ufos[index] : ufo;
    float frames = scene->seconds * FRAMES_A_SECOND + (float)ufo->frame;
    Vec at = vec_move(scene_place(scene, was->at, ufo->at),
                      aliens_winding_up(game, ufo) ? 3 * wave(scene->seconds * 16) : 0,
                      2 * wave(frames / (2 * ALIENS_FRAMES)));
    float tilt = clamp(from_fixed(ufo->velocity.x) * 0.07F, -0.2F, 0.2F) +
                 (ufo->state == ALIENS_ATTACK ? 0.08F * wave(frames / 3) : 0);
    float cloaked = (float)aliens_cloaked_ticks(game, ufo),
          span = (float)ticks_from_seconds(game->level.cloak_time);
    draw_push();
    draw_fade(
        mix(1, 0.1F, lesser(ramp(cloaked, 0, CLOAK_FADE_TICKS), ramp(cloaked, span, span - CLOAK_FADE_TICKS))));
    if (ufo->state == ALIENS_LAND)
        draw_beam(vec_move(at, 0, 12), 1 - scene_afterglow(scene, ufo->state_tick, 12), scene->seconds);
    sprite_glow(
        vec_move(at, 0, 16), 34,
        colour_fade(ufo->state == ALIENS_RETREAT ? RGB(0xFF9A3C) : RGB(0x6FF0FF), 0.3F + 0.1F * wave(frames / 3)));
    float pop =
        0.18F * greater(scene_afterglow(scene, ufo->state_tick, 8), scene_afterglow(scene, ufo->hit_tick, 8));
    DRAW_SPRITE(saucers[ufo->state], at, UFO_SCALE,
                {1 + pop, 1 - pop + (ufo->state == ALIENS_RETREAT ? 0.04F * wave(frames) : 0)}, tilt);
    /* A light runs along its rim. */
    float along = ((float)((int)frames % ALIENS_FRAMES) - 2) * 9;
    if ((int)frames % ALIENS_FRAMES < LIGHTS)
        DRAW_SPRITE(SPRITE_SPARK, vec_move(at, along, 3 + along * tilt), 0.42F);
    draw_gear(game, ufo, at, tilt);
    if (ufo->state == ALIENS_ATTACK)
        draw_attack(scene, ufo, at);
    draw_pop();
}

static void draw_ray(const Scene *scene, Vec from)
{
    const Aliens *game = scene->state;
    Rect column = {from.x - ALIENS_RAY_HALF_WIDTH, from.y, 2 * ALIENS_RAY_HALF_WIDTH, STREET_Y - from.y};
    float charge = ramp((float)(game->mother.ray_tick - game->ticks), ALIENS_RAY_WARNING_TICKS, 0);
    sprite_glow(from, 30 + 50 * charge, COLOUR_DANGER);
    if (charge < 1) {
        shape_gradient(column, colour_fade(COLOUR_DANGER, 0.1F), colour_fade(COLOUR_DANGER, 0.35F * charge));
        for (int side = 0; side < 2; side++)
            shape_line(rect_at(column, (float)side, 0), rect_at(column, (float)side, 1), 1.5F, COLOUR_DANGER);
        sprite_fit(SPRITE_ICON_WARNING, rect_around(rect_at(column, 0.5F, 0.7F), 32, 32), WHITE);
        return;
    }
    shape_round(rect_inset(column, -4, -4), 20, colour_fade(COLOUR_DANGER, 0.85F));
    shape_round(rect_inset(column, 9 + 3 * wave(scene->seconds * 9), 0), 12, WHITE);
    sprite_glow(rect_at(column, 0.5F, 1), 90, COLOUR_DANGER);
}

static void draw_mother(const Scene *scene)
{
    const Aliens *game = scene->state, *before = scene->before;
    const AliensMother *mother = &game->mother;
    float wrecked = mother->health > 0 ? 0 : 1 - scene_afterglow(scene, mother->hit_tick, 70),
          hit = scene_afterglow(scene, mother->hit_tick, 6);
    Vec at = vec_move(scene_place(scene, before->mother.came ? before->mother.at : mother->at, mother->at), 0,
                      3 * wave(scene->seconds * 0.5F) - 3 * hit + 160 * wrecked * wrecked);
    if (aliens_ray_is_near(game))
        draw_ray(scene, vec_move(at, 0, 40));
    DRAW_SPRITE(SPRITE_ALIENS_MOTHERSHIP, at, 0.66F, .angle = 0.4F * wrecked,
                .tint =
                    colour_fade(colour_mix(game->level.ray_cost > 0 ? RGB(0xFFB0A0) : WHITE, RGB(0xFF8090), hit),
                                ramp(wrecked, 1, 0.6F)));
    meter_draw(rect_around((Vec){ALIENS_WIDTH / 2.0F, 14}, 200, 10),
               (float)mother->health / (float)game->level.mothership, COLOUR_DANGER);
}

/* Whatever flies straight is shown a part of a tick back along its way. */
static Vec flight_place(const Scene *scene, Point at, Point velocity)
{
    return vec_sub(from_point(at), vec_scale(from_point(velocity), ((const Aliens *)scene->before)->ticks !=
                                                                           ((const Aliens *)scene->state)->ticks
                                                                       ? 1 - scene->blend
                                                                       : 0));
}

static void draw_flying_things(const Scene *scene)
{
    const Aliens *game = scene->state;
    for (const AliensMissile *missile = game->missiles; missile < game->missiles + ALIENS_MISSILES_MAX; missile++) {
        if (missile->serial == 0)
            continue;
        Vec at = vec_move(flight_place(scene, missile->at, missile->velocity), 0, 14),
            way = from_point(missile->velocity);
        float trail_ticks = clamp((ALIENS_LAUNCHER_Y - 30 - at.y) / -way.y, 0, 9);
        shape_trail((const Vec[]){at, vec_sub(at, vec_scale(way, trail_ticks))}, 2, 9,
                    colour_fade(RGB(0xE8E4FF), 0.5F));
        sprite_glow(vec_move(at, 0, 16), 22, colour_fade(RGB(0xFF9A3C), 0.7F));
        DRAW_SPRITE(SPRITE_ALIENS_MISSILE, at, 0.58F, .angle = vec_angle(way));
    }
    for (const AliensDrop *drop = game->drops; drop < game->drops + ALIENS_DROPS_MAX; drop++) {
        if (drop->serial == 0)
            continue;
        Vec at = flight_place(scene, drop->at, drop->velocity);
        sprite_glow(at, drop->kind == ALIENS_BOMB ? 24 : 36,
                    colour_fade(drop->kind == ALIENS_BOMB ? COLOUR_DANGER : WHITE, 0.55F));
        if (drop->kind == ALIENS_BOMB)
            DRAW_SPRITE(SPRITE_ALIENS_PLASMA, at, .angle = vec_angle(from_point(drop->velocity)) + TURN / 2);
        else
            DRAW_SPRITE(aliens_pickup_sprites[drop->kind], at, 0.9F, .angle = 0.2F * wave(scene->seconds));
    }
}

static void draw_powers(const Aliens *game)
{
    Vec at = {22, ALIENS_LOW_Y - 30};
    for (int i = 0; i < ALIENS_POWERS; i++) {
        if (game->power_ticks[i] == 0)
            continue;
        DRAW_SPRITE(aliens_pickup_sprites[i], at, 0.66F);
        shape_arc((Arc){at, 18, 0,
                        TURN * (float)game->power_ticks[i] / (float)ticks_from_seconds(game->level.power_time)},
                  3, WHITE);
        at.y -= 44;
    }
}

static void draw_launcher(const Scene *scene)
{
    const Aliens *game = scene->state, *before = scene->before;
    if (game->energy == 0)
        return;
    float step = from_fixed(game->launcher_x - before->launcher_x),
          recoil = scene_afterglow(scene, game->fired_tick, 9);
    /* Not blended: the launcher is the player's hand, and must not lag it. */
    Vec at = {from_fixed(game->launcher_x), ALIENS_LAUNCHER_Y + 12};
    Colour tint =
        colour_mix(WHITE, RGB(0xFF7080),
                   game->power_ticks[ALIENS_SHIELD] > 0 ? 0 : scene_afterglow(scene, game->hurt_tick, 18));
    shape_gradient((Rect){at.x - 1, 120, 2, ALIENS_LAUNCHER_Y - 150}, colour_fade(ALIENS_ACCENT, 0),
                   colour_fade(ALIENS_ACCENT, 0.25F));
    DRAW_SPRITE(SPRITE_ALIENS_LAUNCHER_BASE, vec_move(at, 2, 1.5F * recoil), 0.6F, .tint = tint);
    DRAW_SPRITE(SPRITE_ALIENS_LAUNCHER_POD, vec_move(at, 0, -13 + 5 * recoil), 0.58F, {1 + 0.15F * recoil, 1},
                clamp(-step * 0.015F, -0.2F, 0.2F), tint);
    if (game->power_ticks[ALIENS_SHIELD] > 0) {
        float strength = ramp((float)game->power_ticks[ALIENS_SHIELD], 0, 60) *
                         (0.7F + 0.3F * scene_afterglow(scene, game->hurt_tick, 14));
        Arc dome = {vec_move(at, 0, 12), 58, -TURN * 0.27F, TURN * 0.27F};
        shape_sector(dome, 30, colour_fade(RGB(0x6FF0FF), 0), colour_fade(RGB(0x6FF0FF), 0.45F * strength));
        shape_arc(dome, 2.5F, colour_fade(WHITE, strength));
    }
}

static void draw_marks(const Aliens *game)
{
    Colour faint = colour_fade(ALIENS_ACCENT, 0.3F);
    for (int side = 0; side < 2; side++) {
        float x = (float)side * ALIENS_WIDTH, inward = side == 0 ? 20 : -20;
        shape_path((const Vec[]){{x, 22}, {x, 2}, {x + inward, 2}}, 3, 2, faint);
        shape_gradient((Rect){x - 0.5F, 22, 1, STREET_Y - 22}, colour_fade(faint, 0.3F), faint);
    }
    if (game->level.low_bonus == 1)
        return;
    for (int x = 4; x < ALIENS_WIDTH; x += 20)
        shape_rect((Rect){(float)x, ALIENS_LOW_Y, 10, 1.5F}, colour_fade(COLOUR_STAR, 0.55F));
    DRAW_TEXT(label("×%d", game->level.low_bonus).text, ((Rect){ALIENS_WIDTH - 60, ALIENS_LOW_Y + 4, 54, 20}), 17,
              COLOUR_STAR, ALIGN_RIGHT, .bold = true);
}

void aliens_draw(const Scene *scene)
{
    const Aliens *game = scene->state;
    aliens_draw_city(scene->scenery, scene->seconds);
    scenery_recede();
    draw_marks(game);
    for (int i = 0; i < game->landings; i++)
        DRAW_SPRITE(SPRITE_ALIENS_WALKER,
                    {240 + 220 * wave(scene->seconds * 0.03F + noise(i, 1)),
                     STREET_Y - 18 - 3 * fabsf(wave(scene->seconds + noise(i, 2)))},
                    0.7F);
    if (game->mother.came)
        draw_mother(scene);
    for (int i = 0; i < ALIENS_UFOS_MAX; i++) {
        if (aliens_is_flying(&game->ufos[i]))
            draw_ufo(scene, i);
    }
    draw_flying_things(scene);
    draw_launcher(scene);
    draw_powers(game);
    effects_draw();
}
