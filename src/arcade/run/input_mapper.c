#include "arcade/run/input_mapper.h"

void controls_start(Controls *controls, const Game *game)
{
    *controls = (Controls){.game = game};
}

void controls_press(Controls *controls, uint16_t buttons)
{
    controls->latched |= buttons;
}

static bool listens_to(const Control *control, int pad)
{
    return control->only_pad == 0 || control->only_pad == pad + 1;
}

static bool latch(Controls *controls, const UiEvent *event)
{
    uint16_t buttons = 0;
    for (int i = 0; i < controls->game->control_count; i++) {
        const Control own = control_bound(&controls->game->controls[i]), *control = &own;
        bool bound = event->type == DEVICE_PAD_DOWN
                         ? event->code == (int32_t)control->pad && listens_to(control, event->id)
                         : event->code == (int32_t)control->keys[0] || event->code == (int32_t)control->keys[1];
        buttons |= bound ? control->button : 0;
    }
    if (!event->repeat)
        controls_press(controls, buttons);
    return buttons != 0;
}

static void forget_lifted(Controls *controls)
{
    int kept = 0;
    for (int i = 0; i < controls->pointer_count; i++) {
        if (!(controls->pointers[i].lifted && controls->pointers[i].taken))
            controls->pointers[kept++] = controls->pointers[i];
    }
    controls->pointer_count = kept;
}

static void follow_pointer(Controls *controls, const UiEvent *event, Vec at)
{
    for (int i = 0; i < controls->pointer_count; i++) {
        Pointer *pointer = &controls->pointers[i];
        if (pointer->lifted || pointer->id != event->id ||
            (pointer->button == POINTER_FINGER) != (event->code == POINTER_FINGER))
            continue;
        if (event->type == DEVICE_POINTER_MOVE)
            pointer->at = at;
        else if ((int32_t)pointer->button == event->code)
            pointer->lifted = true;
    }
    forget_lifted(controls);
}

bool controls_event(Controls *controls, const UiEvent *event, Rect field)
{
    Vec at = vec_scale(vec_sub(event->at, rect_at(field, 0, 0)), (float)controls->game->rules->width / field.w);
    if ((event->type == DEVICE_POINTER_MOVE || event->type == DEVICE_POINTER_DOWN) &&
        event->code != POINTER_FINGER) {
        controls->mouse = at;
        controls->mouse_moved = true;
    }
    switch (event->type) {
    case DEVICE_KEY_DOWN:
    case DEVICE_PAD_DOWN: return latch(controls, event);
    case DEVICE_POINTER_DOWN:
        /* If this pointer's last release never came, this is as good as one. */
        follow_pointer(controls, event, at);
        if (controls->pointer_count < TOUCHES_MAX)
            controls->pointers[controls->pointer_count++] =
                (Pointer){event->id, (PointerButton)event->code, at, at};
        return false;
    case DEVICE_POINTER_MOVE:
    case DEVICE_POINTER_UP:
    case DEVICE_POINTER_CANCEL: follow_pointer(controls, event, at); return false;
    default: return false;
    }
}

void controls_drop_taps(Controls *controls)
{
    controls->latched = 0;
    for (int i = 0; i < controls->pointer_count; i++) {
        controls->pointers[i].taken = true;
        controls->pointers[i].was = controls->pointers[i].at;
    }
    forget_lifted(controls);
}

static bool held(const Control *usual)
{
    const Control own = control_bound(usual), *control = &own;
    bool down = devices.keys[control->keys[0]] || devices.keys[control->keys[1]];
    for (int pad = 0; pad < PADS_MAX; pad++)
        down = down || (devices.pad_buttons[pad][control->pad] && listens_to(control, pad));
    return down;
}

Input controls_take(Controls *controls, const void *state)
{
    const Game *game = controls->game;
    Input input = {controls->latched, controls->aim};
    for (int i = 0; i < game->control_count; i++)
        input.buttons |= held(&game->controls[i]) ? game->controls[i].button : 0;

    Hands hands = {
        .touch_count = controls->pointer_count, .mouse = controls->mouse, .mouse_moved = controls->mouse_moved};
    for (int i = 0; i < controls->pointer_count; i++)
        hands.touches[i] =
            (Touch){controls->pointers[i].at, controls->pointers[i].button, controls->pointers[i].was};
    for (int pad = 0; pad < PADS_MAX; pad++)
        hands.sticks[pad] = devices.sticks[pad];
    game->steer(&hands, state, &input);

    controls->aim = input.aim;
    controls->mouse_moved = false;
    controls_drop_taps(controls);
    return input;
}
