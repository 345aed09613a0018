/* Words playing itself on its home card. The string words.demo gives a level's word and then some of its answers.
 */
#pragma once

#include "gfx/geometry.h"

void showcase_draw(Rect rect, float seconds);
