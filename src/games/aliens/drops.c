/* What falls from the sky: bombs and pick-ups. */
#include "games/aliens/steps.h"

enum { BOMB_RADIUS = 5, PICKUP_RADIUS = 18, PICKUP_SPEED = 150 };

static void drop(Aliens *game, AliensDropKind kind, Point at, Point velocity)
{
    for (int i = 0; i < ALIENS_DROPS_MAX; i++) {
        if (game->drops[i].serial == 0) {
            game->drops[i] = (AliensDrop){++game->serial, at, velocity, kind};
            return;
        }
    }
}

void aliens_drop_bomb(Aliens *game, Point at, Fixed drift, Events *events)
{
    drop(game, ALIENS_BOMB, at, (Point){drift, per_tick(game->level.bomb_speed)});
    events_add(events, (Event){ALIENS_EVENT_BOMBED, at});
}

void aliens_maybe_drop_pickup(Aliens *game, Point at)
{
    const AliensLevel *level = &game->level;
    const int32_t shares[] = {level->spread, level->rapid, level->shield, level->repair};
    Random random = random_keyed(game->seed, ALIENS_STREAM_PICKUP, (uint32_t)game->kills);
    if (random_chance(&random, level->pickups))
        drop(game, (AliensDropKind)random_weighted(&random, shares, COUNT_OF(shares)), at,
             (Point){0, per_tick(fixed_from_int(PICKUP_SPEED))});
}

static void pick_up(Aliens *game, const AliensDrop *pickup, Events *events)
{
    game->pickups++;
    if (pickup->kind == ALIENS_REPAIR)
        game->energy = int_min(game->energy + game->level.repair_energy, game->level.energy);
    else
        game->power_ticks[pickup->kind] = ticks_from_seconds(game->level.power_time);
    events_add(events, (Event){ALIENS_EVENT_PICKED, pickup->at, pickup->kind});
}

void aliens_move_drops(Aliens *game, Events *events)
{
    for (AliensDrop *item = game->drops; item < game->drops + ALIENS_DROPS_MAX && game->energy > 0; item++) {
        if (item->serial == 0)
            continue;
        item->at = point_add(item->at, item->velocity);
        int32_t radius = item->kind == ALIENS_BOMB ? BOMB_RADIUS : PICKUP_RADIUS;
        bool touching = aliens_touches_launcher(game, item->at, radius, radius);
        if (!touching && item->at.y < fixed_from_int(ALIENS_GROUND + radius))
            continue;
        item->serial = 0;
        if (item->kind == ALIENS_BOMB)
            events_add(events, (Event){ALIENS_EVENT_BURST, item->at});
        if (touching && item->kind == ALIENS_BOMB)
            aliens_hurt(game, game->level.bomb_cost, events);
        else if (touching)
            pick_up(game, item, events);
    }
}
