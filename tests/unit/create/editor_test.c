#include <string.h>

#include "app/app.h"
#include "arcade/save/records.h"
#include "games/aliens/legend.h"
#include "screens/common/notice.h"
#include "screens/create/editing.h"
#include "screens/create/grid_view.h"
#include "screens/create/palette.h"
#include "screens/create/rating_panel.h"
#include "screens/play/play_flow.h"
#include "session/current_run.h"
#include "session/host_request.h"
#include "session/kept_packs.h"
#include "session/open_replay.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/editor.h"
#include "support/scratch.h"
#include "support/test.h"

static Error error;

static const GameEntry *aliens(void)
{
    return registry_find("aliens", &error);
}

static void start(int width, int height)
{
    driver_start(width, height);
    driver_choose("reduced_motion", true);
    editor_start_new(aliens());
}

static const GridRow *row_at(int row)
{
    return &draft_stage()->grid.rows[row];
}

static const Pack *own_pack(void)
{
    const Pack *pack = packs_at(packs_count() - 1);
    assert_true(own_pack_is_editable(pack));
    return pack;
}

static void drag(PointerButton button, Vec from, Vec to)
{
    driver_send(DEVICE_POINTER_DOWN, (int)button, 0, from);
    driver_send(DEVICE_POINTER_MOVE, (int)button, 0, to);
    driver_send(DEVICE_POINTER_UP, (int)button, 0, to);
}

static void win(void)
{
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    assert_int_equal(current_run()->view.run.status.outcome, OUTCOME_WON);
    screen_show(SCREEN_RESULTS);
    driver_wait(0.6);
}

static Buffer copied_code(void)
{
    Buffer code = {0};
    driver_click("Share");
    driver_click("Copy code");
    buffer_add_text(&code, host_request_take()->text.data);
    driver_click("Close");
    return code;
}

TEST(a_change_to_any_game_is_played_after_four_presses)
{
    for (int game = 0; editor_game(game) != NULL; game++) {
        driver_start(390, 844);
        editor_start_new(editor_game(game));
        int old = row_at(2)->cells[1];
        driver_tap(POINTER_FINGER, editor_cell(2, 1));
        driver_click("Test");
        assert_string_equal(driver_screen(), "play");
        assert_int_not_equal(current_run()->view.run.setup.grid.rows[2].cells[1], old);
    }
}

TEST(a_drag_is_one_stroke_a_second_tap_erases_and_an_upright_swipe_scrolls)
{
    start(390, 844);
    drag(POINTER_FINGER, editor_cell(1, 0), editor_cell(1, 6));
    assert_memory_equal(row_at(1)->cells, "\1\1\1\1\1\1\1\0", 8);
    driver_tap(POINTER_FINGER, editor_cell(1, 2));
    assert_memory_equal(row_at(1)->cells, "\1\1\0\1\1\1\1\0", 8);
    driver_click("Undo");
    driver_click("Undo");
    assert_false(draft_can_step(-1));

    drag(POINTER_FINGER, editor_cell(7, 0), editor_cell(2, 0));
    assert_false(draft_can_step(-1));
    assert_true(grid_view_scroll()->offset > 100);
    scroll_jump_to(grid_view_scroll(), 0);
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 0, editor_cell(1, 0));
    driver_hesitate();
    driver_send(DEVICE_POINTER_UP, POINTER_FINGER, 0, editor_cell(3, 0));
    assert_true(row_at(1)->cells[0] == 1 && row_at(2)->cells[0] == 1 && row_at(3)->cells[0] == 1);
    drag(POINTER_RIGHT, editor_cell(1, 0), editor_cell(2, 0));
    assert_true(row_at(1)->cells[0] == 0 && row_at(2)->cells[0] == 0 && row_at(3)->cells[0] == 1);
}

