/* The two who play together: which device each has. It lasts until the arcade stops, and is never saved. */
#pragma once

#include "arcade/run/controller.h"

enum { PAIR_NOBODY = -1 };

void pair_reset(void);

/* Whether a stage that is started from its map is for two. */
bool pair_is_on(void);
void pair_set_on(bool on);

Controller pair_controller(int player);

/* Whether both have a device. */
bool pair_has_joined(void);

/* The first player who has that device, or PAIR_NOBODY. */
int pair_player_with(Controller controller);

/* Gives a player a device, or with CONTROLLER_NONE takes theirs away. Whoever had that place with the mouse or a
 * pad moves to the other, if it is free. */
void pair_join(int player, Controller controller);

/* For a device that has been unplugged. */
void pair_lose(Controller controller);
