#include "ui/input_state.h"

#include <string.h>

#include "ui/display.h"
#include "ui/pad_seats.h"

static const float STICK_DEAD_ZONE = 0.25F, STICK_FLICK = 0.6F;

InputState input_state;

static bool reserved_keys[SCAN_COUNT];

const char *using_name(Using using)
{
    static const char *const names[] = {
        [USING_MOUSE] = "mouse", [USING_TOUCH] = "touch", [USING_KEYS] = "keys", [USING_PAD] = "pad"};
    return names[using];
}

void input_state_reset(Using using)
{
    input_state = (InputState){.using = using};
    pad_seats_reset();
    memset(reserved_keys, 0, sizeof reserved_keys);
    key_names_reset();
}

static Command key_command(int key, bool repeat)
{
    bool shift = input_state.keys[SCAN_LEFT_SHIFT] || input_state.keys[SCAN_RIGHT_SHIFT];
    switch (key) {
    case SCAN_UP: return COMMAND_UP;
    case SCAN_DOWN: return COMMAND_DOWN;
    case SCAN_LEFT: return COMMAND_LEFT;
    case SCAN_RIGHT: return COMMAND_RIGHT;
    case SCAN_TAB: return shift ? COMMAND_PREVIOUS : COMMAND_NEXT;
    case SCAN_ENTER:
    case SCAN_KEYPAD_ENTER:
    case SCAN_SPACE: return repeat ? COMMAND_NONE : COMMAND_CONFIRM;
    case SCAN_ESCAPE: return repeat ? COMMAND_NONE : COMMAND_BACK;
    case SCAN_P: return repeat ? COMMAND_NONE : COMMAND_PAUSE;
    default: return COMMAND_NONE;
    }
}

static const Command pad_commands[PAD_BUTTON_COUNT] = {
    [PAD_UP] = COMMAND_UP,
    [PAD_DOWN] = COMMAND_DOWN,
    [PAD_LEFT] = COMMAND_LEFT,
    [PAD_RIGHT] = COMMAND_RIGHT,
    [PAD_RIGHT_BUMPER] = COMMAND_NEXT,
    [PAD_LEFT_BUMPER] = COMMAND_PREVIOUS,
    [PAD_A] = COMMAND_CONFIRM,
    [PAD_B] = COMMAND_BACK,
    [PAD_START] = COMMAND_PAUSE,
};

static Command stick_command(Vec stick)
{
    if (vec_length(stick) < STICK_FLICK)
        return COMMAND_NONE;
    if (fabsf(stick.x) > fabsf(stick.y))
        return stick.x < 0 ? COMMAND_LEFT : COMMAND_RIGHT;
    return stick.y < 0 ? COMMAND_UP : COMMAND_DOWN;
}

static void take_stick(UiEvent *event)
{
    float tilt = vec_length(event->at);
    event->at = tilt > STICK_DEAD_ZONE ? vec_scale(event->at, ramp(tilt, STICK_DEAD_ZONE, 1) / tilt) : (Vec){0, 0};
    if (stick_command(input_state.sticks[event->id]) == COMMAND_NONE)
        event->command = stick_command(event->at);
    input_state.sticks[event->id] = event->at;
    if (tilt > STICK_DEAD_ZONE)
        input_state.using = USING_PAD;
}

static void take_pointer(UiEvent *event)
{
    event->at = vec_scale(event->at, 1 / display.scale);
    if (event->code == POINTER_FINGER) {
        input_state.using = USING_TOUCH;
        input_state.mouse_inside = false;
        return;
    }
    /* Windows report a move when they open or change under a resting mouse. That is not the user picking it up. */
    if (event->type == DEVICE_POINTER_DOWN ||
        (input_state.mouse_inside && vec_length(vec_sub(event->at, input_state.mouse)) > 1))
        input_state.using = USING_MOUSE;
    input_state.mouse = event->at;
    input_state.mouse_inside = rect_contains(display.rect, event->at);
}

static bool in_range(const DeviceEvent *event)
{
    bool pad_known = event->id >= 0;
    switch (event->type) {
    case DEVICE_KEY_DOWN:
    case DEVICE_KEY_UP: return event->code > SCAN_NONE && event->code < SCAN_COUNT;
    case DEVICE_PAD_DOWN:
    case DEVICE_PAD_UP: return pad_known && event->code > PAD_NONE && event->code < PAD_BUTTON_COUNT;
    case DEVICE_TEXT:
        return event->code > 0 && event->code <= 0x10FFFF && (event->code < 0xD800 || event->code > 0xDFFF);
    case DEVICE_STICK:
    case DEVICE_PAD_GONE: return pad_known && fabsf(event->x) <= 2 && fabsf(event->y) <= 2;
    default: return fabsf(event->x) < 1e6F && fabsf(event->y) < 1e6F;
    }
}

static void release_pad(int seat)
{
    memset(input_state.pad_buttons[seat], 0, sizeof input_state.pad_buttons[seat]);
    input_state.sticks[seat] = (Vec){0, 0};
}

/* False for a pad that has no seat. */
static bool take_pad(const DeviceEvent *event, UiEvent *translated)
{
    bool taken_over = false;
    int seat = pad_seats_find(event, &taken_over);
    if (seat == PAD_SEAT_NONE)
        return false;
    translated->id = seat;
    if (taken_over || event->type == DEVICE_PAD_GONE)
        release_pad(seat);
    if (event->type == DEVICE_STICK)
        take_stick(translated);
    if (event->type == DEVICE_PAD_UP)
        input_state.pad_buttons[seat][event->code] = false;
    if (event->type == DEVICE_PAD_DOWN) {
        translated->command = pad_commands[event->code];
        input_state.pad_buttons[seat][event->code] = true;
        input_state.using = USING_PAD;
    }
    return true;
}

bool input_state_take(const DeviceEvent *event, UiEvent *translated)
{
    if (!in_range(event))
        return false;
    *translated = (UiEvent){event->type, event->code, event->id, {event->x, event->y}};
    switch (event->type) {
    case DEVICE_KEY_DOWN:
        translated->repeat = input_state.keys[event->code];
        translated->command = key_command(event->code, translated->repeat);
        input_state.keys[event->code] = true;
        input_state.using = USING_KEYS;
        break;
    case DEVICE_KEY_UP: input_state.keys[event->code] = false; break;
    case DEVICE_POINTER_DOWN:
    case DEVICE_POINTER_MOVE:
    case DEVICE_POINTER_UP: take_pointer(translated); break;
    case DEVICE_MOUSE_LEFT: input_state.mouse_inside = false; break;
    case DEVICE_PAD_DOWN:
    case DEVICE_PAD_UP:
    case DEVICE_STICK:
    case DEVICE_PAD_GONE: return take_pad(event, translated);
    case DEVICE_FOCUS_LOST:
    case DEVICE_HIDDEN: input_state = (InputState){.using = input_state.using}; break;
    default: break;
    }
    return true;
}

void input_reserve_key(Scancode key)
{
    if (key > SCAN_NONE && key < SCAN_COUNT)
        reserved_keys[key] = true;
}

bool input_key_is_reserved(Scancode key)
{
    return reserved_keys[key];
}
