/* Draws a picture at less than the screen's resolution without blurring its text.
 *
 * The field of a game goes on the back plane, which has few pixels and is stretched. The interface goes on the
 * front plane, which is sharp and lasts: only the boxes where it changed are drawn again. At full resolution there
 * are no planes, and all goes straight to the screen. */
#pragma once

#include "gfx/draw.h"

typedef struct {
    int width, height; /* of the screen, in device pixels */
    float scale;       /* device pixels to a unit */
    /* The planes' sides, as shares of the screen's. Without a front, the interface is on the back too. */
    float back_share, front_share;
    bool has_front;
    bool watch_interface; /* planes_changed_share is wanted, though there may be no front */
    bool front_may_rest;  /* over a field, the last picture's front will do */
    Graphics graphics;
} PlanesPlan;

/* In place of draw_begin. A picture that is begun and never handed over leaves no trace. */
void planes_begin(PlanesPlan plan);

/* What is drawn between these is the field, if it is the first thing on the screen. They also push and pop, and the
 * end starts a new layer. */
void planes_begin_field(void);
void planes_end_field(void);

/* In place of draw_end. */
void planes_end(void);

/* After planes_end: whether the picture has a field, and the share of the screen on which its interface differs
 * from that of the last one handed over. */
bool planes_have_field(void);
float planes_changed_share(void);

/* After planes_end: whether the front is left as it was. */
bool planes_front_rests(void);

/* The frame, which the host must now draw. It stays valid until the next picture is begun. */
Frame *planes_hand_over(void);

/* Textures have changed or are lost, so nothing that was drawn with them can be kept. */
void planes_forget(void);
