/* How fingers, the mouse and keys dive, and that a finger never does by accident. */
#include "shaft.h"

#include "arcade/run/input_mapper.h"
#include "base/random.h"
#include "games/registry.h"

extern const Game downward_game;

static InputMapper mapper;

static void begin(void)
{
    drop_into(5, "", ".");
    input_mapper_start(&mapper, &downward_game);
}

static void send(DeviceEventType type, int code, int id, Vec at)
{
    input_mapper_event(&mapper, &(UiEvent){.type = type, .code = code, .id = id, .at = at},
                       (Rect){0, 0, DOWNWARD_WIDTH, DOWNWARD_HEIGHT});
}

static int tick(void)
{
    Input input = input_mapper_take(&mapper, game);
    run_tick(&run, input);
    return input.buttons;
}

TEST(a_finger_steers_on_the_tick_that_it_lands_and_a_swipe_dives_within_three)
{
    begin();
    send(DEVICE_POINTER_DOWN, POINTER_FINGER, 0, (Vec){100, 400});
    assert_int_equal(tick(), DESCENT_LEFT);
    for (int i = 1; i <= 3; i++) {
        send(DEVICE_POINTER_MOVE, POINTER_FINGER, 0, (Vec){100 + 2 * (float)i, 400 + 14 * (float)i});
        assert_int_equal(tick(), i < 3 ? DESCENT_LEFT : DESCENT_DIVE);
    }
    for (int i = 0; i < SECOND / 2; i++)
        assert_int_equal(tick(), DESCENT_DIVE);
    send(DEVICE_POINTER_DOWN, POINTER_FINGER, 1, (Vec){400, 400});
    assert_int_equal(tick(), DESCENT_DIVE | DESCENT_RIGHT);
    miner->body.dive_ticks = 0; /* as a bounce does */
    send(DEVICE_POINTER_UP, POINTER_FINGER, 1, (Vec){400, 400});
    assert_int_equal(tick(), DESCENT_LEFT);
}

TEST(a_flick_between_two_ticks_is_not_lost)
{
    begin();
    send(DEVICE_POINTER_DOWN, POINTER_FINGER, 0, (Vec){100, 400});
    send(DEVICE_POINTER_MOVE, POINTER_FINGER, 0, (Vec){100, 450});
    send(DEVICE_POINTER_UP, POINTER_FINGER, 0, (Vec){100, 450});
    assert_int_equal(tick(), DESCENT_DIVE);
}

TEST(a_thumb_that_trembles_rolls_sags_or_slides_across_never_dives)
{
    static const struct {
        Vec step; /* a tick */
        int ticks;
    } moves[] = {{{0, 0}, 120}, {{0, 6}, 3}, {{0, 2.5F}, 120}, {{30, 12}, 10}, {{12, 12}, 20}, {{0, -20}, 10}};
    Random random = random_keyed(1, 0, 0);
    for (int i = 0; i < 20 * COUNT_OF(moves); i++) {
        Vec at = {60, 300};
        begin();
        send(DEVICE_POINTER_DOWN, POINTER_FINGER, 0, at);
        for (int left = moves[i / 20].ticks; left > 0; left--) {
            at = vec_add(at, moves[i / 20].step);
            send(DEVICE_POINTER_MOVE, POINTER_FINGER, 0, vec_move(at, 0, (float)random_between(&random, -4, 4)));
            assert_int_equal(tick(), at.x < DOWNWARD_WIDTH / 2.0F ? DESCENT_LEFT : DESCENT_RIGHT);
        }
    }
}

TEST(down_and_the_right_button_dive_and_the_second_players_keys_are_the_next_three_bits)
{
    begin();
    send(DEVICE_KEY_DOWN, SCAN_DOWN, 0, (Vec){0, 0});
    assert_int_equal(tick(), DESCENT_DIVE);
    send(DEVICE_KEY_DOWN, SCAN_S, 0, (Vec){0, 0});
    send(DEVICE_KEY_DOWN, SCAN_A, 0, (Vec){0, 0});
    assert_int_equal(tick(), (DESCENT_DIVE | DESCENT_LEFT) << DESCENT_BUTTONS_EACH);
    send(DEVICE_PAD_DOWN, PAD_A, 0, (Vec){0, 0});
    assert_int_equal(tick(), DESCENT_DIVE);
    send(DEVICE_POINTER_DOWN, POINTER_RIGHT, 0, (Vec){100, 100});
    assert_int_equal(tick(), DESCENT_DIVE);
}
