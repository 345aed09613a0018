#include "host/desktop/pictures.h"

#include <stb_image.h>

#include "base/assets.h"
#include "gfx/sheet.h"

/* From cmake/desktop.cmake. */
extern Asset pictures[];
extern const int pictures_count;

static void tint_if_clear(Texel *texel, Texel source)
{
    if (texel->a == 0)
        *texel = (Texel){source.r, source.g, source.b, 0};
}

/* Filtering reaches one texel, so one ring of colour is enough. */
static void bleed_colour(const Picture *picture)
{
    for (int y = 0; y < picture->height; y++) {
        Texel *row = picture->texels + (ptrdiff_t)y * picture->width;
        Texel *above = y > 0 ? row - picture->width : row;
        Texel *below = y + 1 < picture->height ? row + picture->width : row;
        for (int x = 0; x < picture->width; x++) {
            int left = int_max(x - 1, 0), right = int_min(x + 1, picture->width - 1);
            if (row[x].a == 0 || (row[left].a != 0 && row[right].a != 0 && above[x].a != 0 && below[x].a != 0))
                continue;
            for (int near = left; near <= right; near++) {
                tint_if_clear(&above[near], row[x]);
                tint_if_clear(&row[near], row[x]);
                tint_if_clear(&below[near], row[x]);
            }
        }
    }
}

bool picture_load(Picture *picture, const char *name, Error *error)
{
    for (int i = 0; i < pictures_count; i++) {
        if (!str_equal(pictures[i].path, name))
            continue;
        picture->texels = (Texel *)stbi_load_from_memory(pictures[i].bytes.data, (int)pictures[i].bytes.size,
                                                         &picture->width, &picture->height, NULL, sizeof(Texel));
        if (picture->texels == NULL)
            return fail(error, "can't decode %s: %s", name, stbi_failure_reason());
        bleed_colour(picture);
        return true;
    }
    return fail(error, "%s is missing from this build", name);
}

static int decode(void *data)
{
    Decoding *decoding = data;
    decoding->done = picture_load(&decoding->picture, decoding->name.text, &decoding->error);
    return 0;
}

void decoding_start(Decoding *decoding, int sheet, int percent)
{
    *decoding = (Decoding){.name = label("%s-%d.png", sheets[sheet].name, percent)};
    decoding->thread = SDL_CreateThread(decode, "decode", decoding);
    if (decoding->thread == NULL)
        decode(decoding);
}

bool decoding_finish(Decoding *decoding, Error *error)
{
    SDL_WaitThread(decoding->thread, NULL);
    if (!decoding->done)
        *error = decoding->error;
    return decoding->done;
}

void picture_free(Picture *picture)
{
    stbi_image_free(picture->texels);
    *picture = (Picture){0};
}
