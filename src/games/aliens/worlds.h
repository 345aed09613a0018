/* What the menus show of the Adventure's worlds: their regions of the map, their covers, and the ending. */
#pragma once

#include "engine/look.h"

extern const Adventure aliens_adventure;