TEST(a_stroke_whose_end_goes_to_a_dialog_is_kept_and_leaves_the_pointer_free)
{
    start(1280, 720);
    driver_send(DEVICE_KEY_DOWN, SCAN_ENTER, 0, (Vec){0, 0});
    Buffer code = scratch_read(SOURCE_FOLDER "/tests/packs/stage.code");
    app_paste(code.data);
    buffer_free(&code);
    driver_send(DEVICE_KEY_UP, SCAN_ENTER, 0, (Vec){0, 0});
    driver_click("Close");
    driver_click("Settings");
    assert_string_equal(driver_screen(), "stage settings");
    assert_true(draft_is_saved());
}

TEST(a_boss_is_moved_and_never_doubled)
{
    start(390, 844);
    driver_click("More things");
    driver_click("Harvester, boss");
    driver_hesitate();
    driver_tap(POINTER_FINGER, editor_cell(1, 1));
    driver_tap(POINTER_FINGER, editor_cell(2, 2));
    assert_true(row_at(1)->cells[1] == GRID_EMPTY && row_at(2)->cells[2] == palette_brush());
    assert_contains(notice_text(), "moved here from row 2");
    driver_click("Copy row");
    assert_contains(notice_text(), "any more of that");
}

TEST(the_row_tools_and_the_settings_reach_the_saved_file)
{
    start(1280, 720);
    driver_tap(POINTER_LEFT, editor_cell(1, 0));
    const char *presses[] = {"Row options", "Loop", "Swoop", "Mirror", "Repeat: ×1. Next", "Wait for", "Message"};
    for (int i = 0; i < COUNT_OF(presses); i++)
        driver_click(presses[i]);
    driver_type("Go; \"now\"");
    driver_key(SCAN_ENTER);
    driver_click("Close");
    driver_click("Copy row");
    driver_click("Insert");
    driver_click("Settings");
    driver_click("World: Dusk Farm. Next");
    driver_click("Raise Boss health");
    driver_click("Energy: ");
    driver_type("0");
    driver_key(SCAN_ENTER);
    assert_contains(driver_news(), "a whole number from 1 to 9999");
    app_set_text(" 77 ");
    driver_key(SCAN_ENTER);
    const char *text = saves_file(kept_pack_id(own_pack()).text);
    assert_contains(text, "s..........  swoop  mirror  x2  clear  say \"Go; \\\"now\\\"\"\n...........\n"
                          "s..........  swoop  mirror  x2  clear\n");
    assert_contains(text, "world = 2\n");
    assert_contains(text, "energy = 77\n");
    assert_contains(text, "boss_health = 110\n");
}

TEST(a_test_from_a_row_starts_there_and_comes_back_to_the_same_place)
{
    start(360, 640);
    const Edit words[] = {{EDIT_WORD, 2, .value = ALIENS_WORD_EAST},
                          {EDIT_WORD, 5, .value = ALIENS_WORD_WEST},
                          {EDIT_WORD, 5, .value = ALIENS_WORD_MIRROR}};
    for (int i = 0; i < COUNT_OF(words); i++)
        editing_do(words[i]);
    grid_view_set_cursor((GridPlace){14, 3});
    assert_contains(driver_text(), "From row 15");
    float offset = grid_view_scroll()->offset;
    driver_click("From row 15");
    assert_int_equal(current_run()->view.run.setup.grid.row_count, draft_stage()->grid.row_count - 14);
    assert_int_equal(current_run()->view.run.setup.grid.rows[0].words, 1U << ALIENS_WORD_WEST);
    driver_wait(0.2);
    driver_key(SCAN_ESCAPE);
    driver_click("Retry");
    app_go_back();
    app_go_back();
    driver_frame(16);
    assert_string_equal(driver_screen(), "editor");
    assert_true(offset > 0 && grid_view_scroll()->offset == offset && grid_view_cursor().row == 14);
    assert_int_equal(fact_set_files(saves_facts(), SUSPENDED_FILE_PREFIX).count, 0);
}

