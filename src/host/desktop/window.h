/* The window itself: its renderer, size, icon and title. */
#pragma once

#include <SDL.h>

#include "app/app.h"
#include "host/desktop/window_place.h"

enum { WINDOW_WIDTH_DEFAULT = 1280, WINDOW_HEIGHT_DEFAULT = 720 };

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
} Window;

/* Starts SDL's video too. Call window_close after a failure as well. */
bool window_open(Window *window, WindowPlace place, Error *error);

void window_close(Window *window);

Viewport window_viewport(const Window *window);

/* The time between two pictures on the window's display. */
double window_refresh_ms(const Window *window);

void window_set_title(const Window *window, const char *title);

void window_set_fullscreen(const Window *window, bool fullscreen);
