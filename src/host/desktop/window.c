#include "host/desktop/window.h"

#include "host/desktop/pictures.h"

enum { WIDTH_MIN = 360, HEIGHT_MIN = 400, REFRESH_HZ_DEFAULT = 60 };

static void set_hints(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Pentacade");
    /* Or one tap would arrive twice, as a finger and as the mouse. */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"); /* see idle.h */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

/* With no display, SDL quietly picks a driver that shows nothing. */
static bool start_video(Error *error)
{
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    bool unseen = str_equal(driver, "offscreen") || str_equal(driver, "dummy");
    if (started && (!unseen || SDL_getenv("SDL_VIDEODRIVER") != NULL))
        return true;
    return fail(error, "can't open a window: %s. ./scripts/play --web serves the arcade to a browser",
                started ? "there is no display" : SDL_GetError());
}

static bool set_icon(SDL_Window *handle, Error *error)
{
    Picture icon;
    if (!picture_load(&icon, "icon.png", error))
        return false;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon.texels, icon.width, icon.height, 0, icon.width * (int)sizeof(Texel), SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(handle, surface);
    SDL_FreeSurface(surface);
    picture_free(&icon);
    return true;
}

/* Where it was last time, moved wholly onto that screen; or if that screen is gone, in the middle of the first. */
static SDL_Rect choose_rect(WindowPlace place)
{
    SDL_Rect kept = {place.x, place.y, place.width, place.height}, room = {0};
    SDL_Point middle = {kept.x + kept.w / 2, kept.y + kept.h / 2};
    for (int display = 0; !SDL_RectEmpty(&kept) && display < SDL_GetNumVideoDisplays(); display++) {
        if (SDL_GetDisplayUsableBounds(display, &room) != 0 || !SDL_PointInRect(&middle, &room))
            continue;
        kept.w = int_clamp(kept.w, WIDTH_MIN, room.w);
        kept.h = int_clamp(kept.h, HEIGHT_MIN, room.h);
        kept.x = int_clamp(kept.x, room.x, room.x + room.w - kept.w);
        kept.y = int_clamp(kept.y, room.y, room.y + room.h - kept.h);
        return kept;
    }
    room = (SDL_Rect){0, 0, WINDOW_WIDTH_DEFAULT, WINDOW_HEIGHT_DEFAULT};
    SDL_GetDisplayUsableBounds(0, &room);
    return (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                      int_clamp(room.w, WIDTH_MIN, WINDOW_WIDTH_DEFAULT),
                      int_clamp(room.h, HEIGHT_MIN, WINDOW_HEIGHT_DEFAULT)};
}

/* Windows lets a title bar go above the screen, where it can't be grabbed. That is where it would be on a screen
 * with no more room than the window, such as 1920x1080 scaled to 150%. */
static void keep_title_bar_on_screen(const Window *window)
{
    SDL_Rect room, rect;
    int bar_pixels = 0;
    SDL_GetWindowBordersSize(window->handle, &bar_pixels, NULL, NULL, NULL);
    if (bar_pixels == 0 || SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->handle), &room) != 0)
        return;
    int top = room.y + (int)((float)bar_pixels / window_viewport(window).density);
    SDL_GetWindowPosition(window->handle, &rect.x, &rect.y);
    SDL_GetWindowSize(window->handle, &rect.w, &rect.h);
    if (rect.y >= top)
        return;
    SDL_SetWindowSize(window->handle, rect.w, int_min(rect.h, room.y + room.h - top));
    SDL_SetWindowPosition(window->handle, rect.x, top);
}

bool window_open(Window *window, WindowPlace place, Error *error)
{
    *window = (Window){0};
    set_hints();
    if (!start_video(error))
        return false;
    SDL_Rect rect = choose_rect(place);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* nothing here has depth */
    window->handle = SDL_CreateWindow("", rect.x, rect.y, rect.w, rect.h,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle != NULL)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (window->handle != NULL && window->renderer == NULL)
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
    if (window->renderer == NULL)
        return fail(error, "can't open a window: %s", SDL_GetError());
    if (!set_icon(window->handle, error))
        return false;
    SDL_SetWindowMinimumSize(window->handle, WIDTH_MIN, HEIGHT_MIN);
    SDL_StopTextInput(); /* or an input method would take the keys */
    SDL_ShowWindow(window->handle);
    /* Only now is the title bar's height known, by which the window would otherwise sink at each start. */
    if (!SDL_WINDOWPOS_ISCENTERED(rect.x))
        SDL_SetWindowPosition(window->handle, rect.x, rect.y);
    keep_title_bar_on_screen(window);
    if (place.maximised)
        SDL_MaximizeWindow(window->handle);
    return true;
}

void window_close(Window *window)
{
    if (window->renderer != NULL)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle != NULL)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
    SDL_Quit();
}

Viewport window_viewport(const Window *window)
{
    int points = 0, width = 0, height = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    width = int_max(width, 1);
    return (Viewport){width, int_max(height, 1), (float)width / (float)int_max(points, 1)};
}

double window_refresh_ms(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1000.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : REFRESH_HZ_DEFAULT);
}

void window_set_title(const Window *window, const char *title)
{
    if (!str_equal(SDL_GetWindowTitle(window->handle), title))
        SDL_SetWindowTitle(window->handle, title);
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
