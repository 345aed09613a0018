/* What input devices and the window report. Hosts translate their platform's events into these. */
#pragma once

#include "base/common.h"

/* Keys are positions, not letters, so that they work on every layout. The numbers are USB HID usages, which are
 * also SDL's scancodes. */
typedef enum {
    SCAN_NONE = 0,
    SCAN_A = 4, /* to Z at 29 */
    SCAN_D = 7,
    SCAN_E = 8,
    SCAN_F = 9,
    SCAN_H = 11,
    SCAN_I = 12,
    SCAN_J = 13,
    SCAN_M = 16,
    SCAN_P = 19,
    SCAN_Q = 20,
    SCAN_R = 21,
    SCAN_S = 22,
    SCAN_T = 23,
    SCAN_W = 26,
    SCAN_Y = 28,
    SCAN_Z = 29,
    SCAN_1 = 30, /* to 9 at 38, then 0 */
    SCAN_2 = 31,
    SCAN_3 = 32,
    SCAN_ENTER = 40,
    SCAN_ESCAPE = 41,
    SCAN_BACKSPACE = 42,
    SCAN_TAB = 43,
    SCAN_SPACE = 44,
    SCAN_CAPS_LOCK = 57,
    SCAN_F1 = 58, /* to F12 at 69 */
    SCAN_F11 = 68,
    SCAN_HOME = 74,
    SCAN_PAGE_UP = 75,
    SCAN_DELETE = 76,
    SCAN_END = 77,
    SCAN_PAGE_DOWN = 78,
    SCAN_RIGHT = 79,
    SCAN_LEFT = 80,
    SCAN_DOWN = 81,
    SCAN_UP = 82,
    SCAN_KEYPAD_ENTER = 88,
    SCAN_KEYPAD_1 = 89, /* to 9 at 97, then 0 */
    SCAN_LEFT_SHIFT = 225,
    SCAN_RIGHT_SHIFT = 229,
    SCAN_COUNT = 256,
} Scancode;

/* In the order of the web's standard gamepad, after PAD_NONE. */
typedef enum {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT,
} PadButton;

enum { PADS_MAX = 2 }; /* that play at once: see pad_seats.h */

/* The `code` of a pointer event. */
typedef enum { POINTER_LEFT, POINTER_MIDDLE, POINTER_RIGHT, POINTER_FINGER } PointerButton;

typedef enum {
    DEVICE_KEY_DOWN,       /* code: a Scancode. Sent again while the key repeats */
    DEVICE_KEY_UP,         /* code */
    DEVICE_POINTER_DOWN,   /* code: a PointerButton; id: which finger, or 0 for the mouse; x, y: device pixels */
    DEVICE_POINTER_MOVE,   /* code: POINTER_FINGER, or POINTER_LEFT for the mouse whatever is held; id, x, y */
    DEVICE_POINTER_UP,     /* code, id, x, y; also when it happens outside the window */
    DEVICE_POINTER_CANCEL, /* code, id: the system took the pointer; it lets go and selects nothing */
    DEVICE_MOUSE_LEFT,     /* the mouse is no longer over the window */
    DEVICE_WHEEL,          /* y: notches, positive toward the end of a page */
    DEVICE_PAD_DOWN,       /* code: a PadButton; id: which pad, from 0 */
    DEVICE_PAD_UP,         /* code, id */
    DEVICE_STICK,          /* id; x, y: the left stick from -1 to 1, with no dead zone applied */
    DEVICE_PAD_GONE,       /* id */
    DEVICE_FOCUS_LOST,
    DEVICE_HIDDEN,
    DEVICE_SHOWN, /* also whenever the window's contents were lost and need drawing again */
    DEVICE_TEXT,  /* code: a character that was typed, by its code point */
} DeviceEventType;

typedef struct {
    DeviceEventType type;
    int32_t code, id;
    float x, y;
    double steady_ms; /* when it happened, on the clock of the frames; 0 if the host can't tell */
} DeviceEvent;
