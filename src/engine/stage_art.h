/* Ready-made ways for an Adventure to show its chain and its bosses. */
#pragma once

#include "engine/boss.h"
#include "engine/chain.h"
#include "gfx/geometry.h"

/* A card with the multiplier and the links toward the next, cut from the top of `room` if it fits there. */
void chain_card_draw(Rect *room, const Chain *chain);

/* The same as a small pill with its right end at a point, for a screen that has no room for cards. */
void chain_pill_draw(Vec right, const Chain *chain);

/* The sound and the word for a multiplier that has just risen or fallen, at a place in the field. */
void chain_effect_rose(Vec at, int32_t multiplier);
void chain_effect_fell(Vec at, int32_t multiplier);

/* A boss's health: a cell for each part, as wide as the part is tough. The first part has the middle. */
void boss_bar_draw(Rect rect, const Boss *boss);

/* Marks where a blow will fall, down to `ground_y`. `charge` runs from 0 to 1 through the tell. */
void danger_zone_draw(float x, float half_width, float ground_y, float charge);
