/* Every screen of every level of every game, in both languages, with and without larger text, from the smallest
 * size to the largest. */
#include "support/test.h"

#include "app/redraw.h"
#include "arcade/tour/tour_code.h"
#include "arcade/words/words_levels.h"
#include "audio/synth.h"
#include "screens/common/confirm.h"
#include "screens/common/daily_flow.h"
#include "screens/common/feat_news.h"
#include "screens/common/game_mode.h"
#include "screens/common/notice.h"
#include "screens/common/stage_wait.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_dialog.h"
#include "screens/replay/replay_screen.h"
#include "screens/words/crossword_play.h"
#include "screens/words/free_play.h"
#include "screens/words/words_parts.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/key_bindings.h"
#include "session/now.h"
#include "session/open_replay.h"
#include "session/packs.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"
#include "support/inspect.h"
#include "support/scratch.h"
#include "support/tour_driver.h"

static const Viewport sizes[] = {{3840, 2160}, {1280, 720}, {1024, 768}, {844, 390},
                                 {640, 360},   {390, 844},  {360, 640}};

static int contrasts_judged;

static void check_at_every_size(bool closely)
{
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        if (!closely && (i + selection_level_index()) % 3 != 0 && i != COUNT_OF(sizes) - 1)
            continue;
        app_resize((Viewport){sizes[i].width, sizes[i].height, 1});
        input_state.using = (Using)((i + selection_level_index()) % (USING_PAD + 1));
        inspect_layout();
        if (closely && screen_current_id() != SCREEN_PLAY)
            inspect_reach();
        if (closely)
            contrasts_judged += inspect_contrast();
    }
}

static void show(ScreenId screen, bool closely)
{
    screen_show(screen);
    check_at_every_size(closely);
}

static void show_dialog(ScreenId dialog)
{
    dialog_open(dialog, WIDGET_CLOSE);
    check_at_every_size(true);
    dialog_close();
}

static void check_level(int index)
{
    bool closely = index == 0 || index == selection_pack()->level_count - 1;
    selection_set_level(index);
    show(SCREEN_BRIEFING, closely);
    selection_game()->mode->start_level();
    check_at_every_size(closely);
    for (int moment = 0; moment < 40 && !run_over(&current_run()->view.run); moment++) {
        Viewport size = sizes[1 + moment % (COUNT_OF(sizes) - 1)];
        app_resize((Viewport){size.width, size.height, 1});
        driver_let_bot_play(index % 2 == 0 ? SKILL_EXPERT : SKILL_NOVICE, index == 0 ? 150 : 500);
        inspect_layout();
    }
    show(SCREEN_PAUSE, closely);
    driver_let_bot_play(SKILL_IDLE, RUN_TICKS_DEFAULT);
    screen_show(SCREEN_RESULTS);
    driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0}); /* wakes the arcade, so that the buttons fade in */
    driver_wait(0.6);
    check_at_every_size(closely);
    if (closely && replay_dialog_load(&current_run()->result)) {
        replay_dialog_open();
        check_at_every_size(true);
        app_watch();
        check_at_every_size(false);
        play_race_open_replay();
        check_at_every_size(false);
    }
    show(SCREEN_BRIEFING, closely);
}

static void check_adventure(const Pack *adventure)
{
    selection_set(adventure, 0);
    for (int level = 0; level < adventure->level_count; level++)
        check_level(level);
    screen_show(SCREEN_HOME);
    show(SCREEN_MAP, true);
    show_dialog(DIALOG_PACKS);
    show(SCREEN_ENDING, false);
}

static void check_puzzle(bool closely)
{
    words_buy(WORD_EVENT_HINT);
    check_at_every_size(closely);
    for (int i = puzzle()->board.answer_count - 1; i >= 0; i--) {
        puzzle_entry()->word = puzzle()->board.answers[i].word;
        words_submit();
        words_choose_answer(i);
        if (i < 40 || i > puzzle()->board.answer_count - 5)
            inspect_layout();
    }
    words_choose_answer(NO_ANSWER);
    check_at_every_size(closely);
}

/* The smallest size at which a single letter has been drawn. */
static float smallest_letter;

static void note_letter_size(const TextLine *line)
{
    Word word;
    if (word_read(&word, line->text.text) == WORD_FINE && word.length == 1)
        smallest_letter = lesser(smallest_letter, line->style.size * display.scale);
}

static void check_crossword(bool closely)
{
    const Crossword *crossword = &crossword_play()->board.crossword;
    crossword_buy(DEED_LETTER);
    check_at_every_size(closely);
    for (int slot = 0; slot < crossword->slot_count; slot++) {
        Word answer = crossword_answer(crossword, slot);
        driver_type(word_text(&answer).text);
        driver_key(SCAN_ENTER);
    }
    check_at_every_size(closely);
    app_resize((Viewport){360, 640, 1});
    smallest_letter = INFINITY;
    text_watch(note_letter_size);
    app_list_widgets();
    text_watch(NULL);
    assert_between(smallest_letter, 16, 60);
}

