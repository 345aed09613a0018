/* The fight with a boss. The grid is its script: rows say when it tells, attacks and opens, and each `clear` starts
 * a verse. It has a part for each verse, which can't be hurt sooner, so every fight reaches the last. */
#pragma once

#include "games/catcher/concert/concert.h"

/* Counts the verses that follow the grid's boss. */
void concert_start_fight(Concert *game, const Grid *grid);

/* Follows the script, at an eighth that has just sounded. */
void concert_cue_boss(Concert *game, const ConcertEighth *eighth, Events *events);

/* Counts the boss's tick, and lands the shots that are due. */
void concert_tick_fight(Concert *game, Events *events);

/* Sends a Perfect back at the boss, if there is one. */
void concert_shoot_boss(Concert *game, int side);

/* Whether all the parts that can be hurt so far are broken. */
bool concert_boss_is_dazed(const Concert *game);

static inline bool concert_boss_is_beaten(const Concert *game)
{
    return game->fight.boss.beat >= BOSS_DYING;
}

void concert_hash_fight(const ConcertFight *fight, Hash *hash);
