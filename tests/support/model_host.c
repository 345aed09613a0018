#include "support/model_host.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "gfx/box.h"

static ModelImage surfaces[SURFACE_COUNT];

static size_t size_of(ModelImage image)
{
    return (size_t)image.width * (size_t)image.height * sizeof *image.pixels;
}

/* A new surface holds rubbish, as a real one may. */
static void resize_surfaces(const Frame *frame)
{
    for (int i = 0; i < SURFACE_COUNT; i++) {
        ModelImage *image = &surfaces[i];
        if (image->width == frame->surfaces[i].width && image->height == frame->surfaces[i].height)
            continue;
        free(image->pixels);
        *image = (ModelImage){frame->surfaces[i].width, frame->surfaces[i].height, NULL};
        image->pixels = malloc(size_of(*image) + 1);
        memset(image->pixels, 0x3F, size_of(*image));
    }
}

static void sample(int texture, float u, float v, float texel[4])
{
    if (texture < TEXTURE_GLYPHS) {
        const ModelImage *image = &surfaces[SURFACE_OF_TEXTURE(texture)];
        int x = int_min((int)(u * (float)image->width), image->width - 1);
        int y = int_min((int)(v * (float)image->height), image->height - 1);
        memcpy(texel, image->pixels[y * image->width + x], sizeof *image->pixels);
        return;
    }
    float alpha = u == 0 ? 1 : 0.8F, shade = u == 0 ? 1 : 0.6F + 0.4F * wave(u * 3);
    memcpy(texel, (float[]){alpha * shade, alpha, alpha * shade, alpha}, 4 * sizeof *texel);
}

static void shade(float pixel[4], const Batch *batch, const Vertex corners[3], const float weights[3])
{
    float u = 0, v = 0, tint[4] = {0}, texel[4];
    for (int i = 0; i < 3; i++) {
        const uint8_t colour[] = {corners[i].r, corners[i].g, corners[i].b, corners[i].a};
        u += corners[i].u * weights[i];
        v += corners[i].v * weights[i];
        for (int channel = 0; channel < 4; channel++)
            tint[channel] += (float)colour[channel] / 255 * weights[i];
    }
    sample(batch->texture, u, v, texel);
    float alpha = batch->blend == BLEND_ADD ? 0 : texel[3] * tint[3];
    float kept = batch->blend == BLEND_COPY ? 0 : 1 - alpha;
    for (int channel = 0; channel < 3; channel++)
        pixel[channel] = lesser(texel[channel] * tint[channel] * tint[3] + pixel[channel] * kept, 1);
    pixel[3] = alpha + pixel[3] * kept;
}

static double side_of(Vertex from, Vertex to, double x, double y)
{
    return ((double)to.x - from.x) * (y - from.y) - ((double)to.y - from.y) * (x - from.x);
}

static void fill(const Pass *pass, const Batch *batch, const Vertex corners[3])
{
    const ModelImage *image = &surfaces[pass->surface];
    double area = side_of(corners[0], corners[1], corners[2].x, corners[2].y);
    Box box = box_around((Rect){corners[0].x, corners[0].y, 0, 0});
    for (int i = 1; i < 3; i++)
        box = box_join(box, box_around((Rect){corners[i].x, corners[i].y, 0, 0}));
    box = box_shared(box_move(box, pass->shift_x, pass->shift_y), pass->box);
    for (int y = box.y; y < box.y + box.h && area != 0; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            /* A little off the pixel's centre, so that it is on no edge that two triangles share. */
            double at_x = x - pass->shift_x + 0.50317, at_y = y - pass->shift_y + 0.50141;
            float weights[3];
            for (int i = 0; i < 3; i++)
                weights[i] = (float)(side_of(corners[(i + 1) % 3], corners[(i + 2) % 3], at_x, at_y) / area);
            if (weights[0] >= 0 && weights[1] >= 0 && weights[2] >= 0)
                shade(image->pixels[y * image->width + x], batch, corners, weights);
        }
    }
}

static void draw_pass(const Frame *frame, const Pass *pass)
{
    const ModelImage *image = &surfaces[pass->surface];
    assert_true(box_holds((Box){0, 0, image->width, image->height}, pass->box));
    for (int y = pass->box.y; y < pass->box.y + pass->box.h; y++) {
        for (int x = pass->box.x; x < pass->box.x + pass->box.w; x++)
            memcpy(image->pixels[y * image->width + x], (float[]){0, 0, 0, (float)pass->opaque},
                   sizeof *image->pixels);
    }
    for (int number = pass->first_batch; number < pass->first_batch + pass->batch_count; number++) {
        const Batch *batch = &frame->batches[number];
        const uint16_t *index = frame->indices + batch->first_index;
        for (int i = 0; i < batch->index_count; i += 3)
            fill(pass, batch,
                 (Vertex[]){frame->vertices[index[i]], frame->vertices[index[i + 1]],
                            frame->vertices[index[i + 2]]});
    }
}

static void draw_passes(const Frame *frame, int first_surface)
{
    resize_surfaces(frame);
    for (int i = 0; i < frame->pass_count; i++) {
        if (frame->passes[i].surface >= first_surface)
            draw_pass(frame, &frame->passes[i]);
    }
}

void model_host_keep(const Frame *frame)
{
    if (frame != NULL)
        draw_passes(frame, SURFACE_FRONT);
}

ModelImage model_host_show(const Frame *frame)
{
    assert_non_null(frame);
    draw_passes(frame, SURFACE_SCREEN);
    ModelImage copy = surfaces[SURFACE_SCREEN];
    copy.pixels = malloc(size_of(copy) + 1);
    memcpy(copy.pixels, surfaces[SURFACE_SCREEN].pixels, size_of(copy));
    return copy;
}

double model_images_differ(ModelImage a, ModelImage b)
{
    int count = a.width * a.height, differing = 0;
    assert_true(count > 0 && a.width == b.width && a.height == b.height);
    for (int i = 0; i < count; i++) {
        float most = 0;
        for (int channel = 0; channel < 3; channel++)
            most = greater(most, fabsf(a.pixels[i][channel] - b.pixels[i][channel]));
        differing += most > 0.03F;
    }
    free(a.pixels);
    free(b.pixels);
    return (double)differing / count;
}
