/* Keeps a press that was meant for the last screen from acting on the next. A new screen takes no input that is
 *
 *   held         a key that went down before it came up, with its repeats and its text;
 *   repeated     the second tap of a double tap, when what the first one pressed is no longer there;
 *   continuing   a key, button, stick or finger that was playing a run, until the player has stopped pressing. */
#pragma once

#include "ui/input_state.h"

void leftover_input_reset(void);

/* Call it for every event. True means that the screen should not get it. */
bool leftover_input_drops(const UiEvent *event);

/* Call it after the screen has had an event. */
void leftover_input_note_delivered(const UiEvent *event);
