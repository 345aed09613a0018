#include "arcade/run/input_mapper.h"

#include "engine/pair_play.h"
#include "ui/display.h"

/* In the field's pixels. A tap may wander a little further than it takes to start a drag. */
static const float DRAG_REACH = 4, TAP_REACH = 14;

/* A swipe's pull fades with each tick, so a slow slide of any length is none. */
static const float SWIPE_PULL = 26, PULL_KEPT = 0.82F;

enum { TAP_TICKS_MAX = 20 };

void input_mapper_start(InputMapper *mapper, const Game *game)
{
    *mapper = (InputMapper){.game = game, .middle = (float)game->rules->width / 2};
}

void input_mapper_keep_to(InputMapper *mapper, int player, Controller controller)
{
    mapper->of_pair = true;
    mapper->player = player;
    mapper->controller = controller;
}

static int control_count(const InputMapper *mapper)
{
    return mapper->of_pair ? mapper->game->pair->control_count : mapper->game->control_count;
}

/* A control with only those keys and buttons that are this player's. */
static Binding own_control(const InputMapper *mapper, int index)
{
    if (!mapper->of_pair)
        return binding_chosen(&mapper->game->controls[index]);
    const Binding *both = &mapper->game->pair->controls[index];
    Binding own = {.button = both->button};
    if (mapper->controller == CONTROLLER_KEYS)
        own.keys[0] = both->keys[mapper->player];
    if (mapper->controller >= CONTROLLER_FIRST_PAD) {
        own.pad = both->pad;
        own.only_pad = 1 + (int)mapper->controller - CONTROLLER_FIRST_PAD;
    }
    return own;
}

/* A finger belongs to the half of the screen that it lands on, wherever it then goes. */
static bool is_partners_pointer(const InputMapper *mapper, const UiEvent *event)
{
    if (!mapper->of_pair || (event->type != DEVICE_POINTER_DOWN && event->type != DEVICE_POINTER_MOVE))
        return false;
    if (event->code != POINTER_FINGER)
        return mapper->controller != CONTROLLER_MOUSE;
    int half = event->at.x >= display.rect.w / 2;
    return mapper->controller != CONTROLLER_TOUCH || (event->type == DEVICE_POINTER_DOWN && half != mapper->player);
}

void input_mapper_press(InputMapper *mapper, uint16_t buttons)
{
    mapper->latched |= buttons;
}

static bool listens_to(const Binding *control, int pad)
{
    return control->only_pad == 0 || control->only_pad == pad + 1;
}

static bool latch(InputMapper *mapper, const UiEvent *event)
{
    uint16_t buttons = 0;
    for (int i = 0; i < control_count(mapper); i++) {
        const Binding own = own_control(mapper, i), *control = &own;
        bool bound = event->type == DEVICE_PAD_DOWN
                         ? event->code == (int32_t)control->pad && listens_to(control, event->id)
                         : event->code == (int32_t)control->keys[0] || event->code == (int32_t)control->keys[1];
        buttons |= bound ? control->button : 0;
    }
    if (!event->repeat)
        input_mapper_press(mapper, buttons);
    return buttons != 0;
}

static void forget_lifted(InputMapper *mapper)
{
    int kept = 0;
    for (int i = 0; i < mapper->pointer_count; i++) {
        if (!(mapper->pointers[i].lifted && mapper->pointers[i].taken))
            mapper->pointers[kept++] = mapper->pointers[i];
    }
    mapper->pointer_count = kept;
}

static bool is_tap(const Pointer *pointer)
{
    return pointer->button == POINTER_FINGER && pointer->alone && pointer->reach <= TAP_REACH &&
           pointer->ticks <= TAP_TICKS_MAX;
}

static void add_pointer(InputMapper *mapper, const UiEvent *event, Vec at)
{
    if (mapper->pointer_count == TOUCHES_MAX)
        return;
    mapper->pointers[mapper->pointer_count] = (Pointer){.id = event->id,
                                                        .button = (PointerButton)event->code,
                                                        .at = at,
                                                        .was = at,
                                                        .from = at,
                                                        .alone = mapper->pointer_count == 0};
    mapper->pointer_count++;
}

