#include "host/desktop/events.h"

#include "base/unicode.h"
#include "base/utf8.h"

static bool from_key(const SDL_KeyboardEvent *key, DeviceEvent *out)
{
    int code = (int)key->keysym.scancode;
    *out = (DeviceEvent){key->type == SDL_KEYDOWN ? DEVICE_KEY_DOWN : DEVICE_KEY_UP, code};
    return code > SCAN_NONE && code < SCAN_COUNT;
}

/* SDL places the mouse in points, not pixels. */
static DeviceEvent mouse_at(DeviceEventType type, PointerButton button, int x, int y, Viewport viewport)
{
    return (DeviceEvent){type, (int32_t)button, 0, (float)x * viewport.density, (float)y * viewport.density};
}

static bool from_button(const SDL_MouseButtonEvent *button, Viewport viewport, DeviceEvent *out)
{
    if (button->button < SDL_BUTTON_LEFT || button->button > SDL_BUTTON_RIGHT)
        return false;
    *out =
        mouse_at(button->type == SDL_MOUSEBUTTONDOWN ? DEVICE_POINTER_DOWN : DEVICE_POINTER_UP,
                 (PointerButton)(POINTER_LEFT + button->button - SDL_BUTTON_LEFT), button->x, button->y, viewport);
    return true;
}

static bool from_finger(DeviceEventType type, const SDL_TouchFingerEvent *finger, Viewport viewport,
                        DeviceEvent *out)
{
    int32_t id = (int32_t)((uint64_t)finger->fingerId % INT32_MAX) + 1; /* 0 is the mouse */
    *out = (DeviceEvent){type, POINTER_FINGER, id, finger->x * (float)viewport.width,
                         finger->y * (float)viewport.height};
    /* A laptop's touchpad reports fingers too, but they are not on the screen. */
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(finger->touchId);
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static bool from_window(const SDL_WindowEvent *window, DeviceEvent *out)
{
    switch (window->event) {
    case SDL_WINDOWEVENT_LEAVE: *out = (DeviceEvent){DEVICE_MOUSE_LEFT}; return true;
    case SDL_WINDOWEVENT_FOCUS_LOST: *out = (DeviceEvent){DEVICE_FOCUS_LOST}; return true;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: *out = (DeviceEvent){DEVICE_HIDDEN}; return true;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_EXPOSED: *out = (DeviceEvent){DEVICE_SHOWN}; return true;
    default: return false;
    }
}

bool events_translate(const SDL_Event *event, Viewport viewport, DeviceEvent *out)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return from_key(&event->key, out);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return from_button(&event->button, viewport, out);
    case SDL_MOUSEMOTION:
        *out = mouse_at(DEVICE_POINTER_MOVE, POINTER_LEFT, event->motion.x, event->motion.y, viewport);
        return true;
    case SDL_MOUSEWHEEL: *out = (DeviceEvent){DEVICE_WHEEL, .y = -event->wheel.preciseY}; return true;
    case SDL_FINGERDOWN: return from_finger(DEVICE_POINTER_DOWN, &event->tfinger, viewport, out);
    case SDL_FINGERMOTION: return from_finger(DEVICE_POINTER_MOVE, &event->tfinger, viewport, out);
    case SDL_FINGERUP: return from_finger(DEVICE_POINTER_UP, &event->tfinger, viewport, out);
    case SDL_WINDOWEVENT: return from_window(&event->window, out);
    default: return false;
    }
}

Label events_key_name(Scancode key)
{
    Label name = {0};
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    if (code > SDLK_SPACE && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0)
        utf8_encode(unicode_capital((uint32_t)code), name.text);
    return name;
}
