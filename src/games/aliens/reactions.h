/* The sound and the effects of each thing that happens in Alien Landing. */
#pragma once

#include "engine/rules.h"

void aliens_react(const void *state, Event event);
