#include "engine/scenery.h"

#include "ui/display.h"

enum { RIDGE_POINTS_MAX = 128, TWINKLES_A_SECOND = 10 };

Cells cells_visible(float width, float height)
{
    Rect view = draw_visible();
    return (Cells){(int)floorf(view.x / width) - 1, (int)floorf(view.y / height) - 1,
                   (int)floorf(rect_right(view) / width) + 1, (int)floorf(rect_bottom(view) / height) + 1};
}

float ridge_y(Ridge ridge, float x)
{
    float along = x / ridge.length;
    if (!ridge.jagged)
        return ridge.y + ridge.height * (0.7F * wave(along + noise(ridge.seed, 0)) +
                                         0.3F * wave(along * 2.3F + noise(ridge.seed, 1)));
    int peak = (int)floorf(along);
    float from = mix(0.25F, 1, noise(ridge.seed, peak)), to = mix(0.25F, 1, noise(ridge.seed, peak + 1));
    return ridge.y + ridge.height * mix(from, -to, along - (float)peak) * (peak % 2 == 0 ? 1.0F : -1.0F);
}

void ridge_draw(Ridge ridge, float depth, Colour top, Colour bottom, Colour rim)
{
    Rect view = draw_visible();
    if (ridge.y - ridge.height + lesser(depth, 0) > rect_bottom(view) ||
        ridge.y + ridge.height + greater(depth, 0) < view.y)
        return;
    float step = greater(ridge.jagged ? ridge.length : ridge.length / 24, view.w / (RIDGE_POINTS_MAX - 3));
    Vec edge[RIDGE_POINTS_MAX];
    int count = int_min((int)(view.w / step) + 3, RIDGE_POINTS_MAX);
    for (int i = 0; i < count; i++) {
        float x = (floorf(view.x / step) + (float)i) * step;
        edge[i] = (Vec){x, ridge_y(ridge, x)};
    }
    shape_band(edge, count, (Vec){0, depth}, top, bottom);
    if (rim != 0)
        shape_path(edge, count, 1.8F, rim);
}

static void draw_stars(Rect sky, float seconds)
{
    const float cell = 64;
    Cells cells = cells_visible(cell, cell);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec at = {((float)column + noise(column, row * 3)) * cell,
                      ((float)row + noise(column, row * 3 + 1)) * cell};
            float kind = noise(column, row * 3 + 2);
            if (kind > 0.62F || at.y > rect_bottom(sky))
                continue;
            float light = ramp(at.y, rect_bottom(sky), rect_centre(sky).y) *
                          (0.62F + 0.3F * wave(seconds * 0.3F + kind * 91));
            DRAW_SPRITE(kind < 0.08F ? SPRITE_SPARK : SPRITE_DOT, at,
                        kind < 0.08F ? 0.26F + kind * 2 : 0.14F + kind * 0.2F,
                        .tint = colour_fade(RGB(0xF1E9FF), light));
        }
    }
}

void stars_scatter(Rect sky, float seconds)
{
    int step = (int)(seconds * TWINKLES_A_SECOND);
    if (kept_begin(KEPT_KEY(step, (int)sky.y, (int)sky.h), KEPT_SHAKE)) {
        draw_stars(sky, (float)step / TWINKLES_A_SECOND);
        kept_end();
    }
}

void scenery_recede(void)
{
    if (display.high_contrast)
        shape_rect(draw_visible(), colour_fade(RGB(0x000000), 0.6F));
}
