/* What the Cup's screens and dialogs share. */
#pragma once

#include "arcade/run/pack.h"
#include "screens/together/together_frame.h"
#include "session/current_cup.h"

enum { CUP_MEDALS = 3 };

/* Starts a Cup of those who are playing, on a new seed, and shows it. */
void cup_begin(void);

/* Goes back to the choice of players, who keep their names and handicaps. */
void cup_end(void);

bool cup_is_over(void);

/* A round whose answers can be shown, as everyone has played it; or CUP_ROUNDS. */
int cup_answered_round(void);

const GameEntry *cup_game(int round);

/* Where a round's level comes from. */
const Pack *cup_pack(int round);

/* A round's game, on a disc. */
void cup_draw_bead(Rect rect, int round, float opacity);

/* The five rounds as a row of beads. */
void cup_draw_rounds(Rect rect);