TEST(a_kill_loses_only_the_stroke_that_is_under_way)
{
    start(1280, 720);
    driver_tap(POINTER_LEFT, editor_cell(1, 0));
    driver_send(DEVICE_POINTER_DOWN, POINTER_LEFT, 0, editor_cell(2, 0));
    driver_restart(NULL, NULL);
    assert_true(own_pack()->levels->grid->rows[1].cells[0] == 1 && own_pack()->levels->grid->rows[2].cells[0] == 0);

    driver_click("Create");
    driver_click("My stage 1");
    driver_frame(0);
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 0, editor_cell(2, 0));
    driver_send(DEVICE_POINTER_MOVE, POINTER_FINGER, 0, editor_cell(2, 1));
    driver_send(DEVICE_HIDDEN, 0, 0, (Vec){0, 0});
    driver_restart(NULL, NULL);
    assert_int_equal(own_pack()->levels->grid->rows[2].cells[1], 1);
}

TEST(deleting_asks_and_can_be_undone_even_after_a_restart)
{
    start(1280, 720);
    for (int i = 0; i < 2; i++) {
        assert_true(editing_save());
        editing_start_new(aliens(), NULL);
    }
    driver_click("Back");
    Buffer before = {0};
    buffer_add_text(&before, saves_file(kept_pack_id(own_pack()).text));
    for (int restarts = 0; restarts <= 1; restarts++) {
        driver_click("More for My stage 1");
        driver_click("Delete");
        assert_string_equal(driver_screen(), "confirm");
        assert_int_equal(own_pack()->level_count, 2);
        driver_click("Delete");
        assert_int_equal(own_pack()->level_count, 1);
        if (restarts > 0) {
            driver_restart(NULL, NULL);
            driver_click("Create");
            driver_key(SCAN_END);
        }
        driver_click(restarts > 0 ? "Restore: My stage 1" : "Undo: My stage 1");
        assert_string_equal(saves_file(kept_pack_id(own_pack()).text), before.data);
    }
    driver_click("More for My stages");
    driver_click("Delete");
    driver_click("Delete");
    assert_int_equal(own_packs_level_count(), 0);
    driver_click("Undo: My stages");
    assert_string_equal(saves_file(kept_pack_id(own_pack()).text), before.data);
    buffer_free(&before);
}

TEST(stages_are_copied_reordered_and_moved_to_a_new_pack)
{
    start(1280, 720);
    assert_true(editing_save());
    driver_click("Back");
    driver_click("More for My stage 1");
    driver_click("Make a copy");
    driver_click("More for My stage 1");
    driver_click("Earlier");
    assert_string_equal(own_pack()->levels[0].id, "2");
    driver_click("New pack");
    driver_type("Hard ones");
    driver_key(SCAN_ENTER);
    assert_string_equal(driver_screen(), "create");
    assert_string_equal(own_pack()->name, "Hard ones");
    assert_int_equal(own_packs_level_count(), 2);
}

TEST(an_edited_stage_keeps_its_old_replays_and_starts_a_table_of_its_own)
{
    start(1280, 720);
    driver_click("Test");
    win();
    driver_click("Editor");
    driver_tap(POINTER_LEFT, editor_cell(1, 0));
    assert_string_equal(own_pack()->levels->id, "1"); /* a test is filed under no level */
    selection_set(own_pack(), 0);
    play_start_level();
    win();
    Fact old = current_run()->result;
    assert_string_equal(old.run.level, "1");

    editing_open(own_pack(), 0);
    editing_do((Edit){EDIT_NAME, .text = "Renamed"});
    assert_int_equal(selection_progress()->levels[0].best, old.run.score);
    editing_do((Edit){EDIT_PAINT, 2, 0, 1});
    editing_do((Edit){EDIT_PAINT, 2, 1, 1});
    assert_string_equal(own_pack()->levels->id, "1-v2");
    driver_restart(NULL, NULL);
    selection_set(own_pack(), 0);
    assert_int_equal(selection_progress()->levels[0].best, 0);
    assert_true(open_replay_of_run(fact_set_find(saves_facts(), FACT_RUN, old.id), &error));
    assert_int_equal(open_replay()->recording.setup.grid.rows[2].cells[0], GRID_EMPTY);

    play_start_level();
    win();
    int64_t score = current_run()->result.run.score;
    editing_open(own_pack(), 0);
    editing_do((Edit){EDIT_PAINT, 2, 2, 1});
    assert_string_equal(own_pack()->levels->id, "1-v3");
    editing_step(-1);
    assert_string_equal(own_pack()->levels->id, "1-v2");
    assert_int_equal(selection_progress_of(aliens())->levels[0].best, score);
}

