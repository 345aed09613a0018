/* Drives Together: see support/driver.h. */
#pragma once

#include "session/current_cup.h"
#include "support/driver.h"

/* Whether the game has an Adventure for two. */
bool together_takes_pairs(const GameEntry *game);

/* From home to the join screen, with that game chosen. */
void together_open(const GameEntry *game);

/* From home to the first turn of a Cup of the first so many avatars. */
void together_start_cup(int players);

/* From the Cup's screen through one turn, and back. A bot plays it, or in Words finds as many words as its skill
 * is high. Returns the score. */
int32_t together_play_turn(Skill skill);
