#include "screens/common/celebration.h"

#include "screens/common/screen_stack.h"

enum { CONFETTI = 36, RAYS = 14 };

void celebration_draw(Rect rect, float bursts_at)
{
    static const Colour colours[] = {RGB(0xFFB03B), RGB(0xFF6FB5), RGB(0x35D6C8), RGB(0xF6E3B4), RGB(0xA6F04A)};
    Vec centre = rect_at(rect, 0.5F, 0.85F);
    float seconds = display_ambient_seconds(), burst = ease_out(screen_tween(bursts_at, 1.1F));
    sprite_glow(rect_centre(rect), rect.w * 0.5F, colour_fade(COLOUR_STAR, 0.3F));
    for (int i = 0; i < RAYS; i++) {
        float angle = (float)i * TURN / RAYS + seconds * 0.12F, scale = rect.w / 220;
        DRAW_SPRITE(SPRITE_RAY, vec_toward(centre, angle, 64 * scale), scale, .angle = angle,
                    .tint = colour_fade(COLOUR_STAR, 0.3F));
    }
    for (int i = 0; i < CONFETTI && burst > 0; i++) {
        float side = (i % 2 == 0 ? 1.0F : -1.0F) * mix(0.3F, 0.52F, noise(i, 1));
        Vec rest =
            vec_move(rect_at(rect, 0.5F + side, noise(i, 2) * 0.95F), 0, 3 * wave(seconds * 0.4F + noise(i, 5)));
        DRAW_SPRITE(i % 3 == 0 ? SPRITE_SPARK : SPRITE_PENTAGON, vec_mix(centre, rest, burst),
                    mix(0.18F, 0.42F, noise(i, 3)), .angle = noise(i, 4) * TURN + burst * 5,
                    .tint = colours[i % COUNT_OF(colours)]);
    }
}
