/* Turns SDL's keyboard, mouse, touch and window events into the arcade's. */
#pragma once

#include <SDL.h>

#include "app/app.h"

/* The arcade's event for one of SDL's, or false if there is none. */
bool events_translate(const SDL_Event *event, Viewport viewport, DeviceEvent *out);

/* What the present layout prints on the key at a position; empty unless that is a character. */
Label events_key_name(Scancode key);
