/* A panel over a screen, with a title, a close button and a body that scrolls. A dialog is a Screen whose `event`
 * and `update` are the two below, and whose `draw` calls dialog_draw. */
#pragma once

#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"

enum { WIDGET_CLOSE = 0x8200 };

/* Opens it with the focus on a control, unless its `enter` chooses another. */
void dialog_open(ScreenId dialog, int focus);
void dialog_close(void);

bool dialog_event(const UiEvent *event);
void dialog_update(float seconds);

/* `body` cuts the room for each thing that it draws off the top of `rest`. It is also called unseen, to measure. */
void dialog_draw(const char *title, float width, void (*body)(Rect *rest));

/* The same, always as tall as the screen, so that its controls stay put while its contents change. */
void dialog_draw_filling(const char *title, float width, void (*body)(Rect *rest));

/* Rows for a body. */
Rect dialog_row(Rect *rest);
void dialog_button(Rect *rest, int id, const char *text, Sprite icon, Colour accent);
void dialog_caption(Rect *rest, const char *text);
void dialog_text(Rect *rest, const char *text, Colour colour);

/* A row of a list that can be pressed. Returns the room inside it. */
Rect dialog_list_row(Rect *rest, int id, const char *name, bool marked);
Rect dialog_list_row_at(Rect row, int id, const char *name, bool marked);

/* Rows with a name, and after it a switch, a value between arrows (with the ids `id` and `id` + 1), or a text that
 * can be changed. */
void dialog_switch(Rect *rest, int id, const char *name, bool on);
void dialog_stepper(Rect *rest, int id, const char *name, const char *value);
void dialog_field(Rect *rest, int id, const char *name, const char *text);

/* Whether the next row is in sight or a few steps from it. A long list need only leave room for the others. */
bool dialog_row_is_near(const Rect *rest);
