#include "arcade/replay/replay.h"

#include <math.h>
#include <string.h>

#include "arcade/replay/replay_inputs.h"
#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "base/angle.h"
#include "base/base64.h"
#include "base/zlib.h"
#include "games/registry.h"
#include "support/test.h"

enum { SEED = 7, SHORT_TICKS = 2 * CHECKPOINT_TICKS + 50 };

static Recording recording, unpacked;
static BotDriver bot_driver;
static Run run, replayed;
static Buffer text;
static Error error;

static RunSetup first_level(const Game *game)
{
    Pack pack;
    assert_true(pack_read_builtin(&pack, game->rules->id, &error));
    RunSetup setup = run_setup(game->rules, &pack.levels[0], SEED);
    pack_free(&pack);
    return setup;
}

/* Leaves a bot's run in `run`, and its replay in `text`. */
static void record_setup(RunSetup setup, int32_t ticks_max)
{
    recording_start(&recording, &run, &setup);
    bot_driver_start(&bot_driver, SKILL_EXPERT, SEED);
    while (!run_over(&run) && run.ticks < ticks_max)
        recording_tick(&recording, &run, bot_driver_input(&bot_driver, &run));
    buffer_clear(&text);
    assert_true(replay_write(&recording, &run, &text, &error));
}

static void record(int32_t ticks_max)
{
    record_setup(first_level(action_game(0)), ticks_max);
}

static void rewrite(void)
{
    buffer_clear(&text);
    assert_true(replay_write(&recording, &run, &text, &error));
}

static bool verify(void)
{
    return replay_verify(&replayed, "a.replay", buffer_bytes(&text), &error);
}

static void assert_refused(const char *reason)
{
    assert_false(verify());
    assert_true(str_starts_with(error.message, "a.replay:"));
    assert_contains(error.message, reason);
}

/* Replaces the first line that starts with `start` after the header of a section. */
static void edit(const char *section, const char *start, const char *line)
{
    const char *from = strstr(strstr(text.data, section), label("\n%s", start).text);
    assert_non_null(from);
    Buffer edited = {0};
    buffer_add(&edited, text.data, (size_t)(from + 1 - text.data));
    buffer_add_text(&edited, line);
    buffer_add_text(&edited, strchr(from + 1, '\n'));
    buffer_free(&text);
    text = edited;
}

TEST(every_games_replay_gives_its_result_twice_in_one_process)
{
    for (int game = 0; game < action_game_count(); game++) {
        record_setup(first_level(action_game(game)), RUN_TICKS_DEFAULT);
        assert_true(run_over(&run));
        for (int again = 0; again < 2; again++) {
            assert_true(verify());
            assert_int_equal(run_hash(&replayed), run_hash(&run));
            assert_int_equal(replayed.status.score, run.status.score);
        }
    }
}

TEST(a_run_that_was_stopped_verifies_as_running)
{
    static const int32_t lengths[] = {0, 1, CHECKPOINT_TICKS, SHORT_TICKS};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        record(lengths[i]);
        assert_true(verify());
        assert_int_equal(replayed.ticks, lengths[i]);
        assert_false(run_over(&replayed));
    }
}

TEST(a_replay_carries_its_own_level_and_options)
{
    RunSetup setup = first_level(action_game(0));
    const GameRules *rules = setup.rules;
    level_reset(&setup.level, rules, "not-built-in");
    str_copy(setup.level.name, sizeof setup.level.name, "Ёж; \"[end]\"");
    for (int i = 0; i < rules->option_params.count; i++) {
        const Param *offer = params_find(rules->level_params, rules->option_params.params[i].name);
        assert_true(offer == NULL || param_parse(offer, "yes", setup.level.values, &error));
        setup.options.values[i] = rules->option_params.params[i].high;
    }
    record_setup(setup, SHORT_TICKS);
    assert_true(verify());
    assert_string_equal(replayed.setup.level.name, setup.level.name);
    assert_memory_equal(replayed.setup.level.values, setup.level.values, sizeof setup.level.values);
    assert_memory_equal(&replayed.setup.options, &setup.options, sizeof setup.options);
}

TEST(keys_that_a_replay_leaves_out_take_their_defaults)
{
    RunSetup setup = first_level(action_game(0));
    level_reset(&setup.level, setup.rules, "plain");
    record_setup(setup, SHORT_TICKS);
    for (int i = 0; i < setup.rules->level_params.count - setup.rules->newer_param_count; i++)
        edit("[level", label("%s =", setup.rules->level_params.params[i].name).text, "");
    for (int i = 0; i < setup.rules->option_params.count; i++)
        edit("[options]", setup.rules->option_params.params[i].name, "");
    assert_true(verify());
}

