/* A game's controls, and the keys and buttons that the player has bound them to. */
#pragma once

#include "ui/input_state.h"

/* Stands for the key or the button of an empty slot. */
#define UNBOUND_NAME "–"

enum { BINDINGS_MAX = 12 }; /* of one game */

/* Keys and a pad's button that hold one of the game's buttons. Neighbours with one name share a line in the help.
 */
typedef struct {
    const char *name; /* shown as the string GAME.control.NAME */
    uint16_t button;
    Scancode keys[2];
    PadButton pad;
    int only_pad;     /* 1 or 2 when each player has a pad of their own; 0 for any */
    bool only_stages; /* it does nothing in the Originals */
} Binding;

/* A game's control as the player has bound it. */
Binding binding_chosen(const Binding *control);

void binding_choose(const Binding *control, Binding bound);
void binding_reset_all(void);

/* What is printed on the control's key, or on its pad button if a pad is in use. */
const char *binding_key_name(const Binding *control);
