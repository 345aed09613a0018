/* The effects of each thing that happens in a concert. The notes of the tune are not among them: see music.h. */
#pragma once

#include "engine/game.h"

void concert_react(const void *state, Event event);
