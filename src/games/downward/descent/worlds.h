/* Downward's Adventure in the menus: its worlds' covers and stretches of the map, its tips and its ending. */
#pragma once

#include "engine/adventure.h"

extern const Adventure descent_adventure;
