/* A card for each player of a pair, at which they take a device by pressing it. A screen that shows the cards
 * passes its events and presses here first. */
#pragma once

#include "engine/game.h"

/* The control that starts play. It gets the focus when both have joined. */
enum { JOIN_PLAY = 1, JOIN_WIDGETS_END = 6 };

void join_cards_enter(void);

/* Each returns whether it was for the cards. */
bool join_cards_event(const UiEvent *event);
bool join_cards_press(int widget);

/* What to do next, or why the last device could not join. */
Label join_cards_news(void);

/* The cards side by side, with that news under them. */
void join_cards_draw(Rect rect, const Game *game);