TEST(a_format_1_pack_opens_with_its_keys_and_stays_format_1)
{
    driver_start(1280, 720);
    Buffer text = scratch_read(SOURCE_FOLDER "/tests/packs/aliens.ini");
    assert_true(app_open_file("aliens.ini", buffer_bytes(&text), &error));
    buffer_free(&text);
    Level before = own_pack()->levels[0];
    screen_show(SCREEN_CREATE);
    driver_click(label("%s, Made from", before.name).text);
    assert_contains(driver_text(), "This level has no grid");
    driver_click("Settings");
    driver_click("Raise Energy");
    assert_contains(saves_file(kept_pack_id(own_pack()).text), "format = 1\n");
    assert_memory_not_equal(own_pack()->levels->values, before.values, sizeof before.values);
    editing_step(-1);
    assert_memory_equal(own_pack()->levels->values, before.values, sizeof before.values);
}

TEST(a_trial_goes_by_its_name_and_teaches_the_controls_until_the_game_has_been_won)
{
    start(1280, 720);
    for (int wins = 0; wins <= 1; wins++) {
        driver_click("Test");
        assert_string_equal(app_title(), "Alien Landing · My stage 1 · Pentacade");
        assert_int_equal(current_run()->view.run.setup.level.tutorial, wins == 0);
        win();
        assert_null(strstr(strstr(driver_text(), "Clear the stage") + 1, "Clear the stage"));
        driver_click("Editor");
    }
}

TEST(a_win_goes_with_the_stage_until_it_plays_differently)
{
    start(1280, 720);
    driver_click("Share");
    assert_contains(driver_news(), "Beat it in Test");
    driver_click("Close");
    driver_click("Test");
    win();
    Label score = tr_number(current_run()->result.run.score);
    driver_click("Editor");
    while (driver_frame(16) != NULL && !rating_panel_rating()->done) {
    }
    driver_click("Difficulty: Easy");
    driver_click("Use these grades");
    const Level *level = &draft_stage()->level;
    assert_true(level->grade_b > 0 && level->grade_b < level->grade_a && level->grade_a < level->grade_s);
    driver_click("Close");
    driver_click("Share");
    assert_contains(driver_news(), score.text);
    driver_click("Close");
    driver_hesitate();
    driver_tap(POINTER_LEFT, editor_cell(1, 0));
    driver_click("Share");
    assert_contains(driver_news(), "Beat it in Test");
}

TEST(what_is_sent_never_takes_the_place_of_anything)
{
    start(1280, 720);
    editing_do((Edit){EDIT_NAME, .text = "%s%n {1} <b>"});
    Buffer code = copied_code(), file = {0};
    driver_click("Share");
    driver_click("Save file");
    buffer_add_text(&file, host_request_take()->text.data);
    editing_do((Edit){EDIT_NAME, .text = "Newer"});
    const Pack *mine = own_pack();

    for (int i = 0; i < 2; i++) {
        app_paste(code.data);
        assert_contains(driver_text(), "%s%n {1} <b>");
        assert_contains(driver_news(), "hasn't beaten it yet");
        assert_int_equal(own_packs_level_count(), 1 + i);
        driver_click("Keep");
        assert_int_equal(own_packs_level_count(), 2);
    }
    for (int i = 0; i < 2; i++) {
        assert_true(app_open_file("mine.ini", buffer_bytes(&file), &error));
        assert_int_equal(own_packs_level_count(), 3);
    }
    assert_string_equal(mine->levels->name, "Newer");

    code.data[code.size / 2] = '\0';
    app_paste(code.data);
    assert_contains(notice_text(), "cut short");
    buffer_free(&code);
    buffer_free(&file);
}

