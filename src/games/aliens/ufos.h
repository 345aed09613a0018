/* Saucers that follow their own mind, from flying in to exploding or landing. states.h says what they decide. */
#pragma once

#include "games/aliens/aliens.h"

/* Keeps a generated level's sky full. */
void aliens_send_ufos(Aliens *game);

/* Moves one by its state, and lets it decide. */
void aliens_move_ufo(Aliens *game, AliensUfo *ufo, Events *events);

/* Lets a bomber drop its next bomb, if that is due. */
void aliens_bomb(Aliens *game, AliensUfo *ufo, Events *events);

/* Whatever touches a launcher hurts it. */
void aliens_ram_launchers(Aliens *game, Events *events);
