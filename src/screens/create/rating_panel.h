/* How the bots fare on the draft: a panel in the editor, and the dialog that it opens, which has where they lose,
 * the scores that they suggest for the grades, and the stage's warnings. */
#pragma once

#include "arcade/create/rating.h"
#include "gfx/geometry.h"

/* Ticks that the bots play in one frame. */
enum { RATING_TICKS_A_FRAME = 120 };

/* Starts again if the draft now plays differently. */
void rating_panel_follow_draft(void);

/* Lets the bots play on, once the draft has been left alone for a moment. */
void rating_panel_update(float seconds);

/* Starts that moment again. */
void rating_panel_wait(void);

const Rating *rating_panel_rating(void);

/* Its shape follows the screen's. */
void rating_panel_draw(int id, Rect rect);

/* A dialog's rows with the suggested scores, and a button with that id, to call the next function. */
void rating_panel_draw_grades(Rect *rest, int id);
void rating_panel_use_grades(void);
