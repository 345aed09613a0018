/* Properties of editing, over every game that has a grid. */
#include "app/app.h"
#include "arcade/create/rating.h"
#include "arcade/create/stage_code.h"
#include "arcade/replay/replay.h"
#include "base/median.h"
#include "base/memory.h"
#include "screens/create/editing.h"
#include "session/kept_packs.h"
#include "session/packs.h"
#include "session/saves.h"
#include "support/driver.h"
#include "support/editor.h"
#include "support/test.h"

/* The draft as a fresh reader finds it in the saved file. */
static void read_saved(Stage *stage)
{
    int index = 0;
    const Pack *place = draft_place(&index);
    Pack pack;
    Error error;
    assert_non_null(place);
    if (!pack_read(&pack, NULL, "saved", bytes_of(saves_file(kept_pack_id(place).text)), &error))
        fail_test("%s", error.message);
    stage_from_level(stage, pack.rules, &pack.levels[index]);
    str_copy(stage->level.id, ID_MAX, draft_stage()->level.id);
    pack_free(&pack);
}

static uint64_t fingerprint_of(const Stage *stage)
{
    RunSetup setup = stage_setup(stage, 0, 1);
    return run_setup_fingerprint(&setup);
}

static void assert_saved_as(const Stage *expected)
{
    static Stage saved;
    read_saved(&saved);
    assert_true(stage_equal(&saved, expected));
    assert_true(fingerprint_of(&saved) == fingerprint_of(expected));
}

static uint64_t hash_of_run(const RunSetup *setup)
{
    static BotDriver driver;
    static Run run;
    bot_driver_play(&driver, SKILL_EXPERT, &run, setup, 15 * TICKS_PER_SECOND);
    return run_hash(&run);
}

TEST(every_built_in_level_opens_and_writes_back_to_the_same_level_hash_for_hash)
{
    static Stage saved;
    int stages = 0, generated = 0;
    driver_start(1280, 720);
    for (const Pack *pack = packs_at(0); pack < packs_at(0) + packs_count() && pack->built_in; pack++) {
        for (int i = 0; pack_has_stages(pack) && i < pack->level_count; i++) {
            editing_remix(pack, i);
            assert_string_equal(driver_screen(), "editor");
            driver_frame(16);
            assert_true(editing_save());
            read_saved(&saved);
            RunSetup original = run_setup(pack->rules, &pack->levels[i], 1), written = stage_setup(&saved, 0, 1);
            assert_true(run_setup_fingerprint(&original) == run_setup_fingerprint(&written));
            assert_true(hash_of_run(&original) == hash_of_run(&written));
            assert_int_equal(written.level.world, original.level.world);
            assert_int_equal(written.level.grade_s, original.level.grade_s);
            stages += pack->levels[i].grid != NULL;
            generated += pack->levels[i].grid == NULL;
        }
    }
    assert_true(stages >= 36 && generated >= 24);
}

static void check_edits(uint64_t seed, int *refusals)
{
    Stage *states = memory_new((DRAFT_STEPS_MAX + 1) * sizeof(Stage));
    Random random = {seed};
    Error error;
    int steps = 0;
    assert_true(draft_save(&error));
    states[0] = *draft_stage();
    while (steps < DRAFT_STEPS_MAX) {
        for (int edits = 1 + random_below(&random, 3); edits > 0; edits--)
            refusals[draft_edit(editor_random_edit(draft_stage(), &random))]++;
        if (!draft_end_stroke(&error))
            fail_test("seed %d: %s", (int)seed, error.message);
        if (!stage_equal(draft_stage(), &states[steps]))
            states[++steps] = *draft_stage();
        assert_saved_as(&states[steps]);
    }
    for (int way = -1; way <= 1; way += 2) {
        for (int i = 0; i < DRAFT_STEPS_MAX; i++) {
            assert_true(draft_step(way, &error));
            steps += way;
            assert_saved_as(&states[steps]);
        }
        assert_false(draft_can_step(way));
    }
    memory_free(states);
}

TEST(any_edits_leave_a_pack_that_loads_and_undoing_them_gives_each_state_again)
{
    int refusals[REFUSED_ENDLESS + 1] = {0};
    for (int game = 0; editor_game(game) != NULL; game++) {
        for (uint64_t seed = 1; seed <= 8; seed++) {
            driver_start(1280, 720);
            if (seed % 4 == 0)
                editing_remix(packs_builtin(editor_game(game), NULL),
                              packs_builtin(editor_game(game), NULL)->map_count);
            else
                editing_start_new(editor_game(game), NULL);
            check_edits(seed * 100 + (uint64_t)game, refusals);
        }
    }
    for (EditResult result = EDIT_MADE; result <= REFUSED_ENDLESS; result++)
        assert_true(refusals[result] > 0);
}

TEST(a_run_from_any_row_of_any_edited_stage_has_a_replay_that_verifies)
{
    static Recording recording;
    static Run run;
    static Stage stage;
    for (int game = 0; editor_game(game) != NULL; game++) {
        Random random = {(uint64_t)game};
        driver_start(1280, 720);
        editing_start_new(editor_game(game), NULL);
        stage = *draft_stage();
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < 30; i++)
                edit_apply(&stage, editor_random_edit(&stage, &random));
            RunSetup setup = stage_setup(&stage, random_below(&random, int_min(stage.grid.row_count, 30)), 1);
            recording_start(&recording, &run, &setup);
            for (int tick = 0; tick < 600 && !run_over(&run); tick++)
                recording_tick(&recording, &run, (Input){.buttons = 1});
            Buffer text = {0};
            Error error;
            assert_true(replay_write(&recording, &run, &text, &error));
            if (!replay_verify(&run, "test", buffer_bytes(&text), &error))
                fail_test("%s", error.message);
            buffer_free(&text);
        }
    }
}

TEST(every_template_is_short_and_the_bots_win_it)
{
    static Rating rating;
    for (int game = 0; editor_game(game) != NULL; game++) {
        driver_start(1280, 720);
        editing_start_new(editor_game(game), NULL);
        rating_start(&rating, draft_stage());
        while (!rating.done)
            rating_advance(&rating, 1000);
        assert_int_equal(rating.runs[SKILL_NOVICE], RATING_SEEDS);
        assert_between(rating_win_percent(&rating, SKILL_NOVICE), 70, 100);
        assert_between(rating.ticks_played / rating.runs_ended, 0, 40 * TICKS_PER_SECOND);
    }
}

TEST(the_link_of_a_typical_built_in_stage_is_under_1500_characters)
{
    enum { ADDRESS = 60 };
    driver_start(1280, 720);
    for (int game = 0; editor_game(game) != NULL; game++) {
        const Pack *pack = packs_adventure_of(editor_game(game)->look->id);
        int32_t lengths[PACK_LEVELS_MAX], longest = 0;
        for (int i = 0; pack != NULL && i < pack->level_count; i++) {
            StageCode code = {0};
            Buffer text = {0};
            stage_code_set_pack(&code, pack, &pack->levels[i]);
            stage_code_write(&code, false, &text);
            lengths[i] = ADDRESS + text.size;
            longest = int_max(longest, lengths[i]);
            stage_code_free(&code);
            buffer_free(&text);
        }
        if (pack == NULL)
            continue;
        print_message("%s: the median link has %d characters, and the longest %d\n", pack->game,
                      (int)median(lengths, pack->level_count), longest);
        assert_between(median(lengths, pack->level_count), 1, 1499);
    }
}
