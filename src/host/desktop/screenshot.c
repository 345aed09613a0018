#include "host/desktop/screenshot.h"

#include <stb_image_write.h>

#include "base/memory.h"
#include "host/desktop/render.h"

enum { RGB_BYTES = 3 };

typedef struct {
    SDL_Window *window;   /* for OpenGL, */
    SDL_Surface *surface; /* or else for SDL's software renderer, which filters poorly */
    SDL_Renderer *renderer;
} Canvas;

static Canvas open_canvas(int width, int height)
{
    Canvas canvas = {0};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        canvas.window = SDL_CreateWindow("", 0, 0, width, height, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    if (canvas.window != NULL)
        canvas.renderer = SDL_CreateRenderer(canvas.window, -1, SDL_RENDERER_ACCELERATED);
    if (canvas.renderer == NULL)
        canvas.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGB888);
    if (canvas.surface != NULL)
        canvas.renderer = SDL_CreateSoftwareRenderer(canvas.surface);
    return canvas;
}

static void close_canvas(const Canvas *canvas)
{
    if (canvas->renderer != NULL)
        SDL_DestroyRenderer(canvas->renderer);
    if (canvas->window != NULL)
        SDL_DestroyWindow(canvas->window);
    SDL_FreeSurface(canvas->surface);
    SDL_Quit();
}

static void add_to_buffer(void *buffer, void *data, int size)
{
    buffer_add(buffer, data, (size_t)size);
}

static bool encode(SDL_Renderer *renderer, int width, int height, Buffer *png, Error *error)
{
    int pitch = width * RGB_BYTES;
    void *pixels = memory_new((size_t)pitch * (size_t)height);
    bool encoded = false;
    if (SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, pitch) != 0)
        fail(error, "can't read the picture back: %s", SDL_GetError());
    else
        encoded = stbi_write_png_to_func(add_to_buffer, png, width, height, RGB_BYTES, pixels, pitch) != 0 ||
                  fail(error, "there is not enough memory for the picture");
    memory_free(pixels);
    return encoded;
}

bool screenshot_take(int width, int height, Buffer *png, Error *error)
{
    Canvas canvas = open_canvas(width, height);
    Textures textures = {.renderer = canvas.renderer};
    fail(error, "can't draw the picture: %s", SDL_GetError());
    /* The time is fixed, so that one run always gives one picture. */
    bool taken = canvas.renderer != NULL && render_app(&textures, (AppTime){0}, error) == RENDER_DRAWN &&
                 encode(canvas.renderer, width, height, png, error);
    textures_clear(&textures);
    close_canvas(&canvas);
    return taken;
}
