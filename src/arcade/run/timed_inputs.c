#include "arcade/run/timed_inputs.h"

#include <string.h>

uint16_t timed_inputs_note(TimedInputs *inputs, double tick, uint16_t buttons)
{
    uint16_t before = inputs->count > 0 ? inputs->changes[inputs->count - 1].buttons : inputs->held;
    if (buttons == before)
        return 0;
    inputs->count = int_min(inputs->count + 1, TIMED_INPUTS_MAX); /* when full, the latest gives way */
    inputs->changes[inputs->count - 1].tick = tick;
    inputs->changes[inputs->count - 1].buttons = buttons;
    return buttons & ~before;
}

void timed_inputs_hasten(TimedInputs *inputs, double tick)
{
    for (int i = 0; i < inputs->count; i++) {
        if (inputs->changes[i].tick > tick)
            inputs->changes[i].tick = tick;
    }
}

uint16_t timed_inputs_take(TimedInputs *inputs, int32_t tick)
{
    uint16_t pressed = 0, released = 0;
    int taken = 0;
    for (; taken < inputs->count && inputs->changes[taken].tick <= tick; taken++) {
        uint16_t buttons = inputs->changes[taken].buttons;
        if ((buttons & released) != 0)
            break; /* the rules must see it up for a tick, or they would miss the new press */
        pressed |= buttons & ~inputs->held;
        released |= inputs->held & ~buttons;
        inputs->held = buttons;
    }
    inputs->count -= taken;
    memmove(inputs->changes, inputs->changes + taken, (size_t)inputs->count * sizeof inputs->changes[0]);
    return inputs->held | pressed;
}
