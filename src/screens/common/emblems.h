/* How a twist or a perk is shown: its emblem, its name and its sentence. Each takes a modifier's id. */
#pragma once

#include "gfx/sprite.h"

/* SPRITE_NONE for one that is not a twist or a perk of the catalogue. */
Sprite modifier_emblem(const char *id);

const char *modifier_name(const char *id);

/* What it does in that game, where that has a sentence of its own. `game` may be NULL. */
const char *modifier_text(const char *id, const char *game);

/* Cuts a row with all three off the top of `rest`. */
void modifier_row_draw(Rect *rest, const char *id, const char *game);
