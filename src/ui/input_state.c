#include "ui/input_state.h"

#include <string.h>

#include "ui/display.h"
#include "ui/strings.h"

enum { KEY_NAME_MAX = 24, LETTERS = 26, DIGITS = 10 };

static const float STICK_DEAD_ZONE = 0.25F, STICK_FLICK = 0.6F;

InputState input_state;

static char key_names[SCAN_COUNT][KEY_NAME_MAX];

void input_state_reset(Using using)
{
    input_state = (InputState){.using = using};
    memset(key_names, 0, sizeof key_names);
    for (int i = 0; i < LETTERS; i++)
        key_names[SCAN_A + i][0] = (char)('A' + i);
    for (int i = 0; i < DIGITS; i++)
        key_names[SCAN_1 + i][0] = (char)('0' + (i + 1) % DIGITS);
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
    bool pad_known = event->id >= 0 && event->id < PADS_MAX;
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
        translated->command = pad_commands[event->code];
        input_state.pad_buttons[event->id][event->code] = true;
        input_state.using = USING_PAD;
        break;
    case DEVICE_PAD_UP: input_state.pad_buttons[event->id][event->code] = false; break;
    case DEVICE_STICK: take_stick(translated); break;
    case DEVICE_PAD_GONE:
        memset(input_state.pad_buttons[event->id], 0, sizeof input_state.pad_buttons[0]);
        input_state.sticks[event->id] = (Vec){0, 0};
        break;
    case DEVICE_FOCUS_LOST:
    case DEVICE_HIDDEN: input_state = (InputState){.using = input_state.using}; break;
    default: break;
    }
    return true;
}

void input_name_key(Scancode key, const char *name)
{
    /* Digit keys keep their digits: on a French layout they type & é " but carry 1 2 3 as well. */
    bool digit = key >= SCAN_1 && key < SCAN_1 + DIGITS;
    if (key > SCAN_NONE && key < SCAN_COUNT && !digit && name[0] != '\0')
        str_copy(key_names[key], KEY_NAME_MAX, name);
}

const char *input_key_name(Scancode key)
{
    const char *translated = tr_find(label("key.%d", key).text);
    bool keypad = key >= SCAN_KEYPAD_1 && key < SCAN_KEYPAD_1 + DIGITS;
    if (translated == NULL && key != SCAN_NONE && (keypad || key_names[key][0] == '\0'))
        str_copy(key_names[key], KEY_NAME_MAX,
                 keypad ? tr_count("key.keypad", ((int)key - SCAN_KEYPAD_1 + 1) % DIGITS).text
                        : tr_count("key.unnamed", key).text);
    return translated != NULL ? translated : key_names[key];
}

const char *input_pad_name(PadButton button)
{
    static const char *const names[PAD_BUTTON_COUNT] = {"",     "A",     "B",  "X",  "Y", "LB", "RB", "LT", "RT",
                                                        "Back", "Start", "LS", "RS", "↑", "↓",  "←",  "→"};
    return names[button];
}
