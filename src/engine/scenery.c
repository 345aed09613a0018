#include "engine/scenery.h"

#include "ui/display.h"

enum { RIDGE_POINTS_MAX = 128 };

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

static const float STAR_CELL = 64;

/* A cell has a star if its kind is below the first of these. Below the second it twinkles, and below the third it
 * has points. */
static const float STAR_KINDS = 0.62F, TWINKLING_KINDS = 0.24F, POINTED_KINDS = 0.08F;

static void draw_star(int column, int row, float kind, Rect sky, float light)
{
    Vec at = {((float)column + noise(column, row * 3)) * STAR_CELL,
              ((float)row + noise(column, row * 3 + 1)) * STAR_CELL};
    bool pointed = kind < POINTED_KINDS;
    light *= ramp(at.y, rect_bottom(sky), rect_centre(sky).y);
    DRAW_SPRITE(pointed ? SPRITE_SPARK : SPRITE_DOT, at, pointed ? 0.26F + kind * 2 : 0.14F + kind * 0.2F,
                .tint = colour_fade(RGB(0xF1E9FF), light));
}

static Cells star_cells(Rect sky)
{
    Cells cells = cells_visible(STAR_CELL, STAR_CELL);
    cells.bottom = int_min(cells.bottom, (int)floorf(rect_bottom(sky) / STAR_CELL));
    return cells;
}

void stars_scatter(Rect sky)
{
    Cells cells = star_cells(sky);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            float kind = noise(column, row * 3 + 2);
            if (kind < STAR_KINDS)
                draw_star(column, row, kind, sky, kind < TWINKLING_KINDS ? 0.45F : 0.66F + 0.26F * wave(kind * 91));
        }
    }
}

void stars_twinkle(Rect sky, float seconds)
{
    Cells cells = star_cells(sky);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            float kind = noise(column, row * 3 + 2);
            if (kind < TWINKLING_KINDS)
                draw_star(column, row, kind, sky, 0.35F + 0.6F * wave(seconds * 0.3F + kind * 91));
        }
    }
}

void scenery_frame(Vec place, Vec at, float scale)
{
    draw_move(at);
    draw_zoom((Vec){0, 0}, scale);
    draw_move(vec_scale(place, -1));
}

void scenery_recede(void)
{
    if (display.high_contrast)
        shape_rect(draw_visible(), colour_fade(RGB(0x000000), 0.6F));
}
