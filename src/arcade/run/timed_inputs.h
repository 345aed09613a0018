/* Gives each press to the tick in which it happened. Frames come when they come, and may bring several ticks at
 * once, so in a stage that is a song they would otherwise decide its grades. */
#pragma once

#include "engine/rules.h"

enum { TIMED_INPUTS_MAX = 32 };

/* {0} holds nothing. */
typedef struct {
    struct {
        double tick;
        uint16_t buttons;
    } changes[TIMED_INPUTS_MAX]; /* that no tick has taken, oldest first */
    int count;
    uint16_t held; /* before those */
} TimedInputs;

/* Notes the buttons that are down from `tick` on, which has a fraction. Returns those that were not down before. */
uint16_t timed_inputs_note(TimedInputs *inputs, double tick, uint16_t buttons);

/* Brings what is dated after `tick` back to it: for when a stall has dropped time. */
void timed_inputs_hasten(TimedInputs *inputs, double tick);

/* The buttons for the tick that ends at `tick`. A tap within it is held for it. */
uint16_t timed_inputs_take(TimedInputs *inputs, int32_t tick);
