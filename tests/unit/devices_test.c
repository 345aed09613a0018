#include "engine/pair_play.h"
#include "host/desktop/events.h"
#include "host/desktop/idle.h"
#include "host/desktop/pads.h"
#include "host/desktop/typing.h"
#include "session/current_run.h"
#include "support/driver.h"
#include "support/test.h"
#include "support/together.h"

static DeviceEvent translated(SDL_Event event, Viewport viewport)
{
    DeviceEvent out;
    assert_true(events_translate(&event, viewport, &out));
    return out;
}

TEST(the_mouse_and_fingers_land_on_device_pixels_at_every_density)
{
    static const float densities[] = {1, 1.25F, 2, 3};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    for (int i = 0; i < COUNT_OF(densities); i++) {
        Viewport viewport = {(int)(400 * densities[i]), (int)(800 * densities[i]), densities[i]};
        DeviceEvent click = translated(
            (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 400, .y = 200}}, viewport);
        DeviceEvent tap = translated((SDL_Event){.tfinger = {SDL_FINGERDOWN, .x = 1, .y = 0.25F}}, viewport);
        assert_int_equal(click.code, POINTER_RIGHT);
        assert_int_equal(tap.code, POINTER_FINGER);
        assert_int_not_equal(tap.id, click.id);
        assert_int_equal(click.x, viewport.width);
        assert_int_equal(tap.x, viewport.width);
        assert_int_equal(click.y, viewport.height / 4);
        assert_int_equal(tap.y, viewport.height / 4);
    }
    SDL_Quit();
}

TEST(a_key_is_its_position_whatever_the_layout_prints)
{
    SDL_Event russian = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A, U'ф'}}};
    assert_int_equal(translated(russian, (Viewport){0}).code, SCAN_A);
    SDL_Event media = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_AUDIOMUTE}}};
    assert_false(events_translate(&media, (Viewport){0}, &(DeviceEvent){0}));
}

TEST(rolling_the_wheel_toward_the_user_goes_down_the_page)
{
    assert_int_equal(translated((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = -2}}, (Viewport){0}).y, 2);
}

/* The last event of that type among those that are waiting. */
static DeviceEvent pad_event(Pads *pads, DeviceEventType type)
{
    DeviceEvent found = {.id = -1}, out;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (pads_translate(pads, &event, &out) && out.type == type)
            found = out;
    }
    return found;
}

static SDL_Joystick *plug_in(Pads *pads)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    assert_true(index >= 0);
    pad_event(pads, DEVICE_STICK);
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(joystick);
    return joystick;
}

static void pull_out(SDL_Joystick *joystick)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(joystick)) {
            SDL_JoystickDetachVirtual(i);
            return;
        }
    }
}

TEST(a_pad_that_is_pulled_out_and_plugged_in_again_takes_its_old_place)
{
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    if (SDL_NumJoysticks() > 0) /* real pads would take the places */
        skip();
    Pads pads = {0};
    SDL_Joystick *first = plug_in(&pads);
    SDL_Joystick *second = plug_in(&pads);

    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    DeviceEvent press = pad_event(&pads, DEVICE_PAD_DOWN);
    assert_int_equal(press.id, 1);
    assert_int_equal(press.code, PAD_LEFT);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(pad_event(&pads, DEVICE_PAD_DOWN).code, PAD_RIGHT_TRIGGER);

    pull_out(first);
    assert_int_equal(pad_event(&pads, DEVICE_PAD_GONE).id, 0);
    SDL_JoystickSetVirtualAxis(plug_in(&pads), SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    DeviceEvent push = pad_event(&pads, DEVICE_STICK);
    assert_int_equal(push.id, 0);
    assert_between(push.y, -1, -1);
    pads_close(&pads);
    SDL_Quit();
}

static void set_button(Pads *pads, SDL_Joystick *joystick, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(joystick, (int)button, down);
    DeviceEvent event = pad_event(pads, down ? DEVICE_PAD_DOWN : DEVICE_PAD_UP);
    app_event(&event);
}

TEST(a_virtual_pad_leads_from_home_into_a_game_plays_it_and_pauses_it_when_pulled_out)
{
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    if (SDL_NumJoysticks() > 0)
        skip();
    Pads pads = {0};
    SDL_Joystick *joystick = plug_in(&pads);
    driver_start(1280, 720);
    for (int change = 0; change < 7; change++)
        set_button(&pads, joystick, SDL_CONTROLLER_BUTTON_A, change % 2 == 0);
    driver_wait(1);
    assert_int_equal(current_run()->recording.inputs[30].buttons, current_run()->view.game->controls[2].button);
    assert_int_equal(input_state.using, USING_PAD);
    pull_out(joystick);
    DeviceEvent gone = pad_event(&pads, DEVICE_PAD_GONE);
    app_event(&gone);
    assert_string_equal(driver_screen(), "pause");
    pads_close(&pads);
    SDL_Quit();
}

static void tap_a(Pads *pads, SDL_Joystick *joystick)
{
    driver_hesitate();
    set_button(pads, joystick, SDL_CONTROLLER_BUTTON_A, true);
    set_button(pads, joystick, SDL_CONTROLLER_BUTTON_A, false);
}

/* Holds the pad's first control for a moment, and checks that only that player's piece answers. */
static void assert_pad_moves_only(Pads *pads, SDL_Joystick *joystick, int player)
{
    const RunView *view = &current_run()->view;
    const PairPlay *pair = view->game->pair;
    SDL_GameControllerButton button =
        pair->controls[0].pad == PAD_A ? SDL_CONTROLLER_BUTTON_A : SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    int32_t own = pair->part(&view->run.state, player).place,
            other = pair->part(&view->run.state, 1 - player).place;
    set_button(pads, joystick, button, true);
    driver_wait(0.1);
    assert_int_not_equal(pair->part(&view->run.state, player).place, own);
    assert_int_equal(pair->part(&view->run.state, 1 - player).place, other);
    set_button(pads, joystick, button, false);
    driver_wait(0.3);
}

static void pull_out_and_tell(Pads *pads, SDL_Joystick *joystick)
{
    pull_out(joystick);
    DeviceEvent gone = pad_event(pads, DEVICE_PAD_GONE);
    app_event(&gone);
}

static void pass_countdown(void)
{
    assert_string_equal(driver_screen(), "play");
    screen_update(2);
}

TEST(two_virtual_pads_play_every_adventure_and_one_that_is_pulled_out_can_rejoin)
{
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    if (SDL_NumJoysticks() > 0)
        skip();
    Pads pads = {0};
    SDL_Joystick *first = plug_in(&pads), *second = plug_in(&pads);
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (!together_takes_pairs(game))
            continue;
        driver_start(1280, 720);
        together_open(game);
        tap_a(&pads, first);
        tap_a(&pads, second);
        tap_a(&pads, first);
        pass_countdown();
        assert_pad_moves_only(&pads, first, 0);

        pull_out_and_tell(&pads, second);
        assert_string_equal(driver_screen(), "join");
        second = plug_in(&pads);
        tap_a(&pads, second);
        tap_a(&pads, second);
        pass_countdown();
        assert_pad_moves_only(&pads, second, 1);
    }
    pads_close(&pads);
    SDL_Quit();
}

