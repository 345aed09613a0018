#include "host/desktop/render.h"

#include "host/desktop/triangles.h"

static bool draw_triangles(SDL_Renderer *renderer, SDL_Texture *texture, const Vertex *first, int vertex_count,
                           const uint16_t *indices, int index_count)
{
    const void *colours = &first->r; /* its type changed after SDL 2.0.18 */
    return SDL_RenderGeometryRaw(renderer, texture, &first->x, sizeof *first, colours, sizeof *first, &first->u,
                                 sizeof *first, vertex_count, indices, index_count, sizeof *indices) == 0;
}

static SDL_Texture *texture_of(const Textures *textures, const Batch *batch)
{
    if (batch->texture >= 0)
        return textures->sheets[batch->texture];
    if (batch->texture == TEXTURE_GLYPHS)
        return textures->glyphs;
    return textures->surfaces.textures[SURFACE_OF_TEXTURE(batch->texture)];
}

/* `texture` is NULL for plain shapes. */
static bool draw_run(const Textures *textures, const Frame *frame, const Pass *pass, const Batch *batch,
                     SDL_Texture *texture)
{
    if (texture != NULL)
        SDL_SetTextureBlendMode(texture, surfaces_blend_mode((Blend)batch->blend));
    else
        SDL_SetRenderDrawBlendMode(textures->renderer, surfaces_blend_mode((Blend)batch->blend));
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(textures->renderer, &info);
    bool in_software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    if (!in_software && pass->shift_x == 0 && pass->shift_y == 0)
        return draw_triangles(textures->renderer, texture, frame->vertices, frame->vertex_count,
                              frame->indices + batch->first_index, batch->index_count);

    static Buffer vertices; /* kept, so that a frame seldom allocates */
    buffer_clear(&vertices);
    if (in_software) {
        int width = 0, height = 0;
        if (texture != NULL)
            SDL_QueryTexture(texture, NULL, NULL, &width, &height);
        triangles_split(frame, batch, int_max(width, height), &vertices);
    } else {
        triangles_shift(frame, pass, batch, &vertices);
    }
    return draw_triangles(textures->renderer, texture, (const void *)vertices.data,
                          vertices.size / (int)sizeof(Vertex), NULL, 0);
}

static bool is_plain(const Frame *frame, int first_index)
{
    const uint16_t *corners = frame->indices + first_index;
    return frame->vertices[corners[0]].u == 0 && frame->vertices[corners[1]].u == 0 &&
           frame->vertices[corners[2]].u == 0;
}

/* Where the processor does the shading, a shape costs a third as much without a texture. So a batch is drawn as
 * runs of plain triangles and runs of the rest. */
static bool draw_batch(const Textures *textures, const Frame *frame, const Pass *pass, const Batch *batch)
{
    bool drawn = true;
    Batch run = *batch;
    for (int end = batch->first_index + batch->index_count; run.first_index < end;
         run.first_index += run.index_count) {
        bool plain = is_plain(frame, run.first_index);
        run.index_count = 3;
        while (run.first_index + run.index_count < end &&
               is_plain(frame, run.first_index + run.index_count) == plain)
            run.index_count += 3;
        if (!draw_run(textures, frame, pass, &run, plain ? NULL : texture_of(textures, batch)))
            drawn = false;
    }
    return drawn;
}

static void begin_pass(const Textures *textures, const Frame *frame, const Pass *pass)
{
    SDL_Renderer *renderer = textures->renderer;
    const Surface *surface = &frame->surfaces[pass->surface];
    SDL_Rect box = {pass->box.x, pass->box.y, pass->box.w, pass->box.h};
    bool whole = box.w == surface->width && box.h == surface->height;
    SDL_SetRenderTarget(renderer, textures->surfaces.textures[pass->surface]);
    SDL_RenderSetClipRect(renderer, whole ? NULL : &box);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, pass->opaque ? SDL_ALPHA_OPAQUE : SDL_ALPHA_TRANSPARENT);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    if (whole)
        SDL_RenderClear(renderer);
    else
        SDL_RenderFillRect(renderer, &box); /* SDL_RenderClear ignores the clip */
}

/* The last pass is the screen's, so that is SDL's target afterwards. */
static bool draw_frame(const Textures *textures, const Frame *frame, Error *error)
{
    bool whole = true;
    for (const Pass *pass = frame->passes; pass < frame->passes + frame->pass_count; pass++) {
        begin_pass(textures, frame, pass);
        for (int i = pass->first_batch; i < pass->first_batch + pass->batch_count; i++) {
            if (!draw_batch(textures, frame, pass, &frame->batches[i]))
                whole = fail(error, "can't draw part of the picture: %s", SDL_GetError());
        }
    }
    return whole;
}

/* Returns whether any sheet has newly arrived. */
static bool report_sheets(const Textures *textures, const bool had[SHEET_COUNT])
{
    bool arrived = false;
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        bool has = textures->sheets[sheet] != NULL;
        if (has != had[sheet])
            app_sheet_ready(sheet, has);
        arrived = arrived || (has && !had[sheet]);
    }
    return arrived;
}

Rendering render_app(Textures *textures, AppTime now, Error *error)
{
    const Frame *frame = app_frame(now);
    if (frame == NULL)
        return RENDER_UNCHANGED;
    /* A frame leaves out the sprites of sheets that weren't loaded. Asking again keeps them from popping in, and
     * nothing is lost with the frame that is not drawn, as a new sheet has everything drawn afresh. */
    for (const Frame *latest = frame; latest != NULL;) {
        frame = latest;
        bool had[SHEET_COUNT];
        for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
            had[sheet] = textures->sheets[sheet] != NULL;
        if (!textures_update(textures, frame, error))
            return RENDER_FAILED;
        latest = report_sheets(textures, had) ? app_frame(now) : NULL;
    }
    return draw_frame(textures, frame, error) ? RENDER_DRAWN : RENDER_FLAWED;
}
