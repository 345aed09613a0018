/* What the devices are doing now, and what their events mean to a menu. */
#pragma once

#include "gfx/geometry.h"
#include "ui/device_event.h"
#include "ui/key_names.h"

typedef enum { USING_MOUSE, USING_TOUCH, USING_KEYS, USING_PAD } Using;

/* The word for it in the names of strings, as in "help.mouse". */
const char *using_name(Using using);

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
    int32_t code, id; /* a pad's id is its seat, below PADS_MAX */
    Vec at;           /* a pointer in units, the wheel in notches, or a stick past its dead zone */
    bool repeat; /* the key was down already. A repeat may move the focus but never confirms, goes back or pauses */
    Command command;
    float after_frame_seconds; /* how long after the last frame's moment it happened; negative if it came late */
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

/* Notes an event and translates it. False for one that is to be ignored: out of range, or of a pad with no seat. */
bool input_state_take(const DeviceEvent *event, UiEvent *translated);

/* A reserved key is the host's or the system's, and no control can be bound to it. */
void input_reserve_key(Scancode key);
bool input_key_is_reserved(Scancode key);
