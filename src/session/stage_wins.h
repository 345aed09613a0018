/* The best win of each editable stage as it now plays, which goes with the stage when it is shared. Each is the
 * file `won-HASH`, by stage_play_hash: the run's code, and then its summary. */
#pragma once

#include "arcade/create/stage_code.h"

/* Keeps a run that has ended, if it is such a win. Returns whether it won an editable stage at all. */
bool stage_wins_note(const Recording *recording, const Run *run);

/* Whether the level has one, and its score. */
bool stage_win_score(const GameRules *rules, const Level *level, int64_t *score);

/* Gives a code the level's win, if it has one. */
void stage_win_add_to_code(const GameRules *rules, const Level *level, StageCode *code);
