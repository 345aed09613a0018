#include "ui/display.h"

enum { ASPECT_MAX = 6 };

static const float AWAKE_SECONDS = 4;
/* Below this the wide layout's buttons would be too small for a finger. */
static const float WIDE_ZOOM_LEAST = 0.79F;

Display display;

static bool animating;
static float ambient_seconds, awake_seconds_left;

static float fit(Vec size, float width, float height)
{
    return lesser(size.x / width, size.y / height);
}

void display_resize(int width, int height, float density)
{
    /* Backdrops are drawn to the edges, so a window that is only a sliver would take them without end. */
    display.width = int_clamp(width, 1, int_max(height, 1) * ASPECT_MAX);
    display.height = int_clamp(height, 1, display.width * ASPECT_MAX);
    density = density > 0 ? density : 1;
    Vec size = {(float)display.width / density, (float)display.height / density};
    float zoom = fit(size, 1280, 720);
    if (size.x < size.y * 1.1F) {
        display.shape = SHAPE_TALL;
        zoom = greater(fit(size, 400, 800), lesser(fit(size, 360, 640), 1));
    } else if (zoom < WIDE_ZOOM_LEAST) {
        display.shape = SHAPE_SHORT;
        zoom = greater(fit(size, 860, 440), lesser(fit(size, 640, 360), 1));
    } else {
        display.shape = SHAPE_WIDE;
    }
    display.density = density;
    display.scale = zoom * density;
    display.rect = (Rect){0, 0, size.x / zoom, size.y / zoom};
    display.margin = by_shape(24, 10, 12);
    display.button_height = by_shape(56, 46, 50);
}

float by_shape(float wide, float small, float tall)
{
    return display.shape == SHAPE_WIDE ? wide : display.shape == SHAPE_SHORT ? small : tall;
}

void display_animate(void)
{
    animating = true;
}

bool display_is_animating(void)
{
    return animating;
}

bool display_take_animating(void)
{
    bool asked = animating;
    animating = false;
    return asked;
}

float display_tween(float seconds, float start, float length)
{
    if (display.reduced_motion || seconds >= start + length)
        return 1;
    display_animate();
    return ramp(seconds, start, start + length);
}

float display_ambient_seconds(void)
{
    if (awake_seconds_left > 0)
        display_animate();
    return ambient_seconds;
}

void display_wake(void)
{
    awake_seconds_left = display.reduced_motion ? 0 : AWAKE_SECONDS;
}

void display_advance(float seconds)
{
    awake_seconds_left = display.frugal ? 0 : greater(awake_seconds_left - seconds, 0);
    ambient_seconds += seconds * lesser(awake_seconds_left, 1);
}
