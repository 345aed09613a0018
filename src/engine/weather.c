#include "engine/weather.h"

#include "gfx/shapes.h"

enum { GUSTS = 5 };

void wind_draw(Rect rect, float wind, float seconds)
{
    float way = wind < 0 ? -1 : 1;
    for (int i = 0; wind != 0 && i < GUSTS; i++) {
        float life = seconds * 0.7F + noise(i, 1), share = life - floorf(life);
        Vec at = vec_move(rect_at(rect, noise(i, (int)life), noise((int)life, i)), way * 240 * (share - 0.5F), 0);
        Colour colour = colour_fade(RGB(0xD0F0F8), 0.5F * fabsf(wind) * sinf(share * TURN / 2));
        shape_line(at, vec_move(at, -way * 56, 0), 1.5F, colour);
        shape_line(vec_move(at, -way * 8, 9), vec_move(at, -way * 48, 9), 1.5F, colour);
        shape_arc((Arc){vec_move(at, 0, -7), 7, way > 0 ? -TURN / 4 : -TURN / 2, way > 0 ? TURN / 2 : TURN / 4},
                  1.5F, colour);
    }
}

Colour night_shade(float lit)
{
    return colour_mix(RGB(0x0C0E24), WHITE, lit);
}
