/* One level key of the draft: its meaning, and its value between two arrows. Pressing the value lets it be typed.
 */
#pragma once

#include "base/params.h"
#include "gfx/geometry.h"

enum { KEY_WIDGETS = 3 }; /* the ids that one key takes */

/* A dialog's rows, with ids from `first_id`. */
void key_rows_draw(Rect *rest, int first_id, const Param *key);

/* `widget` is counted from that id. */
void key_rows_press(const Param *key, int widget);

/* A dialog with those rows alone. */
void key_dialog_open(const Param *key);

/* A whole number's neighbour, a step away that grows with the number. */
int32_t number_step(int32_t value, int way);
