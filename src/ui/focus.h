/* The controls on screen, and which one is pointed at, pressed or focused.
 *
 * Drawing a control also lists it here. Events are then matched against that list one by one as they arrive, so the
 * quickest taps act once each and in order, however slow the frames are. */
#pragma once

#include "base/str.h"
#include "ui/input_state.h"

enum { WIDGET_NONE = 0, WIDGETS_MAX = 320 };

typedef struct {
    int id; /* unique on its screen, and not WIDGET_NONE */
    Rect rect;
    const char *name;  /* what a screen reader would say */
    bool round;        /* only the circle inside `rect` counts */
    bool pointer_only; /* keys and pads pass it by */
    bool inert;        /* it only keeps the pointer from what lies beneath */
    bool instant;      /* it acts as the pointer goes down */
    bool spans;        /* up and down reach it from anywhere, and left and right pass it by */
} Widget;

typedef struct {
    bool hovered, pressed;
    bool focused; /* and keys or a pad are in use, so the focus is to be shown */
} WidgetState;

/* Notes which control the mouse is over, and forgets the list. */
void focus_begin_frame(void);

/* Forgets the list, before drawing a dialog that hides what is under it. */
void focus_clear_widgets(void);

/* Lists a control, at its place in the present transform and clip. Later ones lie on top. */
WidgetState focus_add(Widget widget);

/* Marks the controls that are listed from now on, until it is set to NULL. */
void focus_set_region(const void *region);

void focus_set(int id);
int focus_get(void);

/* Lets go of the pressed control without pressing it, as when a drag begins. */
void focus_cancel_press(void);

/* Returns the control that an event presses, or WIDGET_NONE. */
int focus_event(const UiEvent *event);

/* The topmost control at a point, or WIDGET_NONE. */
int focus_widget_at(Vec point);

typedef struct {
    Widget widget; /* in screen units */
    Rect shown;    /* the part that the clip lets through */
    Rect clip;
    const void *region; /* the scrolling area that it is in, if any */
    Label name;
} ListedWidget;

int focus_widget_count(void);
const ListedWidget *focus_widget(int index);

/* The listed control with that id, or NULL. */
const ListedWidget *focus_find(int id);

/* Whether the command would take the focus round from the last control to the first, or back. */
bool focus_would_wrap(Command command);
