/* The run that Turret's tests play, and ways to set a scene in it. */
#pragma once

#include <math.h>

#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "games/turret/enemy_pool.h"
#include "support/play.h"

static Run run;
static Turret *const game = (Turret *)run.state.bytes;
static const Input hands_off = {0};

static inline void start_seeded(const char *keys, uint32_t seed)
{
    RunSetup setup = play_setup(&turret_rules, keys, seed);
    run_start(&run, &setup);
}

static inline void start(const char *keys)
{
    start_seeded(keys, 1);
}

/* Starts a level whose wave never comes, so that only what a test places is on the field. */
static inline void start_empty(const char *keys)
{
    start(keys);
    run_tick(&run, hands_off);
    game->arrival_count = 1;
    game->arrivals[0].tick = INT32_MAX;
}

static inline void start_builtin(const char *id, uint32_t seed)
{
    RunSetup setup = play_builtin_setup(&turret_rules, id, seed);
    run_start(&run, &setup);
}

static inline Angle angle(int degrees)
{
    return angle_from_degrees(fixed_from_int(degrees));
}

/* From -180 to 180. */
static inline double degrees(Angle value)
{
    return (int32_t)value * 180.0 / ANGLE_HALF;
}

static inline double real(Fixed value)
{
    return value / (double)FIXED_ONE;
}

#define assert_near(value, expected, margin) assert_between(value, (expected) - (margin), (expected) + (margin))

static inline Input point_at(int bearing)
{
    return (Input){TURRET_POINT, (int16_t)angle_to_step(angle(bearing))};
}

static inline Input press(int buttons)
{
    return (Input){.buttons = (uint16_t)buttons};
}

static inline TurretEnemy *place(TurretKind kind, int bearing, int distance)
{
    return turret_spawn(game, (TurretArrival){kind, 0, angle(bearing), 1}, fixed_from_int(distance));
}

static inline int shots_in_flight(void)
{
    int count = 0;
    for (int i = 0; i < TURRET_SHOTS_MAX; i++)
        count += game->shots[i].serial != 0;
    return count;
}

/* Fires once along the facing, and waits until the shot is gone. */
static inline void fire_once(void)
{
    play_until(&run, press(TURRET_FIRE), TURRET_EVENT_FIRED);
    while (shots_in_flight() > 0 && !run_over(&run))
        run_tick(&run, hands_off);
}

/* Removes every enemy, present and to come, and lets the rules notice. */
static inline void clear_field(void)
{
    game->arrival_count = 0;
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++)
        game->enemies[i].serial = 0;
    run_tick(&run, hands_off);
}