TEST(remix_offers_the_stages_that_are_open_and_those_of_challenges)
{
    driver_start(1280, 720);
    Buffer replay = scratch_read(SOURCE_FOLDER "/tests/replays/aliens-stage.replay");
    assert_true(app_open_file("sent.replay", buffer_bytes(&replay), &error));
    buffer_free(&replay);
    uint64_t sent = run_setup_fingerprint(&open_replay()->recording.setup);
    screen_show(SCREEN_CREATE);
    driver_click("Remix a stage");
    while (strstr(driver_text(), "Alien Landing · Adventure") == NULL)
        driver_click("Level packs");
    assert_contains(driver_text(), "Stage 1-1 · Over the Barn");
    assert_null(strstr(driver_text(), "Stage 1-2 · "));
    assert_contains(driver_text(), "FROM CHALLENGES");
    driver_key(SCAN_DOWN);
    driver_key(SCAN_DOWN);
    driver_key(SCAN_ENTER);
    RunSetup setup = stage_setup(draft_stage(), 0, 1);
    assert_true(str_equal(driver_screen(), "editor") && run_setup_fingerprint(&setup) == sent);
}

TEST(what_another_window_does_to_the_pack_is_kept_and_shown)
{
    start(1280, 720);
    assert_true(editing_save());
    Fact file = *fact_set_find(saves_facts(), FACT_FILE, kept_pack_id(own_pack()).text);
    Buffer text = {0};
    buffer_add_text(&text, file.file.text);
    buffer_add_text(&text, "LLL\n[level theirs]\n");
    file.file.text = text.data;
    file.time += 5;
    int rows = draft_stage()->grid.row_count;
    app_load_fact(&file);
    driver_frame(16);
    assert_int_equal(draft_stage()->grid.row_count, rows + 1);
    driver_click("Undo");
    assert_int_equal(own_pack()->levels->grid->row_count, rows);
    assert_string_equal(own_pack()->levels[1].id, "theirs");
    buffer_free(&text);
}

TEST(the_bots_say_where_they_lose_and_the_warnings_are_those_of_check)
{
    static Rating rating;
    start(1280, 720);
    editing_do((Edit){EDIT_KEY, .key = params_find(draft_stage()->rules->level_params, "lander_hits"), .value = 9});
    while (draft_stage()->grid.row_count > 1)
        editing_do((Edit){EDIT_DELETE, 0});
    int lander = 1;
    while (draft_stage()->rules->grid_format->legend[lander].character != 'L')
        lander++;
    for (int lane = 0; lane < draft_stage()->rules->grid_format->lanes; lane++)
        editing_do((Edit){EDIT_PAINT, 1, lane, lander});
    editing_do((Edit){EDIT_REPEAT, 1, .value = 20});
    editing_do((Edit){EDIT_GOAL, .value = 2, .goal = {.stat = 1, .target = 101}});
    rating_start(&rating, draft_stage());
    rating_advance(&rating, 7);
    assert_int_equal(rating.ticks_played, 7);
    while (!rating.done)
        rating_advance(&rating, 1000);
    assert_int_equal(rating_difficulty(&rating), RATED_UNBEATEN);
    assert_int_equal(rating.losses[1], 3 * RATING_SEEDS);
    driver_click("Difficulty");
    driver_wait(0.5);
    assert_contains(driver_text(), "star_3 can't be earned");
}
