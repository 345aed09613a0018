/* The screen as layout sees it. Layout is in units: about a CSS pixel on a phone, and more on a large display, so
 * that every screen has only three shapes to fill. */
#pragma once

#include "gfx/geometry.h"

typedef enum {
    SHAPE_WIDE,  /* at least 1280 by 720 units */
    SHAPE_SHORT, /* a phone on its side: at least 640 by 360 */
    SHAPE_TALL,  /* at least 360 by 640 */
} Shape;

typedef struct {
    int width, height; /* device pixels */
    float scale;       /* device pixels to a unit */
    float density;     /* device pixels to a point */
    Rect rect;         /* in units */
    Shape shape;
    float margin;        /* between the screen's edge and what is on it */
    float button_height; /* of an ordinary button */
    bool reduced_motion, high_contrast;
    bool frugal; /* the device is slow, so menus leave out their idle motion */
} Display;

extern Display display;

void display_resize(int width, int height, float density);

/* A measure for each shape. */
float by_shape(float wide, float small, float tall);

/* Asks for another frame after this one. Without it the picture is taken to be still, and the host sleeps. */
void display_animate(void);

/* Whether anything has asked, since display_take_animating was last called. */
bool display_is_animating(void);
bool display_take_animating(void);

/* The share of an animation done at `seconds`, from 0 to 1, asking for frames until it is over. With reduced
 * motion it is always over. */
float display_tween(float seconds, float start, float length);

/* The clock of idle motion, such as twinkling. It runs for a few seconds after display_wake and then slows to a
 * stop, so that a screen left alone costs nothing. */
float display_ambient_seconds(void);
void display_wake(void);
void display_advance(float seconds);
