/* Tells typing from keys. SDL reports the text of a shortcut such as Alt+S, and a press of Space that only finishes
 * a dead key or picks an input method's word. */
#pragma once

#include <SDL.h>

#include "ui/device_event.h"

/* The most events that one of SDL's can stand for. */
enum { TYPING_EVENTS_MAX = 2 * SDL_TEXTINPUTEVENT_TEXT_SIZE };

/* Start from {0}. */
typedef struct {
    bool is_shortcut; /* Alt, Ctrl or the system's key is held */
} Typing;

/* Windows reports AltGr as the right Alt with Ctrl, which doesn't count. */
bool typing_holds_control(SDL_Keysym key);

/* Follows a key's press or release. Returns whether the arcade should hear of it. While text is being taken, Space
 * is held back until it turns out to type a space. */
bool typing_key(Typing *typing, const SDL_KeyboardEvent *key, bool takes_text);

/* Gives the arcade's events for some typed text, and returns how many there are. */
int typing_text(const Typing *typing, const SDL_TextInputEvent *input, DeviceEvent events[TYPING_EVENTS_MAX]);
