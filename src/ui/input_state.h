/* What the devices are doing now, and what their events mean to a menu. */
#pragma once

#include "gfx/geometry.h"
#include "ui/device_event.h"

typedef enum { USING_MOUSE, USING_TOUCH, USING_KEYS, USING_PAD } Using;

typedef enum {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_NEXT,
    COMMAND_PREVIOUS,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_PAUSE,
} Command;

/* A device event as screens receive it. */
typedef struct {
    DeviceEventType type;
    int32_t code, id;
    Vec at;      /* a pointer in units, the wheel in notches, or a stick past its dead zone */
    bool repeat; /* the key was down already. A repeat may move the focus but never confirms, goes back or pauses */
    Command command;
} UiEvent;

typedef struct {
    Using using; /* the kind last used, which prompts speak of */
    bool keys[SCAN_COUNT];
    bool pad_buttons[PADS_MAX][PAD_BUTTON_COUNT];
    Vec sticks[PADS_MAX];
    Vec mouse;
    bool mouse_inside;
} InputState;

extern InputState input_state;

void input_state_reset(Using using);

/* Notes an event and translates it. False for one that is out of range, which is to be ignored. */
bool input_state_take(const DeviceEvent *event, UiEvent *translated);

void input_name_key(Scancode key, const char *name);

/* What is printed on a key in the user's layout. */
const char *input_key_name(Scancode key);

const char *input_pad_name(PadButton button);
