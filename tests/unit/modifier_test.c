#include "support/test.h"

#include "arcade/replay/replay.h"
#include "games/aliens/aliens.h"
#include "support/play.h"

static Error error;
static Run run;
static const AliensLevel *const played = &((const Aliens *)run.state.bytes)->level;

static bool add_modifiers(RunSetup *setup, const char *text)
{
    Ini ini;
    assert_true(ini_parse(&ini, "twists.ini", bytes_of(text), &error));
    bool read = true;
    for (int i = 0; read && i < ini.section_count; i++)
        read = modifiers_read(&setup->modifiers, setup->rules->level_params, &ini, &ini.sections[i], &error);
    ini_free(&ini);
    return read;
}

static void start_with(const char *text)
{
    RunSetup setup = play_setup(&aliens_rules, "energy = 100", 1);
    assert_true(add_modifiers(&setup, text));
    run_start(&run, &setup);
}

TEST(a_modifier_sets_adds_and_multiplies_and_leaves_the_level_as_it_was)
{
    start_with("[modifier a]\nwind = 600\nenergy = Add -20\nbomb_speed = times 1,5\nmissiles = times 2.6");
    assert_true(played->wind == FIXED(600) && played->energy == 80 && played->bomb_speed == FIXED(285));
    assert_int_equal(played->missiles, 3);
    assert_int_equal(((const AliensLevel *)run.setup.level.values)->energy, 100);
}

TEST(modifiers_apply_in_order_and_keep_every_key_in_its_range)
{
    start_with("[modifier a]\nenergy = add 10\n[modifier b]\nenergy = times 2");
    assert_int_equal(played->energy, 220);
    start_with(
        "[modifier a]\nenergy = times 0\nmissile_speed = times 100\n[modifier b]\nmissile_speed = times 100");
    assert_true(played->energy == 1 && played->missile_speed == FIXED(3000));
}

TEST(a_wrong_modifier_says_where_and_why)
{
    const char *const cases[][2] = {
        {"[modifier a]\nenrgy = 1",
         "twists.ini:2: there is no level key \"enrgy\" to modify; did you mean \"energy\"?"},
        {"[modifier a]\nenergy = 0", "twists.ini:2: energy must be a whole number from 1 to 9999"},
        {"[modifier a]\nenergy = add lots", "energy must be a whole number from -9998 to 9998"},
        {"[modifier a]\nenergy = times -1", "from 0 to 100 (times)"},
        {"[modifier]", "twists.ini:1: a modifier id is"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RunSetup setup = play_setup(&aliens_rules, "", 1);
        assert_false(add_modifiers(&setup, cases[i][0]));
        assert_contains(error.message, cases[i][1]);
    }
    RunSetup setup = play_setup(&aliens_rules, "", 1);
    for (int i = 0; i < MODIFIERS_MAX; i++)
        assert_true(add_modifiers(&setup, "[modifier a]"));
    assert_false(add_modifiers(&setup, "[modifier a]"));
    assert_contains(error.message, "at most 16 modifiers");
}

TEST(a_replay_carries_its_modifiers_and_they_change_where_it_is_filed)
{
    static Recording recording, reread;
    RunSetup setup = play_setup(&aliens_rules, "[grid test]\nddd", 1);
    uint64_t plain = run_setup_fingerprint(&setup);
    assert_true(add_modifiers(
        &setup, "[modifier glass]\nenergy = times 0.01\n[modifier gale]\nwind = add 0.5\npeople = 2"));
    assert_true(run_setup_fingerprint(&setup) != plain);
    for (recording_start(&recording, &run, &setup); !run_over(&run);)
        recording_tick(&recording, &run, (Input){0});
    assert_string_equal(run.status.ending, "destroyed");

    Buffer text = {0};
    assert_true(replay_write(&recording, &run, &text, &error));
    assert_contains(text.data, "[modifier gale]\nwind = add 0.5\npeople = 2\n");
    assert_true(replay_read(&reread, &run, "file", buffer_bytes(&text), &error));
    assert_memory_equal(&reread.setup.modifiers, &setup.modifiers, sizeof setup.modifiers);
    buffer_free(&text);
}
