#include "games/aliens/controls.h"

static const float KEY_STEP = 7, STICK_STEP = 9, DRAG_GAIN = 1.3F;

const Binding aliens_controls[ALIENS_CONTROL_COUNT] = {
    {"move", ALIENS_GO_LEFT, {SCAN_LEFT, SCAN_A}, PAD_LEFT},
    {"move", ALIENS_GO_RIGHT, {SCAN_RIGHT, SCAN_D}, PAD_RIGHT},
    {"fire", ALIENS_FIRE, {SCAN_SPACE, SCAN_UP}, PAD_A},
};

static float drag_step(Touch touch)
{
    return touch.button == POINTER_FINGER ? roundf(touch.at.x * DRAG_GAIN) - roundf(touch.was.x * DRAG_GAIN) : 0;
}

/* With a magazine every shot must be meant. A drag only moves; a tap fires, and so does a second finger as it
 * lands. */
static bool steer_with_taps(const Hands *hands, float *x)
{
    bool fires = hands->tapped;
    for (int i = 0; i < hands->touch_count; i++) {
        Touch touch = hands->touches[i];
        if (touch.is_drag)
            *x += drag_step(touch);
        if (touch.button != POINTER_FINGER || (i > 0 && touch.is_new))
            fires = true;
    }
    return fires;
}

/* The mouse points at a place. A finger drags from wherever it is, so it need never be over the launcher. */
void aliens_steer(const Hands *hands, const void *state, Input *input)
{
    const Aliens *game = state;
    float push =
        KEY_STEP * (float)(((input->buttons & ALIENS_GO_RIGHT) != 0) - ((input->buttons & ALIENS_GO_LEFT) != 0)) +
        STICK_STEP * clamp(hands->sticks[0].x + hands->sticks[1].x, -1, 1);
    /* Keys and sticks push it from where it is. A pointer may be ahead of it, and it drives on to there. */
    float x = from_fixed(push != 0 ? game->launchers[hands->player].x : game->launchers[hands->player].goal_x);
    x = (hands->mouse_moved ? hands->mouse.x : x) + push;
    bool fires = hands->touch_count > 0;
    if (game->level.magazine > 0)
        fires = steer_with_taps(hands, &x);
    else if (hands->touch_count > 0)
        x += drag_step(hands->touches[0]);
    input->aim = (int16_t)(lroundf(clamp(x, 0, ALIENS_WIDTH)) - ALIENS_WIDTH / 2);
    input->buttons = fires ? ALIENS_FIRE : input->buttons & ALIENS_FIRE;
}
