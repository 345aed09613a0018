#include "host/desktop/render.h"

#include "host/desktop/speaker.h"

static const Frame *next_frame(AppTime now)
{
    speaker_lock();
    const Frame *frame = app_frame(now);
    speaker_unlock();
    return frame;
}

static bool draw_batch(const Textures *textures, const Frame *frame, const Batch *batch)
{
    SDL_Texture *texture = batch->texture == TEXTURE_GLYPHS ? textures->glyphs : textures->sheets[batch->texture];
    const Vertex *first = frame->vertices;
    const void *colours = &first->r; /* its type changed after SDL 2.0.18 */
    return SDL_SetTextureBlendMode(texture, batch->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND) ==
               0 &&
           SDL_RenderGeometryRaw(textures->renderer, texture, &first->x, sizeof *first, colours, sizeof *first,
                                 &first->u, sizeof *first, frame->vertex_count, frame->indices + batch->first_index,
                                 batch->index_count, sizeof *frame->indices) == 0;
}

static bool draw_frame(const Textures *textures, const Frame *frame, Error *error)
{
    bool whole = true;
    SDL_SetRenderDrawColor(textures->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(textures->renderer);
    for (int i = 0; i < frame->batch_count; i++) {
        if (!draw_batch(textures, frame, &frame->batches[i]))
            whole = fail(error, "can't draw part of the picture: %s", SDL_GetError());
    }
    return whole;
}

Rendering render_app(Textures *textures, AppTime now, Error *error)
{
    const Frame *frame = next_frame(now);
    if (frame == NULL)
        return RENDER_UNCHANGED;
    /* A frame leaves out the sprites of sheets that weren't loaded. Asking again keeps them from popping in. */
    for (const Frame *latest = frame; latest != NULL;) {
        frame = latest;
        uint32_t missing = frame->sheets_wanted & ~textures_sheets_loaded(textures);
        if (!textures_update(textures, frame, error))
            return RENDER_FAILED;
        for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
            if (missing >> sheet & 1)
                app_sheet_ready(sheet, true);
        }
        latest = missing != 0 ? next_frame(now) : NULL;
    }
    return draw_frame(textures, frame, error) ? RENDER_DRAWN : RENDER_FLAWED;
}