TEST(a_third_pad_plays_when_the_others_are_idle)
{
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    if (SDL_NumJoysticks() > 0)
        skip();
    Pads pads = {0};
    SDL_Joystick *joysticks[] = {plug_in(&pads), plug_in(&pads), plug_in(&pads)};
    driver_start(1280, 720);
    set_button(&pads, joysticks[1], SDL_CONTROLLER_BUTTON_X, true);
    set_button(&pads, joysticks[0], SDL_CONTROLLER_BUTTON_X, true);
    set_button(&pads, joysticks[2], SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(driver_screen(), "map");
    /* It has the seat of the pad that was idle for longest, without what that one held. */
    assert_true(input_state.pad_buttons[0][PAD_X]);
    assert_true(input_state.pad_buttons[1][PAD_A]);
    assert_false(input_state.pad_buttons[1][PAD_X]);
    pads_close(&pads);
    SDL_Quit();
}

TEST(a_nintendo_pads_buttons_go_by_position_as_in_a_browser)
{
    pads_start();
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
    SDL_Quit();
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static void count_poll(void *polls)
{
    ++*(int *)polls;
}

TEST(a_still_screen_looks_at_a_pad_once_a_frame_and_less_when_hidden)
{
    int polls = 0;
    pads_start();
    SDL_VirtualJoystickDesc pad = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION, .nbuttons = 1, .userdata = &polls, .Update = count_poll};
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    for (SDL_Event event; SDL_PollEvent(&event);)
        continue;
    polls = 0;
    idle_wait(160, false);
    assert_int_equal(polls, 10);
    idle_wait(160, true);
    assert_int_equal(polls, 11);
    SDL_JoystickSetVirtualButton(joystick, 0, SDL_PRESSED);
    idle_wait(IDLE_FOR_EVER, false);
    SDL_Quit();
}
#endif

TEST(the_screensaver_is_held_off_only_for_a_while_after_the_picture_moved_and_never_when_hidden)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    idle_follow_picture(true, false, 1000);
    assert_between(idle_follow_picture(false, false, IDLE_AWAKE_MS), 1000, 1001);
    assert_false(SDL_IsScreenSaverEnabled());
    assert_int_equal(idle_follow_picture(false, false, IDLE_AWAKE_MS + 1001), IDLE_FOR_EVER);
    assert_true(SDL_IsScreenSaverEnabled());
    idle_follow_picture(true, false, 1e6);
    idle_follow_picture(false, true, 1e6 + 1);
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_Quit();
}

TEST(altgr_types_and_alt_does_not)
{
    Typing typing = {0};
    DeviceEvent events[TYPING_EVENTS_MAX];
    typing_key(&typing, &(SDL_KeyboardEvent){.keysym = {.scancode = SDL_SCANCODE_L, .mod = KMOD_RALT}}, true);
    assert_int_equal(typing_text(&typing, &(SDL_TextInputEvent){.text = "ł"}, events), 1);
    assert_int_equal(events[0].code, U'ł');
    SDL_Keysym on_windows = {.scancode = SDL_SCANCODE_L, .mod = KMOD_RALT | KMOD_LCTRL};
    typing_key(&typing, &(SDL_KeyboardEvent){.keysym = on_windows}, true);
    assert_int_equal(typing_text(&typing, &(SDL_TextInputEvent){.text = "ł"}, events), 1);
    typing_key(&typing, &(SDL_KeyboardEvent){.keysym = {.scancode = SDL_SCANCODE_L, .mod = KMOD_LALT}}, true);
    assert_int_equal(typing_text(&typing, &(SDL_TextInputEvent){.text = "l"}, events), 0);
}
