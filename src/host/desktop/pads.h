/* Game controllers. Each takes the lowest free place when it is plugged in, and gives it up when it is pulled. */
#pragma once

#include <SDL.h>

#include "ui/device_event.h"

enum { PAD_PLACES = 16 };

typedef struct {
    SDL_GameController *controller; /* NULL for a free place */
    float stick_x, stick_y;
    bool triggers_held[2];
} Pad;

/* Start from {0}. SDL announces the pads that are already there as if they had just been plugged in. */
typedef struct {
    Pad places[PAD_PLACES];
} Pads;

/* Starts SDL's game controllers. If that fails, there are still the mouse and the keys. */
void pads_start(void);

/* Follows one of SDL's events, and gives the arcade's event for it, or false if there is none. */
bool pads_translate(Pads *pads, const SDL_Event *event, DeviceEvent *out);

void pads_close(Pads *pads);