TEST(an_edited_or_missing_line_is_refused_with_the_reason)
{
    static const char *const cases[][4] = {
        {"[result]", "score", "score = 999999", "claims score = 999999, but its inputs give"},
        {"[result]", "stars", "stars = 3", "claims stars = 3, but its inputs give 0"},
        {"[result]", "outcome", "outcome = won", "claims outcome = won, but its inputs give running"},
        {"[result]", "ticks", "ticks = 600", "claims ticks = 600, but its inputs give 650"},
        {"[result]", "hash", "hash = 0", "claims hash = 0"},
        {"[result]", "score", "", "needs the key \"score\""},
        {"[hashes]", "10 =", "10 = 00000000", "the state hash differs at second 10"},
        {"[hashes]", "10 =", "10 = zero", "8 hex digits"},
        {"[hashes]", "10 =", "", "needs the key \"10\""},
        {"[replay]", "seed", "seed = 8", "the state hash differs at second 5"},
        {"[replay]", "seed", "seed = 4294967296", "a.replay:4: seed must be"},
        {"[replay]", "game", "game = chess", "\"chess\""},
        {"[replay]", "format", "format = 3\n[future]", "format 3, from a newer Pentacade"},
        {"[level", "name", "gravity = 1", "no key \"gravity\""},
        {"[level", "[options]", "[options]\ncheat = yes", "no option \"cheat\""},
        {"[level", "[options]", "[extras]", "expected [options], not [extras]"},
        {"[inputs]", "1 =", "", "the inputs are damaged"},
        {"[inputs]", "1 =", "1 = not base64!", "the inputs are damaged"},
        {"[result]", "[end]", "[end]\n[result]", "nothing may follow [end]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        record(SHORT_TICKS);
        edit(cases[i][0], cases[i][1], cases[i][2]);
        assert_refused(cases[i][3]);
    }
}

TEST(a_replay_cut_short_at_any_byte_says_so)
{
    record(SHORT_TICKS);
    text.size--;
    assert_true(verify()); /* only the last line end is gone */
    while (text.size-- > 0)
        assert_refused("cut short");
    text.size = 0;
}

TEST(changed_inputs_diverge_at_the_next_hash)
{
    record(SHORT_TICKS);
    for (int tick = CHECKPOINT_TICKS; tick < SHORT_TICKS; tick++)
        recording.inputs[tick] = (Input){0};
    rewrite();
    assert_refused("the state hash differs at second 10");
}

TEST(inputs_that_go_on_after_the_end_are_refused)
{
    record(RUN_TICKS_DEFAULT);
    run.ticks = ++recording.input_count;
    rewrite();
    assert_refused("but the inputs go on");
}

TEST(a_file_over_the_size_limit_is_refused_unread)
{
    record(0);
    while (text.size <= REPLAY_BYTES_MAX)
        buffer_add_text(&text, "; a comment that takes up room\n");
    assert_refused("at most 4 MB");
}

TEST(a_changed_character_in_the_inputs_is_noticed_or_harmless)
{
    record(SHORT_TICKS);
    buffer_clear(&text);
    replay_inputs_pack(&recording, &text);
    int noticed = 0;
    for (int i = 0; i < text.size; i++) {
        char original = text.data[i];
        text.data[i] = original == 'A' ? '_' : 'A';
        if (replay_inputs_unpack(&unpacked, text.data))
            assert_memory_equal(unpacked.inputs, recording.inputs, SHORT_TICKS * sizeof(Input));
        else
            noticed++;
        text.data[i] = original;
    }
    assert_true(noticed > text.size / 2);
}

static bool unpack_raw(Bytes raw)
{
    Buffer deflated = {0};
    zlib_deflate(raw, &deflated);
    buffer_clear(&text);
    base64_encode(buffer_bytes(&deflated), &text);
    buffer_free(&deflated);
    return replay_inputs_unpack(&unpacked, text.data);
}

TEST(inputs_must_be_as_many_as_they_say_and_fit_a_recording)
{
    assert_true(unpack_raw(bytes_of("\x58")));      /* 010 1 1: one input, of nothing pressed */
    assert_false(unpack_raw(bytes_of("\x78")));     /* 011 1 1: two, with the aims missing */
    assert_false(unpack_raw(bytes_of("\x58\xFF"))); /* one, and more after it */
    static unsigned char too_many[1 << 17];
    memset(too_many, 0xFF, sizeof too_many);
    memcpy(too_many, (unsigned char[]){0, 0, 0x7F}, 3);
    assert_false(unpack_raw((Bytes){too_many, sizeof too_many}));
    assert_false(unpack_raw((Bytes){(unsigned char[16]){0}, 16}));
}

TEST(inflating_stops_at_its_limit)
{
    static const unsigned char zeros[1 << 16];
    Buffer deflated = {0}, inflated = {0};
    zlib_deflate((Bytes){zeros, sizeof zeros}, &deflated);
    assert_false(zlib_inflate(buffer_bytes(&deflated), sizeof zeros - 1, &inflated));
    assert_true(zlib_inflate(buffer_bytes(&deflated), sizeof zeros, &inflated));
    assert_int_equal(inflated.size, sizeof zeros);
    buffer_free(&deflated);
    buffer_free(&inflated);
}

TEST(base64_is_the_url_alphabet_of_rfc_4648)
{
    buffer_clear(&text);
    base64_encode(bytes_of("foobar\xFB\xFF"), &text);
    assert_string_equal(text.data, "Zm9vYmFy-_8");
    assert_false(base64_decode("Zm9vY", &text));
    assert_false(base64_decode("Zh", &text));
}

TEST(an_hour_of_the_wildest_inputs_fits_a_file_and_reads_back)
{
    record(0);
    Random random = random_keyed(SEED, 0, 0);
    for (int tick = 0; tick < RECORDING_TICKS_MAX; tick++) {
        uint32_t bits = random_next(&random);
        recording.inputs[tick] = (Input){(uint16_t)bits, (int16_t)(bits >> 16)};
    }
    run.ticks = recording.input_count = RECORDING_TICKS_MAX;
    rewrite();
    assert_false(replay_read(&unpacked, &replayed, "a.replay", buffer_bytes(&text), &error));
    assert_contains(error.message, "diverges"); /* so it was read: only the hashes are made up */
    assert_memory_equal(unpacked.inputs, recording.inputs, sizeof recording.inputs);
}

TEST(a_run_outlives_a_full_recording_but_has_no_replay)
{
    record(0);
    run.ticks = recording.input_count = RECORDING_TICKS_MAX;
    recording_tick(&recording, &run, (Input){0});
    assert_int_equal(run.ticks, RECORDING_TICKS_MAX + 1);
    assert_int_equal(recording.input_count, RECORDING_TICKS_MAX);
    assert_false(replay_write(&recording, &run, &text, &error));
    assert_contains(error.message, "at most 216000 ticks");
}

/* A model-written hand: it flicks up to 90 degrees to a new target, follows it for a second or so with a pixel of
 * tremor 200 pixels from the centre, and lets go of the button before one flick in three. */
static void move_like_a_hand(int32_t ticks)
{
    enum { RADIUS_PX = 200, FLICK_TICKS = 18 };
    const double turn = 4 * acos(0);
    Random random = random_keyed(SEED, 1, 0);
    double angle = 0;
    for (int32_t tick = 0; tick < ticks;) {
        double from = angle, flick = random_between(&random, -90, 90) * turn / 360;
        double drift = random_between(&random, -15, 15) * turn / 360 / TICKS_PER_SECOND;
        int32_t length = FLICK_TICKS + random_between(&random, 30, 90);
        bool lets_go = random_chance(&random, 33);
        for (int32_t i = 0; i < length && tick < ticks; i++) {
            double part = fmin(1, (double)i / FLICK_TICKS);
            angle = from + flick * part * part * (3 - 2 * part) + drift * i;
            int32_t tremor = random_chance(&random, 30) ? random_between(&random, -1, 1) : 0;
            Point at = {fixed_from_int((int32_t)lround(RADIUS_PX * sin(angle)) + tremor),
                        fixed_from_int((int32_t)lround(-RADIUS_PX * cos(angle)))};
            recording.inputs[tick++] = (Input){!lets_go || i >= FLICK_TICKS, (int16_t)angle_to_step(angle_of(at))};
        }
    }
    run.ticks = recording.input_count = ticks;
}

TEST(two_minutes_of_mouse_aim_pack_into_under_4_kb)
{
    record(0);
    move_like_a_hand(120 * TICKS_PER_SECOND);
    buffer_clear(&text);
    replay_inputs_pack(&recording, &text);
    int packed_size = text.size;
    rewrite();
    print_message("inputs: %d characters; whole file: %d bytes\n", packed_size, text.size);
    assert_between(packed_size, 1, 4095);
}

TEST(the_json_has_the_result_with_stars_as_a_count)
{
    record(RUN_TICKS_DEFAULT);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
    buffer_clear(&text);
    replay_result_json(&run, &text);
    assert_string_equal(text.data,
                        label("{\"game\": \"%s\", \"level\": \"1\", \"seed\": 7, \"ticks\": %d, \"score\": %d, "
                              "\"stars\": %d, \"outcome\": \"won\", \"hash\": \"%016llx\"}",
                              action_game(0)->rules->id, run.ticks, run.status.score, stars_count(run_stars(&run)),
                              (unsigned long long)run_hash(&run))
                            .text);
}
