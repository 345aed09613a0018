/* What pointers, keys and pads do on the editor's grid.
 *
 * A tap paints a cell, or empties one that has the brush's thing already. A drag paints all that it crosses. A
 * finger that sets off up or down at once scrolls instead, as it does everywhere else. */
#pragma once

#include "ui/input_state.h"

/* Forgets a stroke that is under way, and keeps what it has painted. */
void painting_stop(void);

/* Returns whether the event was the grid's. */
bool painting_event(const UiEvent *event);

void painting_update(float seconds);

/* Whether a stroke is under way, and whether a finger makes it. */
bool painting_is_active(void);
bool painting_by_finger(void);
