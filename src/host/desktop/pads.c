#include "host/desktop/pads.h"

/* A trigger lets go at less than it takes to press it, so that it can't flutter. */
#define TRIGGER_PRESS 0.5f
#define TRIGGER_RELEASE 0.35f

static const PadButton buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = PAD_Y,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PAD_LEFT_BUMPER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PAD_RIGHT_BUMPER,
    [SDL_CONTROLLER_BUTTON_BACK] = PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PAD_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PAD_RIGHT,
};

void pads_start(void)
{
    /* By position, as browsers have them: A is the lowest button on a Nintendo pad too. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* The place of that pad, or -1. */
static int find_place(const Pads *pads, SDL_JoystickID id)
{
    for (int place = 0; place < PAD_PLACES; place++) {
        SDL_GameController *controller = pads->places[place].controller;
        if (controller != NULL && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)) == id)
            return place;
    }
    return -1;
}

static void fill_free_places(Pads *pads)
{
    for (int place = 0; place < PAD_PLACES; place++) {
        for (int i = 0; i < SDL_NumJoysticks() && pads->places[place].controller == NULL; i++) {
            if (SDL_IsGameController(i) && find_place(pads, SDL_JoystickGetDeviceInstanceID(i)) < 0)
                pads->places[place].controller = SDL_GameControllerOpen(i);
        }
    }
}

static void close_pad(Pad *pad)
{
    if (pad->controller != NULL)
        SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
}

static bool from_removal(Pads *pads, SDL_JoystickID id, DeviceEvent *out)
{
    int place = find_place(pads, id);
    if (place < 0)
        return false;
    close_pad(&pads->places[place]);
    fill_free_places(pads);
    *out = (DeviceEvent){DEVICE_PAD_GONE, .id = place};
    return true;
}

static bool from_button(const Pads *pads, const SDL_ControllerButtonEvent *event, DeviceEvent *out)
{
    int place = find_place(pads, event->which);
    PadButton button = event->button < COUNT_OF(buttons) ? buttons[event->button] : PAD_NONE;
    *out = (DeviceEvent){event->state == SDL_PRESSED ? DEVICE_PAD_DOWN : DEVICE_PAD_UP, (int32_t)button, place};
    return place >= 0 && button != PAD_NONE;
}

static bool from_trigger(Pads *pads, int place, PadButton trigger, float pull, DeviceEvent *out)
{
    bool *held = &pads->places[place].triggers_held[trigger - PAD_LEFT_TRIGGER];
    bool was_held = *held;
    *held = pull > (was_held ? TRIGGER_RELEASE : TRIGGER_PRESS);
    *out = (DeviceEvent){*held ? DEVICE_PAD_DOWN : DEVICE_PAD_UP, (int32_t)trigger, place};
    return *held != was_held;
}

static bool from_axis(Pads *pads, const SDL_ControllerAxisEvent *event, DeviceEvent *out)
{
    int place = find_place(pads, event->which);
    if (place < 0)
        return false;
    Pad *pad = &pads->places[place];
    float value = (float)int_max(event->value, -SDL_JOYSTICK_AXIS_MAX) / SDL_JOYSTICK_AXIS_MAX;
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return from_trigger(pads, place, PAD_LEFT_TRIGGER, value, out);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return from_trigger(pads, place, PAD_RIGHT_TRIGGER, value, out);
    case SDL_CONTROLLER_AXIS_LEFTX: pad->stick_x = value; break;
    case SDL_CONTROLLER_AXIS_LEFTY: pad->stick_y = value; break;
    default: return false;
    }
    *out = (DeviceEvent){DEVICE_STICK, .id = place, .x = pad->stick_x, .y = pad->stick_y};
    return true;
}

bool pads_translate(Pads *pads, const SDL_Event *event, DeviceEvent *out)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: fill_free_places(pads); return false;
    case SDL_CONTROLLERDEVICEREMOVED: return from_removal(pads, event->cdevice.which, out);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return from_button(pads, &event->cbutton, out);
    case SDL_CONTROLLERAXISMOTION: return from_axis(pads, &event->caxis, out);
    default: return false;
    }
}

void pads_close(Pads *pads)
{
    for (int place = 0; place < PAD_PLACES; place++)
        close_pad(&pads->places[place]);
}
