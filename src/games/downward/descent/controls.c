#include "games/downward/descent/controls.h"

#include "engine/thumb_buttons.h"

static const float STICK_DIVE = 0.8F;

/* A finger steers from the moment that it lands. One that swipes down dives straight, for as long as it stays. */
static uint16_t pointer_buttons(const Hands *hands, Touch touch, bool is_diving)
{
    if (touch.button == POINTER_RIGHT || touch.swipes_down || (touch.has_swiped && is_diving))
        return DESCENT_DIVE;
    return thumb_side(hands, touch) == 0 ? DESCENT_LEFT : DESCENT_RIGHT;
}

void descent_steer(const Hands *hands, const Descent *game, Input *input)
{
    uint16_t buttons = 0;
    for (int i = 0; i < DOWNWARD_MINERS_MAX; i++) {
        int walks = input->buttons >> i * DOWNWARD_BUTTONS_EACH & (DESCENT_LEFT | DESCENT_RIGHT);
        bool dives = (input->buttons & DOWNWARD_DIVE << i) != 0 ||
                     (hands->sticks[i].y > STICK_DIVE && hands->sticks[i].y > 2 * fabsf(hands->sticks[i].x));
        buttons |= (walks | (dives ? DESCENT_DIVE : 0)) << i * DESCENT_BUTTONS_EACH;
    }
    for (int i = 0; i < hands->touch_count; i++)
        buttons |= pointer_buttons(hands, hands->touches[i], game->miners[hands->player].body.dive_ticks > 0);
    input->buttons = buttons;
}
