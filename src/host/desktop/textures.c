#include "host/desktop/textures.h"

#include "host/desktop/pictures.h"

enum { UPLOAD_ROWS = 32 };

static const int scales_percent[] = {SHEET_SCALES_PERCENT}; /* rising */

static SDL_Texture *create_texture(SDL_Renderer *renderer, int width, int height)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture != NULL)
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

static void destroy_texture(SDL_Texture **texture)
{
    if (*texture != NULL)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}

static bool update_glyphs(Textures *textures, const Frame *frame)
{
    if (textures->glyphs == NULL)
        textures->glyphs = create_texture(textures->renderer, GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE);
    if (textures->glyphs == NULL || frame->glyph_top >= frame->glyph_bottom)
        return textures->glyphs != NULL;
    /* Filtering reads one row further, and a new texture holds anything. */
    int bottom = int_min(frame->glyph_bottom + 1, GLYPH_ATLAS_SIZE);
    static Texel texels[UPLOAD_ROWS * GLYPH_ATLAS_SIZE];
    bool uploaded = true;
    for (int top = frame->glyph_top; top < bottom; top += UPLOAD_ROWS) {
        SDL_Rect rows = {0, top, GLYPH_ATLAS_SIZE, int_min(bottom - top, UPLOAD_ROWS)};
        for (int i = 0; i < rows.w * rows.h; i++)
            texels[i] = (Texel){UINT8_MAX, UINT8_MAX, UINT8_MAX, frame->glyph_alpha[rows.y * rows.w + i]};
        uploaded =
            uploaded && SDL_UpdateTexture(textures->glyphs, &rows, texels, rows.w * (int)sizeof *texels) == 0;
    }
    return uploaded;
}

/* The smallest scale that is sharp enough, or else the largest that the graphics card can hold. */
static int choose_scale(SDL_Renderer *renderer, const Sheet *sheet, float wanted)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int side_max = int_min(info.max_texture_width, info.max_texture_height); /* 0 for no limit */
    int chosen = scales_percent[0];
    for (int i = 1; i < COUNT_OF(scales_percent) && (float)chosen < wanted * 100; i++) {
        if (side_max == 0 || int_max(sheet->width, sheet->height) * scales_percent[i] / 100 <= side_max)
            chosen = scales_percent[i];
    }
    return chosen;
}

static bool upload_sheet(Textures *textures, int sheet, const Picture *picture, Error *error)
{
    SDL_Texture **texture = &textures->sheets[sheet];
    destroy_texture(texture);
    *texture = create_texture(textures->renderer, picture->width, picture->height);
    bool loaded = *texture != NULL &&
                  SDL_UpdateTexture(*texture, NULL, picture->texels, picture->width * (int)sizeof(Texel)) == 0;
    return loaded || fail(error, "can't load the %s sprites: %s", sheets[sheet].name, SDL_GetError());
}

static bool update_sheets(Textures *textures, const Frame *frame, Error *error)
{
    Decoding decodings[SHEET_COUNT];
    int started[SHEET_COUNT], count = 0;
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (frame->sheet_needs[sheet] == SHEET_UNNEEDED) {
            destroy_texture(&textures->sheets[sheet]);
            textures->scales_percent[sheet] = 0;
        }
        if (frame->sheet_needs[sheet] != SHEET_WANTED)
            continue;
        int percent = choose_scale(textures->renderer, &sheets[sheet], frame->sheet_scale);
        if (percent == textures->scales_percent[sheet])
            continue;
        textures->scales_percent[sheet] = percent;
        decoding_start(&decodings[count], sheet, percent);
        started[count++] = sheet;
    }
    bool loaded = true;
    for (int i = 0; i < count; i++) {
        loaded = decoding_finish(&decodings[i], error) && loaded &&
                 upload_sheet(textures, started[i], &decodings[i].picture, error);
        picture_free(&decodings[i].picture);
    }
    return loaded;
}

bool textures_update(Textures *textures, const Frame *frame, Error *error)
{
    if (!update_glyphs(textures, frame))
        return fail(error, "can't load the letters: %s", SDL_GetError());
    if (!surfaces_update(&textures->surfaces, textures->renderer, frame))
        return fail(error, "can't make a texture to draw on: %s", SDL_GetError());
    return update_sheets(textures, frame, error);
}

void textures_clear(Textures *textures)
{
    surfaces_clear(&textures->surfaces);
    destroy_texture(&textures->glyphs);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        destroy_texture(&textures->sheets[sheet]);
    *textures = (Textures){.renderer = textures->renderer};
}
