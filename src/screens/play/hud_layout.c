#include "screens/play/hud_layout.h"

#include "ui/display.h"

static const float BAR_HEIGHT = 96;

static Rect fit_field(const Game *game, Rect room, float down)
{
    float scale = lesser(room.w / (float)game->rules->width, room.h / (float)game->rules->height);
    Vec size = {(float)game->rules->width * scale, (float)game->rules->height * scale};
    return (Rect){room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) * down, size.x, size.y};
}

HudLayout hud_layout(const Game *game, Rect room)
{
    HudLayout layout = {room};
    Rect inner = rect_inset(room, display.margin, display.margin);
    if (display.shape == SHAPE_TALL) {
        layout.bar = (Rect){inner.x, inner.y - 4, inner.w, BAR_HEIGHT};
        float top = rect_bottom(layout.bar) + 4;
        layout.field = fit_field(game, (Rect){0, top, room.w, room.h - top}, game->field_drop);
        return layout;
    }
    float least = by_shape(216, 130, 0), apart = by_shape(32, 8, 0);
    layout.field = fit_field(game, rect_inset(room, display.margin + least + apart, by_shape(14, 0, 0)), 0.5F);
    float width = lesser(layout.field.x - apart - display.margin, by_shape(216, 176, 0));
    float left = greater(layout.field.x - by_shape(56, 16, 0) - width, display.margin);
    layout.left = (Rect){left, inner.y, width, inner.h};
    layout.right = (Rect){room.w - left - width, inner.y, width, inner.h};
    return layout;
}
