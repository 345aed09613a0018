/* The small, soft reverb that all sounds share: four delay lines that feed one another, so that echoes multiply. */
#pragma once

#include "audio/voice.h"

enum { REVERB_LINES = 4, REVERB_DIFFUSERS = 2, DELAY_FRAMES_MAX = 8192 };

typedef struct {
    float samples[DELAY_FRAMES_MAX];
} Delay;

/* {0} is a silent reverb. */
typedef struct {
    Delay lines[REVERB_LINES], diffusers[REVERB_DIFFUSERS];
    float muffled[REVERB_LINES];
    uint32_t frame;
    int frames_to_ring; /* 0 when silent, and then it costs nothing */
    bool fading;
    float faded; /* rises from 0 to 1 while fading */
} Reverb;

/* Takes what the block sends to the reverb, and adds the echoes to its left and right. */
void reverb_render(Reverb *reverb, Block *block, int sample_rate);

/* Ends the present echoes within a few milliseconds. */
void reverb_fade(Reverb *reverb);
