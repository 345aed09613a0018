/* The small, soft room that all sounds share: four delay lines that feed one another, so that echoes multiply. */
#pragma once

#include "audio/voice.h"

enum { ROOM_LINES = 4, ROOM_DIFFUSERS = 2, DELAY_FRAMES_MAX = 8192 };

typedef struct {
    float samples[DELAY_FRAMES_MAX];
} Delay;

/* {0} is a silent room. */
typedef struct {
    Delay lines[ROOM_LINES], diffusers[ROOM_DIFFUSERS];
    float muffled[ROOM_LINES];
    uint32_t frame;
    int frames_to_ring; /* 0 when silent, and then it costs nothing */
    bool fading;
    float faded; /* rises from 0 to 1 while fading */
} Room;

/* Takes what the block sends to the room, and adds the echoes to its left and right. */
void room_render(Room *room, Block *block, int sample_rate);

/* Ends the present echoes within a few milliseconds. */
void room_fade(Room *room);
