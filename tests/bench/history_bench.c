/* Opens every screen and makes every kind of save over the database in $HISTORY_FOLDER, and prints what the slowest
 * of each took, a line each: KIND, milliseconds and a name, between tabs. tests/bench/history.js runs it.
 *
 * Times are the thread's own, which leaves out waiting for the disk to sync. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/redraw.h"
#include "host/desktop/database.h"
#include "screens/play/play_flow.h"
#include "screens/words/puzzle.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/now.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/test.h"

static Database database;
static Error error;
static double started_ms;

static double cpu_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1000000;
}

static void start(void)
{
    started_ms = cpu_ms();
}

static void stop(const char *kind, const char *name)
{
    printf("%s\t%.3f\t%s\n", kind, cpu_ms() - started_ms, name);
}

static void draw_frame(void)
{
    app_mark_changed();
    driver_frame(1000.0 / 60);
}

/* Ends a timing that began before the screen was asked for, and then times its next frames. */
static void time_screen(const char *name)
{
    draw_frame();
    stop("frame", label("%s, opening", name).text);
    for (int i = 1; i <= 20; i++) {
        start();
        draw_frame();
        stop("frame", label("%s, frame %d", name, i).text);
    }
}

/* Ends a timing with the write, and the frame that follows the change. */
static void time_save(const char *kind, const char *name)
{
    int count = app_unsaved_count();
    assert_true(count > 0);
    assert_int_equal(database_save(&database, app_unsaved_fact, count, &error), DATABASE_OK);
    app_facts_saved(count);
    draw_frame();
    stop(kind, name);
}

static void visit_dialog(ScreenId dialog)
{
    start();
    screen_open_dialog(dialog, 0);
    time_screen(label("%s over %s", driver_screen(), app_title()).text);
    screen_close_dialog();
}

static void visit(ScreenId screen)
{
    start();
    screen_show(screen);
    time_screen(app_title());
}

static void visit_records_tables(void)
{
    screen_open_dialog(DIALOG_RECORDS, 0);
    draw_frame();
    for (int table = 0; table < 4; table++) {
        Rect stepper = driver_widget("Mode");
        driver_hesitate();
        start();
        driver_tap(POINTER_LEFT, rect_centre(stepper));
        time_screen(label("records of %s, table %d", selection_game()->look->id, table).text);
    }
    screen_close_dialog();
}

static void play_action_game(const char *game)
{
    start();
    assert_int_equal(app_open(&(AppRequest){.game = game, .level = "1", .seed = "1"}, &error), APP_OPENED);
    time_screen(label("%s in play", game).text);
    driver_let_bot_play(SKILL_EXPERT, 600);
    start();
    play_pause();
    time_save("save", label("a paused run of %s", game).text);
    start();
    time_screen(label("%s paused", game).text);
    play_resume();
    while (current_run()->live) {
        start();
        driver_let_bot_play(SKILL_EXPERT, 1);
    }
    time_save("save", label("a finished run of %s", game).text);
    visit(SCREEN_RESULTS);
}

static void play_words(void)
{
    start();
    assert_int_equal(app_open(&(AppRequest){.game = "words", .level = "100"}, &error), APP_OPENED);
    draw_frame();
    stop("solving", "Words' last level");
    start();
    time_screen("Words in play");
    for (int i = 0; i < 5; i++) {
        driver_type(word_text(&puzzle()->board.answers[i].word).text);
        start();
        driver_key(SCAN_ENTER);
        time_save("save", label("word %d", i).text);
    }
}

static void change_players(void)
{
    const FactList *players = fact_set_players(saves_facts());
    const Fact *first = players->items[0], *second = players->items[1], *third = players->items[2];
    screen_show(SCREEN_HOME);
    start();
    current_player_switch(second->id);
    time_save("save", "choosing a player");
    start();
    current_player_delete();
    time_save("save", "deleting a player");
    start();
    players_merge(saves_facts(), third->id, first->id, now_unix_ms());
    time_save("merge", "merging two players");
}

TEST(every_screen_and_every_save)
{
    driver_start(1280, 720);
    database = (Database){.folder = getenv("HISTORY_FOLDER")};
    assert_non_null(database.folder);
    start();
    assert_int_equal(database_open(&database, app_load_fact, &error), DATABASE_OK);
    app_open(&(AppRequest){0}, &error);
    draw_frame();
    stop("start", "reading the saves");

    visit(SCREEN_DAILY);
    visit(SCREEN_HOME);
    const ScreenId over_home[] = {DIALOG_CALENDAR, DIALOG_PLAYERS, DIALOG_MERGE, DIALOG_RECENT,
                                  DIALOG_SETTINGS, DIALOG_ABOUT,   DIALOG_FEATS};
    for (int i = 0; i < COUNT_OF(over_home); i++)
        visit_dialog(over_home[i]);
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        selection_set(driver_pack(game->look->id, NULL), 0);
        visit(SCREEN_MAP);
        visit_dialog(DIALOG_HELP);
        visit_dialog(DIALOG_PACKS);
        visit_dialog(DIALOG_RECORDS);
        visit_records_tables();
        visit(SCREEN_BRIEFING);
        if (game->action != NULL)
            play_action_game(game->look->id);
        else
            play_words();
    }
    start();
    driver_choose("muted", true);
    time_save("save", "a setting");
    change_players();

    start();
    assert_true(database_back_up(&database, &error));
    stop("quit", "the backup");
    database_close(&database);
}
