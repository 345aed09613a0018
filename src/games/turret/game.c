/* Turret as the arcade sees it. */
#include "games/game.h"
#include "games/turret/turret.h"

const Game turret_game = {.rules = &turret_rules};
