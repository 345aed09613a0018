/* The parts of the Cup's screen, which cup_screen.c lays out, and what they share. */
#pragma once

#include "arcade/run/pack.h"
#include "screens/together/together_frame.h"

/* Starts a Cup of those who are playing, on a new seed, and shows it. */
void cup_begin(void);

const GameEntry *cup_game(int round);

/* Where a round's level comes from. */
const Pack *cup_pack(int round);

/* The five rounds as a row of beads. */
void cup_draw_rounds(Rect rect);

void cup_draw_standings(Rect panel);

/* Whose turn it is, at what, and who follows. `rest` is the room in `panel` that its buttons leave. */
void cup_draw_pass(Rect panel, Rect rest);

void cup_draw_podium(Rect panel, Rect rest);

/* "Fox wins!", or that several share the Cup. */
Label cup_verdict(void);
