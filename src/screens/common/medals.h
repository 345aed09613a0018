/* The Daily's medals, for one game, a day and a week. A medal is a count of stars: 1 for bronze to STARS for gold.
 */
#pragma once

#include "base/str.h"
#include "gfx/sprite.h"

/* For a Daily or a day that has none. */
enum { MEDAL_UNPLAYED = -1, MEDAL_NONE };

Sprite medal_sprite(int medal);

/* "Gold medal", and so on down to "No medal". */
const char *medal_name(int medal);

/* The best that the player has won on that day, in any game. */
int medal_of_day(int32_t day);

/* A medal, or else a tick for a try without one, or else an empty place. */
void medal_draw(Rect rect, int medal);

/* This week's, from Monday. A rectangle that is high enough also gets the days' letters. */
void medals_draw_week(Rect rect);

/* "12-day streak", or that there is one to start. */
Label streak_label(void);
