#include "games/aliens/drops.h"

#include "games/aliens/launchers.h"

enum { BOMB_RADIUS = 5, WRECKAGE_RADIUS = 16, PICKUP_RADIUS = 18, PICKUP_SPEED = 150 };

int32_t aliens_drop_radius(AliensDropKind kind)
{
    if (kind == ALIENS_WRECKAGE)
        return WRECKAGE_RADIUS;
    return kind >= ALIENS_BOMB ? BOMB_RADIUS : PICKUP_RADIUS;
}

/* Takes one of the first `slots`. */
static bool add_drop(Aliens *game, int slots, AliensDrop drop)
{
    for (int i = 0; i < slots; i++) {
        if (game->drops[i].serial == 0) {
            drop.serial = ++game->serial;
            game->drops[i] = drop;
            return true;
        }
    }
    return false;
}

bool aliens_drop_bomb(Aliens *game, AliensDropKind kind, Point at, Fixed drift, Events *events)
{
    AliensDrop bomb = {.at = at, .velocity = {drift, per_tick(game->level.bomb_speed)}, .kind = kind};
    if (!add_drop(game, ALIENS_DROPS_MAX, bomb))
        return false;
    events_add(events, (Event){ALIENS_EVENT_BOMBED, at, kind});
    return true;
}

void aliens_drop_fan(Aliens *game, AliensDropKind kind, Point at, int32_t count, int32_t gap, Events *events)
{
    const int32_t shortest_ticks = 30;
    int32_t fall_ticks =
        int_max((fixed_from_int(ALIENS_LAUNCHER_Y) - at.y) / per_tick(game->level.bomb_speed), shortest_ticks);
    Fixed middle = aliens_nearest_launcher(game, at.x)->x;
    for (int i = 0; i < count; i++) {
        Fixed target = middle + fixed_from_int((2 * i - count + 1) * gap / 2);
        aliens_drop_bomb(game, kind, at, (target - at.x) / fall_ticks, events);
    }
}

static void pick_up(Aliens *game, AliensDropKind kind, Point at, Events *events)
{
    game->pickups++;
    if (kind == ALIENS_REPAIR)
        game->energy = int_min(game->energy + game->level.repair_energy, game->level.energy);
    else
        game->power_ticks[kind] = ticks_from_seconds(game->level.power_time);
    events_add(events, (Event){ALIENS_EVENT_PICKED, at, kind});
}

void aliens_drop_pickup(Aliens *game, AliensDropKind kind, Point at, Events *events)
{
    AliensDrop pickup = {.at = at, .velocity = {0, per_tick(fixed_from_int(PICKUP_SPEED))}, .kind = kind};
    if (!game->is_stage)
        add_drop(game, ALIENS_DROPS_MAX, pickup);
    else if (!add_drop(game, ALIENS_DROP_SLOTS, pickup))
        pick_up(game, kind, at, events); /* with no room to fall, it is given and not lost */
}

void aliens_maybe_drop_pickup(Aliens *game, Point at, int32_t percent, Events *events)
{
    const AliensLevel *level = &game->level;
    const int32_t shares[] = {level->spread, level->rapid, level->shield, level->repair};
    Random random = random_keyed(game->seed, ALIENS_STREAM_PICKUP, (uint32_t)game->kills);
    if (random_chance(&random, percent))
        aliens_drop_pickup(game, (AliensDropKind)random_weighted(&random, shares, COUNT_OF(shares)), at, events);
}

void aliens_move_drops(Aliens *game, Events *events)
{
    for (AliensDrop *drop = game->drops; drop < game->drops + ALIENS_DROP_SLOTS && game->energy > 0; drop++) {
        if (drop->serial == 0)
            continue;
        drop->at = point_add(drop->at, drop->velocity);
        int32_t radius = aliens_drop_radius(drop->kind);
        AliensLauncher *launcher = aliens_touched_launcher(game, drop->at, radius, radius);
        if (launcher == NULL && drop->at.y < fixed_from_int(ALIENS_GROUND + radius))
            continue;
        drop->serial = 0;
        if (aliens_drop_hurts(drop))
            events_add(events, (Event){ALIENS_EVENT_BURST, drop->at});
        if (launcher != NULL && aliens_drop_hurts(drop))
            aliens_hurt(game, launcher, game->level.bomb_cost, events);
        else if (launcher != NULL)
            pick_up(game, drop->kind, drop->at, events);
    }
}
