#include "games/turret/bosses.h"

#include "games/turret/enemy_pool.h"
#include "games/turret/score.h"

enum {
    ORBIT = 240,             /* px from the turret */
    ENRAGED_PERCENT = 130,   /* how much quicker a boss is below half health */
    QUEEN_SWING_TICKS = 200, /* from one reversal to the next */
    QUEEN_CURVE = 28,        /* degrees a second, in a charge */
    BROOD_SPREAD = 18,       /* degrees between the queen's minions */
};

static void begin_move(TurretEnemy *boss, TurretMove move)
{
    boss->move = move;
    boss->move_ticks = 0;
    boss->shielded = boss->kind == TURRET_QUEEN && move == TURRET_CIRCLING;
}

static void announce(const TurretEnemy *boss, TurretEvent type, Events *events)
{
    events_add(events, (Event){type, boss->at, 0, boss->kind});
}

static int32_t temper_percent(const TurretEnemy *boss)
{
    return boss->health * 2 < boss->full_health ? ENRAGED_PERCENT : 100;
}

static void let_minions_out(Turret *game, const TurretEnemy *boss, Events *events)
{
    Angle spread = angle_from_degrees(fixed_from_int(BROOD_SPREAD));
    if (boss->kind == TURRET_KING) {
        /* Behind him, where a stream of shots at the king misses it. */
        Angle behind = boss->bearing - (Angle)boss->side * spread;
        turret_spawn(game, (TurretArrival){TURRET_CRAWLER, boss->wave, behind, boss->side}, boss->distance);
    } else {
        turret_spawn(game, (TurretArrival){TURRET_DART, boss->wave, boss->bearing, boss->side}, boss->distance);
        for (int32_t side = -1; side <= 1; side += 2) {
            Angle flank = boss->bearing + (Angle)side * spread;
            turret_spawn(game, (TurretArrival){TURRET_SPLITLING, boss->wave, flank, side}, boss->distance);
        }
    }
    announce(boss, TURRET_EVENT_BROOD, events);
}

static void circle(Turret *game, TurretEnemy *boss, Events *events)
{
    const Fixed degrees_a_radian = FIXED(57.29578);
    Fixed speed = fixed_scale(boss->speed, temper_percent(boss), 100);
    bool reversed = boss->kind == TURRET_QUEEN && boss->move_ticks / QUEEN_SWING_TICKS % 2 == 1;
    boss->swing =
        (reversed ? -boss->side : boss->side) * turret_turn_step(fixed_mul(speed / ORBIT, degrees_a_radian));

    if (boss->move_ticks % ticks_from_seconds(game->level.boss_brood) == 0)
        let_minions_out(game, boss, events);
    if (boss->move_ticks >= ticks_from_seconds(game->level.boss_circle) * 100 / temper_percent(boss)) {
        begin_move(boss, TURRET_WINDING_UP);
        announce(boss, TURRET_EVENT_WIND_UP, events);
    }
}

static void charge(Turret *game, TurretEnemy *boss, Events *events)
{
    Fixed way_left = boss->distance - fixed_from_int(TURRET_BASE_RADIUS) - turret_radius(boss->kind);
    boss->advance = int_min(per_tick(game->level.boss_charge), way_left);
    if (boss->kind == TURRET_QUEEN)
        boss->swing = boss->side * turret_turn_step(fixed_from_int(QUEEN_CURVE));
    if (way_left <= 0) {
        turret_damage_base(game, boss, events);
        boss->charge_hits = 0;
        begin_move(boss, TURRET_RETREATING);
    }
}

static void go_to_orbit(TurretEnemy *boss, Fixed speed)
{
    boss->advance = boss->distance - fixed_approach(boss->distance, fixed_from_int(ORBIT), per_tick(speed));
    if (boss->advance != 0)
        return;
    if (boss->kind == TURRET_KING)
        boss->side = -boss->side;
    begin_move(boss, TURRET_CIRCLING);
}

void turret_steer_boss(Turret *game, TurretEnemy *boss, Events *events)
{
    const TurretLevel *level = &game->level;
    boss->advance = 0;
    boss->swing = 0;
    boss->move_ticks++;
    if (boss->charge_hits >= level->boss_stagger) {
        boss->charge_hits = 0;
        game->stuns++;
        begin_move(boss, TURRET_STUNNED);
        announce(boss, TURRET_EVENT_STUNNED, events);
    }
    switch (boss->move) {
    case TURRET_WALKING: go_to_orbit(boss, boss->speed); break;
    case TURRET_CIRCLING: circle(game, boss, events); break;
    case TURRET_WINDING_UP:
        if (boss->move_ticks >= ticks_from_seconds(level->boss_wind_up)) {
            begin_move(boss, TURRET_CHARGING);
            announce(boss, TURRET_EVENT_CHARGE, events);
        }
        break;
    case TURRET_CHARGING: charge(game, boss, events); break;
    case TURRET_STUNNED:
        if (boss->move_ticks >= ticks_from_seconds(level->boss_stun))
            begin_move(boss, TURRET_RETREATING);
        break;
    case TURRET_RETREATING: go_to_orbit(boss, level->boss_charge); break;
    }
}
