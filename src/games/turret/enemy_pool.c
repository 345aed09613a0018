#include "games/turret/enemy_pool.h"

#include "games/turret/formations.h"

enum { SPEED_MAX = 600 }; /* px/s: a step stays shorter than the smallest enemy's radius */

Fixed turret_radius(TurretKind kind)
{
    static const int32_t radii[TURRET_KIND_COUNT] = {
        [TURRET_CRAWLER] = 20,  [TURRET_DART] = 16,      [TURRET_TANK] = 30, [TURRET_SPLITTER] = 24,
        [TURRET_SHIELDED] = 22, [TURRET_SPLITLING] = 12, [TURRET_KING] = 60, [TURRET_QUEEN] = 60,
    };
    return fixed_from_int(radii[kind]);
}

bool turret_sees(const Turret *game, const TurretEnemy *enemy)
{
    return enemy->serial != 0 && (game->sight == 0 || enemy->distance <= game->sight);
}

int32_t turret_enemy_count(const Turret *game)
{
    int32_t count = 0;
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++)
        count += game->enemies[i].serial != 0;
    return count;
}

TurretEnemy *turret_spawn(Turret *game, TurretArrival arrival, Fixed distance)
{
    int slot = 0;
    while (slot < TURRET_ENEMIES_MAX && game->enemies[slot].serial != 0)
        slot++;
    if (slot == TURRET_ENEMIES_MAX)
        return NULL;
    /* A piercing shot that went through the slot's last enemy must be able to hit this one. */
    for (int i = 0; i < TURRET_SHOTS_MAX; i++)
        game->shots[i].touched &= ~((uint64_t)1 << slot);

    const TurretBreed *breed = &game->level.breeds[arrival.kind];
    Fixed speed = fixed_scale(breed->speed, turret_wave_pace(&game->level, arrival.wave), 100);
    game->enemies[slot] = (TurretEnemy){
        .serial = ++game->serial,
        .kind = arrival.kind,
        .wave = arrival.wave,
        .at = angle_point(arrival.bearing, distance),
        .bearing = arrival.bearing,
        .distance = distance,
        .heading = arrival.bearing + ANGLE_HALF,
        .speed = int_min(speed, fixed_from_int(SPEED_MAX)),
        .side = arrival.side,
        .health = breed->health,
        .full_health = breed->health,
        .hit_tick = TICK_NEVER,
        .block_tick = TICK_NEVER,
        .shielded = arrival.kind == TURRET_SHIELDED,
        .shield = arrival.bearing + ANGLE_HALF,
    };
    return &game->enemies[slot];
}
