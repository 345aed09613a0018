/* Chooses how many pixels to draw from how long frames take.
 *
 * It judges 0.4 seconds at a time, less the two longest frames, so that a stall counts for nothing. It goes down in
 * steps that suit the shortfall. It tries a small step up after a smooth while, and waits four times as long after
 * each try that fails, so that it comes to rest. If far fewer pixels are no faster, then the display is what is
 * slow: the pixels come back, and that pace is taken for smooth. */
#pragma once

#include "base/common.h"

/* Below 640 by 360, things in play are hard to tell apart. */
#define RESOLUTION_PIXELS_LEAST (640.0F * 360)

typedef struct {
    float pixels;     /* the most to draw; INFINITY at full resolution */
    float refresh_ms; /* the display's pace, as far as it is known, */
    float smooth_ms;  /* and the pace that is taken for smooth */

    /* The frames being measured. Their count is negative while those that pay for a change go by. */
    struct {
        int frames;
        float ms, longest_ms[2];
    } spell;
    int slow_spells; /* in a row */

    /* Going up. */
    float smooth_for_ms, patience_ms;
    bool rose; /* the last change was a step up */
    float pixels_before_rise;

    /* Where the steps down since the last smooth spell began, or 0. */
    float descent_pixels, descent_ms;
    /* How long a slow pace has been taken for smooth, and how long it may be. */
    float resigned_for_ms, resignation_ms;
} Resolution;

/* At full resolution. `refresh_ms` may be 0. */
Resolution resolution_start(float refresh_ms);

/* Takes the time from one frame to the next, while the picture was moving. */
void resolution_note_frame(Resolution *resolution, float ms, float screen_pixels);

/* The share of the screen's sides that makes about that many pixels. */
float resolution_share(float pixels, float screen_pixels);
