/* Maps keys, pads, the mouse and fingers to one input record a tick. Presses are latched until a tick takes them,
 * so a tap between two ticks is never lost. */
#pragma once

#include "arcade/run/controller.h"
#include "engine/game.h"
#include "ui/input_state.h"

typedef struct {
    int32_t id;
    PointerButton button;
    Vec at;      /* in the field's pixels, so that a resize doesn't move it */
    Vec was;     /* at the last tick */
    Vec from;    /* where it went down */
    float reach; /* the furthest that it has been from there */
    float pull;  /* how far it has moved down of late, less how far sideways */
    bool swiped; /* that has once been far enough */
    int ticks;   /* that it has been down for */
    bool alone;  /* no other was down when it went down */
    bool taken;  /* a tick has seen it where it is */
    bool lifted; /* it is up, and waits only for that */
} Pointer;

typedef struct {
    const Game *game;
    bool of_pair;
    int player;            /* of the pair, */
    Controller controller; /* and their device */
    float middle;          /* for Hands */
    uint16_t latched;
    Pointer pointers[TOUCHES_MAX];
    int pointer_count;
    Vec mouse;
    bool mouse_moved, tapped;
    int16_t aim;
    int lag_ticks; /* for Hands */
} InputMapper;

/* For a lone player, who has every device. */
void input_mapper_start(InputMapper *mapper, const Game *game);

/* Makes it that of one player of a pair, deaf to all but their device. */
void input_mapper_keep_to(InputMapper *mapper, int player, Controller controller);

/* Returns whether the event is one of the game's keys or buttons. `field` is where its field is on the screen. */
bool input_mapper_event(InputMapper *mapper, const UiEvent *event, Rect field);

/* Holds buttons for the next tick, for controls on the screen. */
void input_mapper_press(InputMapper *mapper, uint16_t buttons);

/* Forgets the presses that no tick has taken and that are no longer held. */
void input_mapper_drop_taps(InputMapper *mapper);

/* The input for one tick. */
Input input_mapper_take(InputMapper *mapper, const void *state);
