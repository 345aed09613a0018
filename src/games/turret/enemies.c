#include "games/turret/enemies.h"

#include "games/turret/bosses.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/score.h"

enum {
    ENTRY_SPEED = 150, /* px/s outside the rim, so that the field's corners aren't a long wait */
    FAN_TICKS = 36,    /* how long splitlings take to fan out */
};

int32_t turret_dart_weave(const TurretLevel *level, int32_t age)
{
    Angle phase = angle_share(age, ticks_from_seconds(level->dart_period));
    return fixed_mul((int32_t)angle_from_degrees(level->dart_weave), angle_sin(phase));
}

static void steer_walker(const TurretLevel *level, TurretEnemy *enemy)
{
    enemy->advance = per_tick(enemy->speed);
    enemy->swing = 0;
    if (enemy->distance > fixed_from_int(TURRET_RIM))
        return;
    /* The wind changes direction with each wave. */
    enemy->swing = turret_turn_step(enemy->wave % 2 == 0 ? level->swirl : -level->swirl);
    if (enemy->kind == TURRET_DART) {
        enemy->swing +=
            enemy->side * (turret_dart_weave(level, enemy->age + 1) - turret_dart_weave(level, enemy->age));
    } else if (enemy->kind == TURRET_SPLITLING && enemy->age < FAN_TICKS) {
        enemy->swing += enemy->side * (int32_t)(angle_from_degrees(level->split_fan) / FAN_TICKS);
        enemy->advance = 0;
    }
}

static void take_step(TurretEnemy *enemy)
{
    Fixed advance = enemy->advance;
    Fixed outside = enemy->distance - fixed_from_int(TURRET_RIM);
    if (outside > 0)
        advance = int_max(advance, int_min(outside, per_tick(fixed_from_int(ENTRY_SPEED))));
    Point from = enemy->at;
    enemy->distance -= advance;
    enemy->bearing += (Angle)enemy->swing;
    enemy->at = angle_point(enemy->bearing, enemy->distance);

    /* Bosses keep their eyes on the turret, whichever way they go. */
    bool faces_turret = enemy->swing == 0 || turret_is_boss(enemy->kind);
    enemy->heading = faces_turret ? enemy->bearing + ANGLE_HALF : angle_of(point_sub(enemy->at, from));
    enemy->age++;
}

static Angle shield_after(const TurretLevel *level, const TurretEnemy *enemy, int32_t ticks)
{
    return enemy->shield + (Angle)ticks * (Angle)(enemy->side * turret_turn_step(level->shield_spin));
}

bool turret_shield_blocks(const TurretLevel *level, const TurretEnemy *enemy, Angle heading, int32_t ticks)
{
    return enemy->shielded && angle_between(shield_after(level, enemy, ticks), heading + ANGLE_HALF) <
                                  angle_from_degrees(level->shield_arc / 2);
}

void turret_move_enemies(Turret *game, Events *events)
{
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++) {
        TurretEnemy *enemy = &game->enemies[i];
        if (enemy->serial == 0)
            continue;
        if (turret_is_boss(enemy->kind))
            turret_steer_boss(game, enemy, events);
        else
            steer_walker(&game->level, enemy);
        take_step(enemy);
        enemy->shield = shield_after(&game->level, enemy, 1);

        bool arrived = enemy->distance <= fixed_from_int(TURRET_BASE_RADIUS) + turret_radius(enemy->kind);
        if (arrived && !turret_is_boss(enemy->kind)) {
            turret_damage_base(game, enemy, events);
            enemy->serial = 0;
        }
    }
}

/* The splitter is passed by value because a splitling takes over its slot. */
static void split(Turret *game, TurretEnemy splitter, Events *events)
{
    for (int32_t side = -1; side <= 1; side += 2)
        turret_spawn(game, (TurretArrival){TURRET_SPLITLING, splitter.wave, splitter.bearing, side},
                     splitter.distance);
    events_add(events, (Event){TURRET_EVENT_SPLIT, splitter.at});
}

void turret_hurt_enemy(Turret *game, TurretEnemy *enemy, Point at, Events *events)
{
    enemy->health--;
    enemy->hit_tick = game->ticks;
    enemy->charge_hits += enemy->move == TURRET_WINDING_UP || enemy->move == TURRET_CHARGING;
    if (enemy->health > 0) {
        events_add(events, (Event){TURRET_EVENT_HIT, at, enemy->health, enemy->kind});
        return;
    }
    turret_score_kill(game, enemy, events);
    enemy->serial = 0;
    if (enemy->kind == TURRET_SPLITTER)
        split(game, *enemy, events);
}
