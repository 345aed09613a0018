/* Turret's Adventure in the menus: its worlds' covers and map regions, and its ending. */
#pragma once

#include "engine/adventure.h"

extern const Adventure turret_adventure;
