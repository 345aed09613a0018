/* The textures that frames draw with: the glyph atlas, the sprite sheets that are wanted, and the surfaces. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "gfx/frame.h"
#include "gfx/sheet.h"
#include "host/desktop/surfaces.h"

/* Start from {.renderer = ...}. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *glyphs;
    SDL_Texture *sheets[SHEET_COUNT];
    int scales_percent[SHEET_COUNT];
    Surfaces surfaces;
} Textures;

/* Uploads the frame's new glyphs, and the sheets that it wants at the scale that it wants. Makes its surfaces, and
 * frees what it has done with. */
bool textures_update(Textures *textures, const Frame *frame, Error *error);

/* Frees them all. The next update loads what it needs again. */
void textures_clear(Textures *textures);
