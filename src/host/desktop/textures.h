/* The textures that frames draw with: the glyph atlas, and the sprite sheets, each loaded when first wanted. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "gfx/frame.h"
#include "gfx/sheet.h"

/* Start from {.renderer = ...}. */
typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *glyphs;
    SDL_Texture *sheets[SHEET_COUNT];
    int scales_percent[SHEET_COUNT];
} Textures;

/* Uploads the frame's new glyphs, and the sheets that it wants at the scale that it wants. */
bool textures_update(Textures *textures, const Frame *frame, Error *error);

/* One bit for each sheet that is loaded. */
uint32_t textures_sheets_loaded(const Textures *textures);

/* Frees them all. The next update loads what it needs again. */
void textures_clear(Textures *textures);
