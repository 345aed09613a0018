/* What the menus show of Catcher's Adventure: its covers, its map, its tips and its ending. */
#pragma once

#include "engine/adventure.h"

extern const Adventure concert_adventure;
