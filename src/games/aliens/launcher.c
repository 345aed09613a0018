/* The launcher: moving, firing and being hit. */
#include "games/aliens/steps.h"

enum { SPREAD_MISSILES = 3, SPREAD_SLOPE = 5 }; /* the outer ones go a pixel sideways for that many up */

void aliens_move_launcher(Aliens *game, Input input)
{
    game->launcher_x = fixed_from_int(int_clamp(ALIENS_WIDTH / 2 + input.aim, ALIENS_LAUNCHER_HALF_WIDTH,
                                                ALIENS_WIDTH - ALIENS_LAUNCHER_HALF_WIDTH));
    for (int i = 0; i < ALIENS_POWERS; i++)
        game->power_ticks[i] = int_max(game->power_ticks[i] - 1, 0);
}

static void launch(Aliens *game, int32_t lean)
{
    Fixed step = per_tick(game->level.missile_speed);
    for (int i = 0; i < ALIENS_MISSILES_MAX; i++) {
        if (game->missiles[i].serial != 0)
            continue;
        game->missiles[i] =
            (AliensMissile){++game->serial,
                            {game->launcher_x, fixed_from_int(ALIENS_LAUNCHER_Y - ALIENS_LAUNCHER_HALF_HEIGHT)},
                            {lean * step / SPREAD_SLOPE, -step}};
        /* Accuracy is of the missiles that were aimed. */
        game->shots += lean == 0;
        return;
    }
}

void aliens_fire(Aliens *game, Input input, Events *events)
{
    int32_t haste = game->power_ticks[ALIENS_RAPID] > 0 ? 2 : 1, in_flight = 0;
    timer_tick(&game->reload);
    if ((input.buttons & ALIENS_FIRE) == 0 || !timer_due(game->reload))
        return;
    for (int i = 0; i < ALIENS_MISSILES_MAX; i++)
        in_flight += game->missiles[i].serial != 0 && game->missiles[i].velocity.x == 0;
    if (in_flight >= game->level.missiles * haste)
        return;
    timer_wind(&game->reload, game->level.fire_interval / haste);
    game->fired_tick = game->ticks;
    for (int i = 0; i < (game->power_ticks[ALIENS_SPREAD] > 0 ? SPREAD_MISSILES : 1); i++)
        launch(game, i == 2 ? -1 : i);
    events_add(events, (Event){ALIENS_EVENT_FIRED, {game->launcher_x, fixed_from_int(ALIENS_LAUNCHER_Y)}});
}

bool aliens_touches_launcher(const Aliens *game, Point at, int32_t half_width, int32_t half_height)
{
    return int_abs(at.x - game->launcher_x) < fixed_from_int(half_width + ALIENS_LAUNCHER_HALF_WIDTH) &&
           int_abs(at.y - fixed_from_int(ALIENS_LAUNCHER_Y)) <
               fixed_from_int(half_height + ALIENS_LAUNCHER_HALF_HEIGHT);
}

void aliens_hurt(Aliens *game, int32_t cost, Events *events)
{
    cost = game->power_ticks[ALIENS_SHIELD] > 0 ? 0 : int_min(cost, game->energy);
    game->energy -= cost;
    game->hurt_tick = game->ticks;
    events_add(events, (Event){ALIENS_EVENT_HURT, {game->launcher_x, fixed_from_int(ALIENS_LAUNCHER_Y)}, cost});
}

/* An attacker's pass is over when it has climbed clear, or has turned to something else and let go of the launcher.
 */
static bool pass_is_over(const AliensUfo *ufo, bool touching)
{
    bool passing = ufo->state == ALIENS_ATTACK || ufo->state == ALIENS_RETREAT;
    return ufo->at.y <
               fixed_from_int(ALIENS_LAUNCHER_Y - ALIENS_LAUNCHER_HALF_HEIGHT - 2 * ALIENS_UFO_HALF_HEIGHT) ||
           (!passing && !touching);
}

void aliens_ram_launcher(Aliens *game, Events *events)
{
    for (int i = 0; i < ALIENS_UFOS_MAX && game->energy > 0; i++) {
        AliensUfo *ufo = &game->ufos[i];
        if (!aliens_is_flying(ufo))
            continue;
        bool touching = aliens_touches_launcher(game, ufo->at, ALIENS_UFO_HALF_WIDTH, ALIENS_UFO_HALF_HEIGHT);
        ufo->spent = ufo->spent && !pass_is_over(ufo, touching);
        if (!touching || ufo->spent)
            continue;
        ufo->spent = true;
        aliens_hurt(game, game->level.touch_cost, events);
        aliens_enter(game, ufo, ufo->state == ALIENS_ATTACK ? ALIENS_RETREAT : ALIENS_EXPLODE, events);
    }
}