static void check_crosswords(const char *language)
{
    selection_set(packs_other_map(driver_pack("words", language)), 0);
    show(SCREEN_MAP, true);
    show_dialog(DIALOG_HELP);
    for (int level = 0; level < selection_pack()->level_count; level++) {
        bool closely = level == 0 || level == selection_pack()->level_count - 1;
        Crossword crossword = words_level_crossword(&selection_pack()->levels[level]);
        bool is_largest = crossword.rows == CROSSWORD_ROWS_MAX && crossword.slot_count == 12;
        if (!closely && !is_largest && level % 5 != 4)
            continue;
        selection_set_level(level);
        show(SCREEN_BRIEFING, closely);
        selection_game()->mode->start_level();
        if (closely)
            show_dialog(DIALOG_OWN);
        check_crossword(closely);
    }
    show_dialog(DIALOG_OWN);
}

static void check_puzzle_maker(const char *word)
{
    screen_show(SCREEN_CREATE);
    selection_game()->mode->make_level(NULL, 0);
    check_at_every_size(true);
    driver_type(word);
    driver_key(SCAN_ENTER);
    driver_frame(16);
    driver_click(tr("maker.crossword"));
    check_at_every_size(true);
    dialog_close();
    check_at_every_size(true);
}

static void check_words(const char *language)
{
    selection_set(driver_pack("words", language), 0);
    for (int level = 0; level < selection_pack()->level_count; level++) {
        selection_set_level(level);
        bool closely = selection_level_index() == 0 || selection_level_index() == selection_pack()->level_count - 1;
        show(SCREEN_BRIEFING, closely);
        selection_game()->mode->start_level();
        check_puzzle(closely);
    }
    selection_set_level(0);
    const char *refused[] = {"a", "я", "zzz", "щщщ"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        driver_type(refused[i]);
        driver_key(SCAN_ENTER);
        check_at_every_size(false);
    }
    show_dialog(DIALOG_OWN);
    show(SCREEN_MAP, true);
    show_dialog(DIALOG_HELP);
    show_dialog(DIALOG_RECORDS);
    free_play_ask_for_word();
    driver_key(SCAN_ENTER);
    check_at_every_size(true);
    driver_type(str_equal(language, "en") ? "internationalisation" : "достопримечательност");
    driver_key(SCAN_ENTER);
    assert_string_equal(driver_screen(), "words");
    check_puzzle(true);
}

static void check_import(void)
{
    Buffer text = scratch_read(SOURCE_FOLDER "/tests/released/1/progress.pentacade");
    assert_true(app_open_file("progress.pentacade", buffer_bytes(&text), &(Error){""}));
    buffer_free(&text);
    check_at_every_size(true);
    screen_close_dialog();
    show_dialog(DIALOG_PLAYERS);
    show_dialog(DIALOG_MERGE);
    show_dialog(DIALOG_FEATS);
    show_dialog(DIALOG_AVATARS);
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        feat_news_show(feat);
        app_resize((Viewport){360, 640, 1});
        inspect_layout();
    }
    notice_close();
}

static AssetState download;

static AssetState download_state(void)
{
    return download;
}

/* The dialogs that only a slow network or a host without a file picker opens. */
static void check_host_dialogs(void)
{
    static const char *const paths[] = {
        "/home/player/Downloads/A pack with a very long name indeed, version 2.ini"};
    for (int i = 0; i < 2; i++) {
        download = i == 0 ? ASSET_COMING : ASSET_FAILED;
        stage_wait_until(download_state, NULL);
        check_at_every_size(true);
        dialog_close();
        app_offer_files((FileOffer){"/home/player/Downloads", paths, i});
        check_at_every_size(true);
        dialog_close();
    }
}

/* Today before and after play, and a fortnight back, which reaches the days that borrow a level. */
static void check_dailies(void)
{
    enum { DAYS_BACK = 17 };
    daily_show(now_today());
    check_at_every_size(true);
    for (int game = 0; game < action_game_count(); game++) {
        daily_start(daily_pack(&registry[game]), now_today());
        driver_let_bot_play(game == 0 ? SKILL_IDLE : SKILL_EXPERT, RUN_TICKS_DEFAULT);
        show(SCREEN_RESULTS, false);
    }
    for (int back = 0; back <= DAYS_BACK; back++) {
        daily_show(now_today() - back);
        check_at_every_size(back == 0 || back == DAYS_BACK);
    }
    daily_show(now_today());
    show_dialog(DIALOG_CALENDAR);
}

