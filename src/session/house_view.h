/* What the house rules of a run look and sound like on its field: shields, a frenzy, a blast. */
#pragma once

#include "arcade/run/run.h"
#include "engine/game.h"

/* Call it after each tick that is shown. */
void house_view_react(const Run *run);

/* Draws over the game, in the field's pixels. */
void house_view_draw(const Run *run, const Scene *scene);
