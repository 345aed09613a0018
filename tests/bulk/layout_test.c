/* Every screen of every level of every game, in both languages, with and without larger text, from the smallest
 * size to the largest. */
#include "support/test.h"

#include "audio/synth.h"
#include "screens/common/confirm.h"
#include "screens/common/notice.h"
#include "screens/replay/replay_dialog.h"
#include "screens/replay/replay_screen.h"
#include "screens/words/parts.h"
#include "session/current_run.h"
#include "session/settings.h"
#include "support/driver.h"
#include "support/inspect.h"

static const Viewport sizes[] = {{3840, 2160}, {1280, 720}, {1024, 768}, {844, 390},
                                 {640, 360},   {390, 844},  {360, 640}};

static int contrasts_judged;

static void check_at_every_size(bool closely)
{
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        if (!closely && (i + session.level) % 3 != 0 && i != COUNT_OF(sizes) - 1)
            continue;
        app_resize((Viewport){sizes[i].width, sizes[i].height, 1});
        input_state.using = (Using)((i + session.level) % (USING_PAD + 1));
        inspect_layout();
        if (closely && screen_current() != &play_screen)
            inspect_reach();
        if (closely)
            contrasts_judged += inspect_contrast();
    }
}

static void show(const Screen *screen, bool closely)
{
    screen_show(screen);
    check_at_every_size(closely);
}

static void show_dialog(const Screen *dialog)
{
    dialog_open(dialog, WIDGET_CLOSE);
    check_at_every_size(true);
    dialog_close();
}

static void check_level(int index)
{
    bool closely = index == 0 || index == session.cabinet->pack.level_count - 1;
    session.level = index;
    show(&briefing_screen, closely);
    play_start();
    check_at_every_size(closely);
    for (int moment = 0; moment < 40 && !run_over(&play.view.run); moment++) {
        Viewport size = sizes[1 + moment % (COUNT_OF(sizes) - 1)];
        app_resize((Viewport){size.width, size.height, 1});
        driver_let_bot_play(index % 2 == 0 ? SKILL_EXPERT : SKILL_NOVICE, index == 0 ? 150 : 500);
        inspect_layout();
    }
    show(&pause_screen, closely);
    driver_let_bot_play(SKILL_IDLE, RUN_TICKS_DEFAULT);
    screen_show(&results_screen);
    driver_wait(0.6);
    check_at_every_size(closely);
    if (closely && replay_dialog_load(&play.result)) {
        replay_dialog_open();
        check_at_every_size(true);
        replay_screen_start();
        check_at_every_size(false);
        play_race(&opened);
        check_at_every_size(false);
    }
    show(&briefing_screen, closely);
}

static void check_puzzle(bool closely)
{
    puzzle_buy(WORD_EVENT_HINT);
    check_at_every_size(closely);
    for (int i = puzzle.board.answer_count - 1; i >= 0; i--) {
        puzzle.entry.word = puzzle.board.answers[i].word;
        puzzle_submit();
        puzzle.chosen = i;
        if (i < 40 || i > puzzle.board.answer_count - 5)
            inspect_layout();
    }
    puzzle.chosen = NO_ANSWER;
    check_at_every_size(closely);
}

static void check_words(Language language)
{
    session_use_pack(session_words_pack(language));
    for (session.level = 0; session.level < session.cabinet->pack.level_count; session.level++) {
        bool closely = session.level == 0 || session.level == session.cabinet->pack.level_count - 1;
        show(&briefing_screen, closely);
        play_start();
        check_puzzle(closely);
    }
    session.level = 0;
    const char *refused[] = {"a", "я", "zzz", "щщщ"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        driver_type(refused[i]);
        driver_key(SCAN_ENTER);
        check_at_every_size(false);
    }
    show_dialog(&words_menu_screen);
    show(&map_screen, true);
    show_dialog(&help_screen);
    show_dialog(&records_screen);
    puzzle_ask_for_word();
    driver_key(SCAN_ENTER);
    check_at_every_size(true);
    driver_type(language == LANGUAGE_EN ? "internationalisation" : "достопримечательност");
    driver_key(SCAN_ENTER);
    assert_string_equal(driver_screen(), "words");
    check_puzzle(true);
}

static void check_everything(Language language, bool large_text)
{
    driver_start(1280, 720);
    settings_choose("reduced_motion", true);
    settings_choose("language", (int32_t)language);
    settings_choose("large_text", large_text);
    show(&home_screen, true);
    session_play_as("Щщщщщщщщщщ Wwwwwwwww");
    for (int game = 0; game < game_count; game++) {
        session.cabinet = &session.cabinets[game];
        for (int level = 0; level < session.cabinet->pack.level_count; level++)
            check_level(level);
        show(&map_screen, true);
        show_dialog(&help_screen);
        show_dialog(&records_screen);
        show_dialog(&packs_screen);
        settings_bind(games[game], 0, 0, SCAN_P);
        show_dialog(&bindings_screen);
    }
    check_words(language);
    show(&home_screen, true);
    const Screen *dialogs[] = {&players_screen, &recent_screen, &daily_screen, &settings_screen, &about_screen};
    for (int i = 0; i < COUNT_OF(dialogs); i++)
        show_dialog(dialogs[i]);
    confirm_open("players.delete", tr_fill("players.sure", session.player_name.text, ""), NULL);
    app_storage_problem(STORAGE_RESTORED, "pentacade.db.damaged-1");
    check_at_every_size(true);

    assert_string_equal(synth_missing(), "");
    assert_true(contrasts_judged > 1000);
    assert_int_equal(inspect_take_faults(), 0);
}

TEST(english_fits_is_legible_and_is_within_reach)
{
    check_everything(LANGUAGE_EN, false);
}

TEST(english_with_larger_text_does_too)
{
    check_everything(LANGUAGE_EN, true);
}

TEST(russian_fits_is_legible_and_is_within_reach)
{
    check_everything(LANGUAGE_RU, false);
}

TEST(russian_with_larger_text_does_too)
{
    check_everything(LANGUAGE_RU, true);
}

TEST(every_built_in_level_has_its_picture)
{
    driver_start(1280, 720);
    for (int game = 0; game < game_count; game++) {
        const Pack *pack = &session.cabinets[game].pack;
        for (int i = 0; i < pack->level_count; i++)
            assert_int_not_equal(sprite_named(pack->rules->id, pack->levels[i].picture), SPRITE_NONE);
    }
}

TEST(no_level_has_the_backdrop_of_its_neighbour)
{
    driver_start(1280, 720);
    for (int game = 0; game < game_count; game++) {
        const Pack *pack = &session.cabinets[game].pack;
        for (int i = 1; i < pack->map_count; i++)
            assert_int_not_equal(pack->levels[i].scenery, pack->levels[i - 1].scenery);
    }
}
