#include "support/test.h"

#include <string.h>

#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "base/memory.h"
#include "screens/common/notice.h"
#include "screens/words/moves.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/scratch.h"

#define CATCHER_PACK "[pack]\nid = mine\ngame = catcher\n[level a]\ngoal = 3\n"

static Error error;

static void drop(const char *text)
{
    assert_true(app_open_file("my.ini", bytes_of(text), &error));
}

static void play_first_level(void)
{
    driver_click("Level 1");
    driver_click("Play");
}

TEST(a_dropped_pack_of_each_game_gets_its_own_map_and_stars_and_is_there_after_a_restart)
{
    for (int game = 1; game <= action_game_count(); game++) {
        const char *id = registry[game].look->id;
        Buffer text = scratch_read(label(SOURCE_FOLDER "/tests/packs/%s.ini", id).text);
        driver_start(1280, 720);
        drop(text.data);
        play_first_level();
        if (game < action_game_count())
            driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
        else
            driver_solve_words(puzzle()->board.counted);
        driver_restart(id, NULL);
        assert_string_equal(selection_pack()->id, "sample");
        assert_true(selection_progress()->stars > 0);
        driver_click("Level packs");
        driver_click(pack_has_adventure(id) || str_equal(id, "words") ? "Originals" : "Built-in");
        assert_int_equal(selection_progress()->stars, 0);
        assert_int_equal(selection_progress()->best, 0);
        buffer_free(&text);
    }
}

TEST(progress_outlives_a_removed_pack)
{
    driver_start(1280, 720);
    drop(CATCHER_PACK);
    play_first_level();
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    driver_restart("catcher", NULL);
    driver_click("Level packs");
    driver_click("Remove");
    driver_click("Remove");
    assert_true(selection_pack()->built_in);
    driver_restart("catcher", NULL);
    assert_null(packs_find("catcher", "mine"));
    drop(CATCHER_PACK);
    assert_int_equal(selection_progress()->stars, 3);
}

TEST(a_bad_pack_is_refused_or_skipped_with_its_error)
{
    driver_start(1280, 720);
    assert_false(app_open_file("my.ini", bytes_of(CATCHER_PACK "gaol = 1"), &error));
    assert_contains(notice_text(), "my.ini:6: catcher levels have no key \"gaol\"; did you mean \"goal\"?");
    saves_put_file("pack-catcher-bad", "", CATCHER_PACK "lives = 0");
    driver_restart("catcher", NULL);
    assert_contains(notice_text(), "skipped");
    assert_string_equal(driver_screen(), "map");
}

TEST(an_edit_restarts_the_level_in_play_and_a_bad_edit_leaves_it_as_it_was)
{
    Label identity = {""};
    driver_start(1280, 720);
    assert_true(app_load_pack("my.ini", bytes_of(CATCHER_PACK), &identity, &error));
    assert_false(app_load_pack("copy.ini", bytes_of(CATCHER_PACK), &(Label){""}, &error));
    assert_contains(error.message, "another pack already has the id");
    assert_int_equal(
        app_open(&(AppRequest){.level = "a", .pack_file = "my.ini", .pack = bytes_of(CATCHER_PACK)}, &error),
        APP_OPENED);
    assert_true(app_load_pack("my.ini", bytes_of(CATCHER_PACK "name = Edited"), &identity, &error));
    assert_string_equal(current_run()->view.run.setup.level.name, "Edited");
    assert_false(app_load_pack("my.ini", bytes_of(CATCHER_PACK "name"), &identity, &error));
    assert_string_equal(driver_screen(), "pause");
    assert_true(
        app_load_pack("my.ini", bytes_of("[pack]\nid = mine\ngame = catcher\n[level b]"), &identity, &error));
    assert_string_equal(driver_screen(), "map");
}

TEST(every_endless_level_of_a_pack_can_be_reached)
{
    driver_start(1280, 720);
    drop("[pack]\nid = e\ngame = aliens\n[level a]\nkind = classic\n[level b]\nkind = classic\n[level zed]\nkind = "
         "classic");
    driver_click("Level packs");
    driver_click("zed");
    driver_click("Play");
    assert_string_equal(current_run()->view.run.setup.level.id, "zed");
}

TEST(an_oversized_link_is_refused)
{
    char *link = memory_new(REPLAY_BYTES_MAX + 8);
    str_copy(link, sizeof SHARE_CODE_PREFIX, SHARE_CODE_PREFIX);
    memset(link + strlen(SHARE_CODE_PREFIX), 'A', REPLAY_BYTES_MAX);
    driver_start(1280, 720);
    app_paste(link);
    assert_contains(notice_text(), "at most 4 MB");
    memory_free(link);
}
