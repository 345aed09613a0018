/* The window's size and place, kept in window.ini beside the saves. They belong to this computer's screens, so they
 * are no setting, which an export would carry to another. */
#pragma once

#include <SDL.h>

#include "host/desktop/files.h"

typedef struct {
    int32_t x, y, width, height; /* when it is neither maximised nor fullscreen; no width for the usual place */
    int32_t maximised;
} WindowPlace;

/* What was kept in a data folder, or NULL for the default one. A file that can't be read gives the usual place. */
WindowPlace window_place_read(const char *data_folder);

/* Call it after every event of the window. */
void window_place_follow(WindowPlace *place, SDL_Window *window);

/* A failure loses only the place, and is not reported. */
void window_place_write(const WindowPlace *place, const char *data_folder);
