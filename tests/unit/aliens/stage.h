/* A stage of Alien Landing to test on. */
#pragma once

#include "support/test.h"

#include "games/aliens/aliens.h"
#include "support/play.h"

static Run run;
static Aliens *const game = (Aliens *)run.state.bytes;
static const Input hands_off = {0}, aside = {.aim = -240};

static inline void start_for(int players, const char *keys, const char *rows)
{
    Buffer text = {0};
    buffer_format(&text, "%s\n[grid test]\n%s\n", keys, rows);
    RunSetup setup = play_setup(&aliens_rules, text.data, 1);
    buffer_free(&text);
    setup.players = players;
    run_start(&run, &setup);
}

/* Three minutes of empty rows follow these, so the stage doesn't end. */
static inline void start_stage(const char *keys, const char *rows)
{
    start_for(1, keys, label("%s\n. x99\n. x99\n. x99\n. x63", rows).text);
}

static inline Input under(Fixed x)
{
    return (Input){.aim = (int16_t)(fixed_round(x) - ALIENS_WIDTH / 2)};
}

/* Puts a missile of the first player just under a point, as if it had been fired, and plays a tick. */
static inline void shoot_at(Point at, Input input)
{
    AliensMissile *missile = game->missiles;
    while (missile->serial != 0)
        missile++;
    *missile = (AliensMissile){
        .serial = ++game->serial, .at = {at.x, at.y + FIXED(12)}, .velocity = {0, -FIXED(12)}, .aimed = true};
    game->shots++;
    game->launchers[0].loaded -= game->level.magazine > 0;
    run_tick(&run, input);
}
