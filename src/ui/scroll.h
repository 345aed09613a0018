/* Scrolling up and down within bounds: by drag with inertia, wheel, page keys, stick, and by holding the middle or
 * right button. A drag lets go of the pressed control, so it never selects. */
#pragma once

#include "ui/input_state.h"

/* Start from {0}. */
typedef struct {
    Rect view;
    float offset, limit; /* the offset stays from 0 to the limit */
    float velocity;
    float target;
    bool gliding; /* toward the target */

    enum { GRIP_NONE, GRIP_TOUCHED, GRIP_DRAGGING, GRIP_STEERING } grip;
    int32_t grip_code, grip_id;
    float grip_x, grip_start, grip_now; /* where the pointer went down, and its y now */
    float dragged;                      /* since the last update */
    int followed;                       /* the focused control that was last brought into view */
} Scroll;

/* Sets the window and the height of what is seen through it. */
void scroll_fit(Scroll *scroll, Rect view, float content_height);

/* Returns whether the event was for scrolling alone. */
bool scroll_event(Scroll *scroll, const UiEvent *event);

/* `drift` is a further speed in units a second, such as that of a mouse resting at the edge. */
void scroll_update(Scroll *scroll, float seconds, float drift);

void scroll_glide_to(Scroll *scroll, float offset);
void scroll_jump_to(Scroll *scroll, float offset);

/* Glides just far enough to show a rectangle, given where it is on the screen now. */
void scroll_reveal(Scroll *scroll, Rect rect);

/* Glides a few lines for COMMAND_UP or COMMAND_DOWN. False for other commands, and at the end. */
bool scroll_step(Scroll *scroll, Command command);

/* Clips and shifts what is drawn until scroll_end. Content starts at the view's top. Controls drawn there
 * are brought into view when they get the focus. */
void scroll_begin(const Scroll *scroll);
void scroll_end(const Scroll *scroll);

/* The bar that shows where the view is, along the right side of `track`. */
void scroll_draw_bar(const Scroll *scroll, Rect track);