static void check_everything(const char *language, bool large_text)
{
    driver_start(1280, 720);
    driver_choose("reduced_motion", true);
    driver_choose_language(language);
    driver_choose("large_text", large_text);
    show(SCREEN_HOME, true);
    current_player_play_as("Щщщщщщщщщщ Wwwwwwwww");
    for (int game = 0; game < action_game_count(); game++) {
        if (packs_adventure_of(registry[game].look->id) != NULL)
            check_adventure(packs_adventure_of(registry[game].look->id));
        selection_set(packs_builtin(&registry[game], NULL), 0);
        for (int level = 0; level < selection_pack()->level_count; level++)
            check_level(level);
        screen_show(SCREEN_HOME); /* so that the map opens at the current level */
        show(SCREEN_MAP, true);
        show_dialog(DIALOG_HELP);
        show_dialog(DIALOG_RECORDS);
        show_dialog(DIALOG_PACKS);
        key_bindings_choose(action_game(game), 0, 0, SCAN_P);
        show_dialog(DIALOG_BINDINGS);
    }
    check_crosswords(language);
    check_puzzle_maker(str_equal(language, "en") ? "trainer" : "картина");
    check_words(language);
    check_dailies();
    show(SCREEN_HOME, true);
    const ScreenId dialogs[] = {DIALOG_PLAYERS, DIALOG_RECENT, DIALOG_SETTINGS, DIALOG_CALIBRATION, DIALOG_ABOUT};
    for (int i = 0; i < COUNT_OF(dialogs); i++)
        show_dialog(dialogs[i]);
    check_import();
    check_host_dialogs();
    confirm_open("players.delete", tr_fill("players.sure", current_player_name(), ""), NULL);
    app_storage_problem(STORAGE_RESTORED, "pentacade.db.damaged-1");
    check_at_every_size(true);

    assert_string_equal(synth_missing(), "");
    assert_true(contrasts_judged > 1000);
    inspect_coverage(AREA_MAIN);
    assert_int_equal(inspect_take_faults(), 0);
}

TEST(english_fits_is_legible_and_is_within_reach)
{
    check_everything("en", false);
}

TEST(english_with_larger_text_does_too)
{
    check_everything("en", true);
}

TEST(russian_fits_is_legible_and_is_within_reach)
{
    check_everything("ru", false);
}

TEST(russian_with_larger_text_does_too)
{
    check_everything("ru", true);
}

static void check_tour(const char *language, bool large_text)
{
    static const char *const moments[] = {"", "Ax", "AS?", "SSSSSSSS", "SSSSSSSxx", "SSSSSSSSS", "SSSSSSSSxxx"};
    TourTerms terms = {.seed = 1, .rank = TOUR_RANKS - 1, .perks = tour_all_perks()};
    driver_start(1280, 720);
    driver_choose("reduced_motion", true);
    driver_choose_language(language);
    driver_choose("large_text", large_text);
    show(SCREEN_TOUR_START, true);
    driver_click(tr("modifier.bonus"));
    check_at_every_size(true);
    for (int i = 0; i < COUNT_OF(moments); i++) {
        tour_driver_show(terms, moments[i]);
        check_at_every_size(true);
    }
    app_paste(tour_code_write(current_tour()).text);
    check_at_every_size(true);
    show(SCREEN_TOUR_START, true);
    show(SCREEN_HOME, true);
    /* Enough Tours to meet every perk and twist. */
    for (terms.seed = 0; terms.seed < 40; terms.seed++) {
        Tour tour = {terms, .to_beat = 188888};
        tour_pretend(&tour, &"SSSSSSS"[terms.seed % 7]);
        current_tour_begin(&tour);
        show(SCREEN_TOUR, false);
    }
    tour_driver_show(terms, "A");
    app_resize((Viewport){1280, 720, 1});
    tour_driver_enter(0, 1);
    show(SCREEN_PAUSE, true);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    screen_show(SCREEN_RESULTS);
    driver_wait(0.6);
    check_at_every_size(true);
    assert_string_equal(synth_missing(), "");
    inspect_coverage(AREA_TOUR);
    assert_int_equal(inspect_take_faults(), 0);
}

TEST(the_tour_fits_is_legible_and_is_within_reach)
{
    for (int i = 0; i < 4; i++)
        check_tour(i < 2 ? "en" : "ru", i % 2 == 1);
}

TEST(every_built_in_level_has_its_picture)
{
    driver_start(1280, 720);
    for (const Pack *pack = packs_at(0); pack < packs_at(0) + packs_count(); pack++) {
        for (int i = 0; pack->rules != NULL && i < pack->level_count; i++)
            assert_int_not_equal(sprite_named(pack->rules->id, pack->levels[i].picture), SPRITE_NONE);
    }
}

TEST(no_level_has_the_backdrop_of_its_neighbour)
{
    driver_start(1280, 720);
    for (const Pack *pack = packs_at(0); pack < packs_at(0) + packs_count(); pack++) {
        for (int i = 1; pack->rules != NULL && i < pack->map_count; i++) {
            const Level *level = &pack->levels[i], *before = level - 1;
            if (level->world == before->world && level->scenery == before->scenery)
                fail_test("%s, level %s", pack->id, level->id);
        }
    }
}
