#include "host/desktop/render.h"

#include "host/desktop/triangles.h"

static bool draw_triangles(SDL_Renderer *renderer, SDL_Texture *texture, const Vertex *first, int vertex_count,
                           const uint16_t *indices, int index_count)
{
    const void *colours = &first->r; /* its type changed after SDL 2.0.18 */
    return SDL_RenderGeometryRaw(renderer, texture, &first->x, sizeof *first, colours, sizeof *first, &first->u,
                                 sizeof *first, vertex_count, indices, index_count, sizeof *indices) == 0;
}

static bool draw_in_software(SDL_Renderer *renderer, SDL_Texture *texture, const Frame *frame, const Batch *batch)
{
    int width = 0, height = 0;
    SDL_QueryTexture(texture, NULL, NULL, &width, &height);
    static Buffer vertices; /* kept, so that a frame seldom allocates */
    buffer_clear(&vertices);
    triangles_split(frame, batch, int_max(width, height), &vertices);
    return draw_triangles(renderer, texture, (const void *)vertices.data, vertices.size / (int)sizeof(Vertex), NULL,
                          0);
}

static bool draw_batch(const Textures *textures, const Frame *frame, const Batch *batch)
{
    if (batch->index_count == 0)
        return true;
    SDL_Texture *texture = batch->texture == TEXTURE_GLYPHS ? textures->glyphs : textures->sheets[batch->texture];
    SDL_SetTextureBlendMode(texture, batch->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(textures->renderer, &info);
    if (info.flags & SDL_RENDERER_SOFTWARE)
        return draw_in_software(textures->renderer, texture, frame, batch);
    return draw_triangles(textures->renderer, texture, frame->vertices, frame->vertex_count,
                          frame->indices + batch->first_index, batch->index_count);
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
    const Frame *frame = app_frame(now);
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
        latest = missing != 0 ? app_frame(now) : NULL;
    }
    return draw_frame(textures, frame, error) ? RENDER_DRAWN : RENDER_FLAWED;
}
