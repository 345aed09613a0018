/* The device that one player of a pair has to themselves. */
#pragma once

#include "ui/input_state.h"

typedef enum {
    CONTROLLER_NONE,
    /* The first player has the left half of these two, and the second player the right. */
    CONTROLLER_KEYS,
    CONTROLLER_TOUCH,
    CONTROLLER_MOUSE,
    CONTROLLER_FIRST_PAD, /* and one more for each of the other seats of ui/pad_seats.h */
} Controller;

static inline Controller controller_of_pad(int seat)
{
    return (Controller)(CONTROLLER_FIRST_PAD + seat);
}

static inline Using controller_kind(Controller controller)
{
    static const Using kinds[] = {
        [CONTROLLER_KEYS] = USING_KEYS, [CONTROLLER_TOUCH] = USING_TOUCH, [CONTROLLER_MOUSE] = USING_MOUSE};
    return controller < CONTROLLER_FIRST_PAD ? kinds[controller] : USING_PAD;
}

static inline bool controller_has_halves(Controller controller)
{
    return controller == CONTROLLER_KEYS || controller == CONTROLLER_TOUCH;
}
