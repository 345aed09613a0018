/* From the devices to the current run's inputs: one mapper for a lone player, or one each for a pair. */
#pragma once

#include "engine/rules.h"
#include "ui/input_state.h"

/* Forgets all that was held. Keys count again as soon as they are down. */
void play_input_start(void);

/* Returns whether the event is one of anybody's keys or buttons. */
bool play_input_event(const UiEvent *event);

/* For a control on the screen, which is anybody's. */
void play_input_press(uint16_t buttons);

void play_input_drop_taps(void);

/* What the devices hold, and have pressed since the last call. */
Inputs play_input_take(void);

/* Plays the ticks that are due in a frame. In a stage that is a song, each press goes to the tick in which it
 * happened. */
void play_input_advance(float seconds);
