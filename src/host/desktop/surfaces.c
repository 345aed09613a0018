#include "host/desktop/surfaces.h"

SDL_BlendMode surfaces_blend_mode(Blend blend)
{
    switch (blend) {
    case BLEND_ADD: return SDL_BLENDMODE_ADD;
    case BLEND_COPY: return SDL_BLENDMODE_NONE;
    case BLEND_OVER:
        return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                          SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                          SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    default: return SDL_BLENDMODE_BLEND;
    }
}

int surfaces_side_max(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    bool blends = SDL_SetRenderDrawBlendMode(renderer, surfaces_blend_mode(BLEND_OVER)) == 0;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    if (!blends || (info.flags & SDL_RENDERER_TARGETTEXTURE) == 0)
        return 0;
    return int_min(info.max_texture_width, info.max_texture_height);
}

static void destroy(Surfaces *surfaces, int index)
{
    if (surfaces->textures[index] != NULL)
        SDL_DestroyTexture(surfaces->textures[index]);
    surfaces->textures[index] = NULL;
    surfaces->sizes[index] = (Surface){0};
}

bool surfaces_update(Surfaces *surfaces, SDL_Renderer *renderer, const Frame *frame)
{
    for (int index = SURFACE_SCREEN + 1; index < SURFACE_COUNT; index++) {
        Surface wanted = frame->surfaces[index];
        if (wanted.width == surfaces->sizes[index].width && wanted.height == surfaces->sizes[index].height)
            continue;
        destroy(surfaces, index);
        if (wanted.width == 0)
            continue;
        SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                                 wanted.width, wanted.height);
        if (texture == NULL)
            return false;
        bool stretched = index < SURFACE_FIRST_STILL && wanted.width != frame->surfaces[SURFACE_SCREEN].width;
        SDL_SetTextureScaleMode(texture, stretched ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        surfaces->textures[index] = texture;
        surfaces->sizes[index] = wanted;
    }
    return true;
}

void surfaces_clear(Surfaces *surfaces)
{
    for (int index = 0; index < SURFACE_COUNT; index++)
        destroy(surfaces, index);
}
