#include "games/aliens/art.h"

void aliens_draw_beam(Vec from, float half_width, float opacity, float seconds)
{
    const float sprite_side = 128;
    float length = ALIENS_STREET_Y - from.y;
    Colour light = colour_fade(ALIENS_ACCENT, opacity * (0.5F + 0.08F * wave(seconds * 2)));
    DRAW_SPRITE(SPRITE_ALIENS_BEAM, vec_move(from, 0, length / 2),
                .stretch = {2 * half_width / sprite_side, length / sprite_side}, .tint = light);
    DRAW_SPRITE(SPRITE_RING, {from.x, ALIENS_STREET_Y}, 2 * half_width / sprite_size(SPRITE_RING).x, {1, 0.16F},
                .tint = colour_fade(ALIENS_ACCENT, opacity));
}

Vec aliens_flight_place(const Scene *scene, Point at, Point velocity)
{
    const Aliens *game = scene->state, *before = scene->before;
    float back = before->ticks != game->ticks ? 1 - scene->blend : 0;
    return vec_sub(from_point(at), vec_scale(from_point(velocity), back));
}

Rect aliens_sky_down_to(float y)
{
    Rect view = draw_visible();
    return (Rect){view.x, view.y, view.w, y - view.y};
}
