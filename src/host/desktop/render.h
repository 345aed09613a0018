/* Asks the arcade for a frame and draws it with an SDL renderer, for the window and for screenshots alike. */
#pragma once

#include "app/app.h"
#include "host/desktop/textures.h"

typedef enum {
    RENDER_DRAWN,
    RENDER_UNCHANGED, /* nothing was drawn: the picture stays as it is until the next event */
    RENDER_FLAWED,    /* drawn, but SDL refused a batch, as the error says */
    RENDER_FAILED,
} Rendering;

/* Draws the arcade as it is at `now`, without presenting it. */
Rendering render_app(Textures *textures, AppTime now, Error *error);
