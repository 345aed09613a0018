/* This device's Cup, and the turn that is being played in it. The Cup is one saved file that is nobody's, so it is
 * in no player's progress, but for the feat of finishing one. A turn is saved only as it ends. */
#pragma once

#include "arcade/cup/cup.h"

void current_cup_reset(void);

/* As it was last saved by any window, or a new one. */
const Cup *current_cup(void);
void current_cup_save(const Cup *changed);

/* Whether it is under way, and has been played in the last few hours. */
bool current_cup_is_fresh(void);

typedef struct {
    int player, round;
    uint32_t seed; /* the round's */
    Handicap handicap;
    int32_t score, to_beat;
    float seconds_left;
    bool is_over;
} CupTurn;

/* The turn of the first in the queue, which must not be empty. */
CupTurn current_cup_next_turn(void);

/* Call it once the turn's run or puzzle is open. Opening any other drops the turn. */
void current_cup_begin_turn(CupTurn next);

/* NULL if there is none. */
const CupTurn *current_cup_turn(void);

/* Notes how the turn stands, if there is one, and ends it when its time is up. */
void current_cup_note_turn(float seconds_played, int32_t score);

/* Ends it with the score that it has. */
void current_cup_end_turn(void);

/* Forgets it. Unless it was over, it is still to be played. */
void current_cup_drop_turn(void);
