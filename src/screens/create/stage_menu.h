/* What can be done to one of the player's stages or packs, besides editing it. */
#pragma once

#include "arcade/run/pack.h"

/* `index` is a level's, or -1 for the pack itself. */
void stage_menu_open(const Pack *pack, int index);
