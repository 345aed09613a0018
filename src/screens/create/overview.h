/* The whole grid in small, with a frame around the rows in view. Dragging along it scrolls them. */
#pragma once

#include "arcade/create/rating.h"
#include "ui/input_state.h"

/* Returns whether the event was the strip's. */
bool overview_event(const UiEvent *event);

/* It runs down a tall `rect`, and across a wide one. It marks where the bots lose. */
void overview_draw(Rect rect, const Rating *rating);
