/* The run that the tests of Turret's stages play, and ways to set a scene in it. */
#pragma once

#include <stdio.h>

#include "support/test.h"

#include "games/turret/siege/bodies.h"
#include "games/turret/siege/build.h"
#include "support/play.h"

#define assert_near(value, expected, margin) assert_between(value, (expected) - (margin), (expected) + (margin))

static Run run;
static Siege *const siege = (Siege *)run.state.bytes;
static const Input hands_off = {0}, fire = {.buttons = TURRET_FIRE};

static inline void start_grid(const char *keys, const char *rows)
{
    char text[1024];
    snprintf(text, sizeof text, "shot_speed = 540\nshot_range = 320\n%s\n[grid test]\n%s", keys, rows);
    RunSetup setup = play_setup(&turret_rules, text, 1);
    run_start(&run, &setup);
}

/* Starts a stage that sends nothing, so that only what a test places is on the field. */
static inline void start_empty(const char *keys)
{
    start_grid(keys, ". x99\n. x99");
}

/* Something that stands still, so many px right of the turret and above it. */
static inline SiegeBody *place(SiegeKind kind, int right, int up)
{
    SiegeBody *body = siege_add_body(siege, kind, ANGLE_UP, 0);
    siege_place_body(body, (Point){fixed_from_int(right), fixed_from_int(-up)});
    body->step = 0;
    return body;
}

static inline SiegeBody *place_walking(SiegeKind kind, int up)
{
    return siege_add_body(siege, kind, ANGLE_UP, fixed_from_int(up));
}

static inline void equip(SiegeUpgrade upgrade, int ranks)
{
    for (int i = 0; i < ranks; i++)
        siege_upgrade(siege, upgrade, &(Events){0});
}

/* One pull of the trigger, and the time for all of it to land. */
static inline void fire_once(void)
{
    play_ticks(&run, fire, 1);
    play_ticks(&run, hands_off, 80);
}

static inline int count_of(SiegeKind kind)
{
    int count = 0;
    for (int i = 0; i < siege->body_end; i++)
        count += siege->bodies[i].serial != 0 && siege->bodies[i].kind == kind;
    return count;
}

static inline int wounds_of(const SiegeBody *body)
{
    return body->full_health - body->health;
}