static void follow_pointer(InputMapper *mapper, const UiEvent *event, Vec at)
{
    for (int i = 0; i < mapper->pointer_count; i++) {
        Pointer *pointer = &mapper->pointers[i];
        if (pointer->lifted || pointer->id != event->id ||
            (pointer->button == POINTER_FINGER) != (event->code == POINTER_FINGER))
            continue;
        if (event->type == DEVICE_POINTER_MOVE) {
            pointer->at = at;
            pointer->taken = false; /* so that the end of a quick flick is not lost with its lift */
            pointer->reach = greater(pointer->reach, vec_length(vec_sub(at, pointer->from)));
        } else if ((int32_t)pointer->button == event->code) {
            pointer->lifted = true;
            mapper->tapped = mapper->tapped || (event->type == DEVICE_POINTER_UP && is_tap(pointer));
        }
    }
    forget_lifted(mapper);
}

bool input_mapper_event(InputMapper *mapper, const UiEvent *event, Rect field)
{
    if (is_partners_pointer(mapper, event))
        return false;
    float scale = (float)mapper->game->rules->width / field.w;
    Vec at = vec_scale(vec_sub(event->at, rect_at(field, 0, 0)), scale);
    if (mapper->controller == CONTROLLER_TOUCH)
        mapper->middle = (rect_centre(rect_column(display.rect, mapper->player, 2, 0)).x - field.x) * scale;
    if ((event->type == DEVICE_POINTER_MOVE || event->type == DEVICE_POINTER_DOWN) &&
        event->code != POINTER_FINGER) {
        mapper->mouse = at;
        mapper->mouse_moved = true;
    }
    switch (event->type) {
    case DEVICE_KEY_DOWN:
    case DEVICE_PAD_DOWN: return latch(mapper, event);
    case DEVICE_POINTER_DOWN:
        /* If this pointer's last release never came, this is as good as one. */
        follow_pointer(mapper, event, at);
        add_pointer(mapper, event, at);
        return false;
    case DEVICE_POINTER_MOVE:
    case DEVICE_POINTER_UP:
    case DEVICE_POINTER_CANCEL: follow_pointer(mapper, event, at); return false;
    default: return false;
    }
}

void input_mapper_drop_taps(InputMapper *mapper)
{
    mapper->latched = 0;
    mapper->tapped = false;
    for (int i = 0; i < mapper->pointer_count; i++) {
        mapper->pointers[i].taken = true;
        mapper->pointers[i].ticks++;
        mapper->pointers[i].was = mapper->pointers[i].at;
    }
    forget_lifted(mapper);
}

static bool held(const Binding *control)
{
    bool down = input_state.keys[control->keys[0]] || input_state.keys[control->keys[1]];
    for (int pad = 0; pad < PADS_MAX; pad++)
        down = down || (input_state.pad_buttons[pad][control->pad] && listens_to(control, pad));
    return down;
}

Input input_mapper_take(InputMapper *mapper, const void *state)
{
    const Game *game = mapper->game;
    Input input = {mapper->latched, mapper->aim};
    for (int i = 0; i < control_count(mapper); i++) {
        Binding control = own_control(mapper, i);
        input.buttons |= held(&control) ? control.button : 0;
    }

    Hands hands = {.touch_count = mapper->pointer_count,
                   .mouse = mapper->mouse,
                   .mouse_moved = mapper->mouse_moved,
                   .tapped = mapper->tapped,
                   .lag_ticks = mapper->lag_ticks,
                   .player = mapper->player,
                   .middle = mapper->middle};
    for (int i = 0; i < mapper->pointer_count; i++) {
        Pointer *pointer = &mapper->pointers[i];
        Vec moved = vec_sub(pointer->at, pointer->was);
        pointer->pull = greater(pointer->pull * PULL_KEPT + moved.y - fabsf(moved.x), 0);
        bool swipes = pointer->pull > SWIPE_PULL && moved.y > 0;
        pointer->swiped = pointer->swiped || swipes;
        hands.touches[i] = (Touch){.at = pointer->at,
                                   .button = pointer->button,
                                   .was = pointer->was,
                                   .is_new = pointer->ticks == 0,
                                   .is_drag = pointer->reach > DRAG_REACH,
                                   .swipes_down = swipes,
                                   .has_swiped = pointer->swiped};
    }
    for (int pad = 0; pad < PADS_MAX; pad++) {
        if (!mapper->of_pair)
            hands.sticks[pad] = input_state.sticks[pad];
        else if (mapper->controller == controller_of_pad(pad))
            hands.sticks[0] = input_state.sticks[pad];
    }
    game->steer(&hands, state, &input);

    mapper->aim = input.aim;
    mapper->mouse_moved = false;
    input_mapper_drop_taps(mapper);
    return input;
}
