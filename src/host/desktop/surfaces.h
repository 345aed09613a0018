/* The surfaces of gfx/frame.h, as textures that SDL can draw on. */
#pragma once

#include <SDL.h>

#include "gfx/frame.h"

/* Start from {0}. The screen's texture stays NULL, which is what SDL calls it. */
typedef struct {
    SDL_Texture *textures[SURFACE_COUNT];
    Surface sizes[SURFACE_COUNT];
} Surfaces;

/* The longest side that a surface may have. It is 0 for SDL's software renderer, which can't lay one over another.
 */
int surfaces_side_max(SDL_Renderer *renderer);

/* SDL's name for a Blend. */
SDL_BlendMode surfaces_blend_mode(Blend blend);

/* Makes those that the frame uses, at their sizes, and frees the rest. On failure, SDL_GetError says why. */
bool surfaces_update(Surfaces *surfaces, SDL_Renderer *renderer, const Frame *frame);

void surfaces_clear(Surfaces *surfaces);
