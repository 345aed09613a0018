/* What Turret's rule files share: the steps of a tick, which rules.c puts in order. */
#pragma once

#include "games/turret/turret.h"

/* Degrees a second as an angle a tick. */
static inline int32_t turret_turn_step(Fixed rate)
{
    return (int32_t)((int64_t)rate * FIXED_ONE / 360 / TICKS_PER_SECOND);
}

/* keys.c */

enum { TURRET_LEVEL_KEY_COUNT = 90, TURRET_OPTION_KEY_COUNT = 1 };

extern const Param turret_level_params[];
extern const Param turret_option_params[TURRET_OPTION_KEY_COUNT];

/* gun.c */

/* Turns and reloads for one tick. Returns whether the gun fires, which it does only with a shot `free`. */
bool turret_gun_tick(TurretGun *gun, const TurretLevel *level, Input input, bool free);

/* shots.c */

void turret_aim_and_fire(Turret *game, Input input, Events *events);
void turret_move_shots(Turret *game, Events *events);

/* enemies.c */

/* Puts an enemy on the field at that distance, or returns NULL when the pool is full. */
TurretEnemy *turret_spawn(Turret *game, TurretArrival arrival, Fixed distance);

void turret_move_enemies(Turret *game, Events *events);

/* Whether the enemy's shield, turned on by `ticks`, stops a shot with that heading. */
bool turret_shield_blocks(const TurretLevel *level, const TurretEnemy *enemy, Angle heading, int32_t ticks);

/* Takes one health, and if that was the last, scores the kill. */
void turret_hurt_enemy(Turret *game, TurretEnemy *enemy, Point at, Events *events);

/* bosses.c */

/* Sets a boss's advance and swing for this tick, and takes it from move to move. */
void turret_steer_boss(Turret *game, TurretEnemy *boss, Events *events);

/* formations.c */

/* Fills in a wave, timed from its own start, and returns its size. The level, seed and index alone decide it. */
int32_t turret_plan_wave(const TurretLevel *level, uint32_t seed, int32_t wave,
                         TurretArrival arrivals[TURRET_WAVE_MAX + 1]);

/* How fast a wave's enemies move, as a percentage of their kinds' speeds. */
int32_t turret_wave_pace(const TurretLevel *level, int32_t wave);

/* waves.c */

void turret_begin_wave(Turret *game, Events *events);
void turret_call_wave(Turret *game, Events *events);
void turret_admit_arrivals(Turret *game, Events *events);

/* Counts the waves cleared, and on a clear field offers an upgrade or begins the next wave. */
void turret_advance_waves(Turret *game, Events *events);

/* upgrades.c */

void turret_offer_upgrades(Turret *game, Events *events);
void turret_await_pick(Turret *game, unsigned pressed, Events *events);

/* score.c */

void turret_score_kill(Turret *game, const TurretEnemy *enemy, Events *events);
void turret_damage_base(Turret *game, const TurretEnemy *enemy, Events *events);
void turret_run_down_combo(Turret *game);

/* bot.c */

Input turret_bot(const void *seen, Bot *bot);

/* The generators' streams. */
enum { TURRET_STREAM_WAVE = 1, TURRET_STREAM_OFFER };
