/* The arcade's panels, buttons and meters. Controls draw themselves and join the list in ui/focus.h; the screen
 * hears of a press by its id. */
#pragma once

#include "gfx/shapes.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "ui/display.h"
#include "ui/focus.h"
#include "ui/strings.h"
#include "ui/theme.h"

void panel_draw(Rect rect) OFTEN_CALLED;

/* One that can be pressed, with a wash and an edge of a colour. */
void tinted_panel_draw(Rect rect, Colour tint, bool hovered);

/* A low panel at the top of `room`, with a caption, a figure and perhaps an icon. */
void figure_panel_draw(Rect room, Sprite icon, const char *caption, const char *figure);

/* A lighter patch inside a panel. */
void tile_draw(Rect rect);

/* Small spaced capitals that name what follows. */
void caption_draw(const char *text, Rect box, Colour colour, Align align) OFTEN_CALLED;

typedef struct {
    int id;
    Rect rect;
    const char *text;
    Sprite icon;
    Colour accent;              /* makes it the screen's main button */
    bool icon_only;             /* the text is only its name */
    bool disabled;              /* it can still be focused and pressed, so that the screen can say why not */
    bool pointer_only, instant; /* as for a Widget */
    const char *name;           /* for a screen reader, if the text is not enough */
    Colour colour;              /* in place of the usual one */
} Button;

/* BUTTON(BACK, rect, tr("menu.back"), SPRITE_ICON_BACK, .icon_only = true) */
#define BUTTON(...) button_draw((Button){__VA_ARGS__})
void button_draw(Button button) OFTEN_CALLED;

/* Only its look, as part of a larger control. */
void button_draw_look(Button button, WidgetState state);

/* The width that fits a button's text and icon. */
float button_width(const char *text, Sprite icon);

/* One of several, side by side. Their ids run up from `first_id`. */
void choice_draw(int first_id, Rect rect, const char *const *names, int count, int chosen);

/* A value between two arrows, whose ids are `id` for the one before and `id` + 1 for the next. */
void stepper_draw(int id, Rect rect, const char *name, const char *value);

void focus_ring_draw(Rect rect, float radius) OFTEN_CALLED;

/* A bar filled to a share. */
void meter_draw(Rect rect, float share, Colour colour) OFTEN_CALLED;

/* A bar of `count` cells. */
void cells_draw(Rect rect, int filled, int count, Colour colour);

/* Three stars in a row, each lit by its bit. */
void stars_draw(Rect rect, int stars);

/* A key or a pad's button, from the left of `rest`, which it cuts off; and how much that is. */
void keycap_draw(Rect *rest, const char *name);
float keycap_width(const char *name);

/* Dark rounded backing for text over a picture. */
void pill_draw(Rect rect);

/* A control's name for a screen reader, which says so if it is the chosen one. */
Label choice_name(const char *name, bool is_chosen);
