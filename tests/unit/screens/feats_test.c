/* Every feat at its threshold, how feats are announced and kept, and the avatars. tests/bulk/feats_by_bots_test.c
 * shows that play reaches them. */
#include "support/test.h"

#include <string.h>

#include "app/redraw.h"
#include "arcade/save/daily.h"
#include "arcade/save/export.h"
#include "arcade/save/words_progress.h"
#include "audio/commands.h"
#include "screens/common/feat_parts.h"
#include "screens/common/game_mode.h"
#include "screens/common/notice.h"
#include "screens/words/crossword_play.h"
#include "screens/words/puzzle.h"
#include "session/current_cup.h"
#include "session/current_feats.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/editor.h"
#include "support/scratch.h"

static Error error;

static const char *const action_games[] = {"turret", "catcher", "downward", "aliens"};

static void assert_earned(const char *ids)
{
    Buffer text = {0};
    feat_set_write(current_feats()->earned, &text);
    assert_string_equal(buffer_text(&text), ids);
    buffer_free(&text);
}

static bool has(const char *id)
{
    return current_feats_has(feat_find(id));
}

/* The step, and nothing before it, earns the feat. */
#define assert_earns(id, step) (assert_false(has(id)), (step), assert_true(has(id)))

/* ---- Facts ---- */

static void save_run(const char *game, const char *pack, const char *level, RunFact run)
{
    Fact fact = {.kind = FACT_RUN, .run = run};
    fact.run.players = run.players > 1 ? run.players : 1;
    str_copy(fact.run.game, ID_MAX, game);
    str_copy(fact.run.pack, ID_MAX, pack);
    str_copy(fact.run.level, ID_MAX, level);
    driver_hesitate();
    current_player_save(fact);
}

/* On whichever map has it. */
static void save_level(const char *game, const char *level, RunFact run)
{
    save_run(game, strchr(level, '-') != NULL ? pack_adventure_id(game).text : game, level, run);
}

static const RunFact LOST = {.score = 10}, WON = {.won = 1, .stars = 1};

static void save_deed(const char *pack, const char *level, const char *deed, const char *text)
{
    Word word;
    word_read(&word, text);
    BoardId board = board_id_make(current_player_id(), &word_languages[strstr(pack, "-ru") != NULL], pack, level);
    board.scored = true;
    current_player_save(board_fact(&board, deed, &word, 10));
}

static void save_tour(int rank, int stages_won)
{
    Tour tour = {.terms = {1, rank, tour_first_perks()}};
    while (!tour_is_over(&tour)) {
        if (tour_phase(&tour) == TOUR_PICKING)
            tour_take(&tour, 0);
        Outcome outcome = tour_stages_won(&tour) < stages_won ? OUTCOME_WON : OUTCOME_LOST;
        tour_enter(&tour, 0);
        tour.attempts[tour.attempt_count - 1].outcome = outcome;
    }
    Buffer text = {0};
    tour_write(&tour, &text);
    current_player_save_file_for(current_player_id(), label(TOUR_FILE_PREFIX "%d%d", rank, stages_won).text,
                                 text.data);
    buffer_free(&text);
}

static void end_cup_turn(void)
{
    current_cup_begin_turn(current_cup_next_turn());
    current_cup_note_turn(CUP_TURN_SECONDS, 100);
}

/* ---- The table ---- */

TEST(each_locked_perk_and_each_avatar_has_one_feat_with_its_picture_and_its_words)
{
    driver_start(1280, 720);
    assert_int_equal(current_feats_perks(), tour_first_perks());
    assert_int_equal(feat_set_perks(UINT32_MAX), tour_all_perks());
    assert_int_equal(feat_set_count(tour_all_perks() & ~tour_first_perks()), FEAT_PERKS);
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        assert_ptr_equal(feat_find(feat->id), feat);
        assert_int_equal(feat->perk != NULL, feat < feats + FEAT_PERKS);
        assert_int_equal(feat->avatar != NULL, feat->perk == NULL);
        assert_int_not_equal(feat_icon(feat), SPRITE_NONE);
        for (const Feat *other = feats; other < feat; other++)
            assert_string_not_equal(feat_reward_name(other), feat_reward_name(feat));
    }
    assert_string_equal(strings_missing(), "");
}

/* The figure that its sentence has to give, or 0. */
static int32_t figure_of(const Feat *feat)
{
    if (feat->measure != MEASURE_THIRD_STAR)
        return feat->measure != MEASURE_GAMES_WON && feat->measure != MEASURE_DAILY_MEDALS && feat->target > 1 &&
                       !str_equal(feat->id, "first-act")
                   ? feat->target
                   : 0;
    const Pack *originals = driver_pack(feat->game, NULL);
    const Pack *pack = pack_with_level(originals, packs_other_map(originals), feat->level, &error);
    return pack_level(pack, feat->level, &error)->goals[STARS - 1].target;
}

TEST(a_sentence_gives_the_figure_that_the_feat_or_its_stage_asks_for)
{
    driver_start(1280, 720);
    for (int language = 0; language < 2; language++) {
        driver_choose_language(language == 0 ? "en" : "ru");
        for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
            if (figure_of(feat) > 0)
                assert_contains(feat_text(feat), label(" %s ", tr_number(figure_of(feat)).text).text);
        }
    }
}

/* ---- Earning. Each is first missed as narrowly as it can be ---- */

TEST(five_feats_need_the_third_star_of_their_own_level)
{
    static const char *const cases[][3] = {{"unscratched", "turret", "2"},
                                           {"kegs", "turret", "1-2"},
                                           {"waltz", "catcher", "1-5"},
                                           {"cake", "downward", "1-3"},
                                           {"rescue", "aliens", "1-6"}};
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *game = cases[i][1], *level = cases[i][2];
        save_level(game, level, (RunFact){.won = 1, .stars = 3});
        save_level(game, "1-1", (RunFact){.won = 1, .stars = 7});
        save_run(game, "my-pack", level, (RunFact){.won = 1, .stars = 7});
        assert_earns(cases[i][0], save_level(game, level, (RunFact){.won = 1, .stars = 5}));
    }
    assert_earned("unscratched kegs waltz cake rescue");
}

TEST(three_feats_need_a_score_of_one_player_in_an_endless_mode)
{
    static const struct {
        const char *feat, *game, *level;
        int score;
    } cases[] = {{"holdout", "turret", "classic", 20000},
                 {"juggler", "catcher", "hard", 150},
                 {"burrow", "downward", "classic", 200}};
    driver_start(1280, 720);
    save_level("catcher", "easy", (RunFact){.score = 999});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_level(cases[i].game, cases[i].level, (RunFact){.score = cases[i].score - 1});
        save_level(cases[i].game, cases[i].level, (RunFact){.score = cases[i].score, .players = 2});
        assert_int_equal(current_feats()->counts[feat_find(cases[i].feat) - feats], cases[i].score - 1);
        assert_earns(cases[i].feat, save_level(cases[i].game, cases[i].level, (RunFact){.score = cases[i].score}));
    }
    assert_earned("holdout juggler burrow");
}

TEST(seven_feats_need_a_boss_beaten)
{
    static const char *const cases[][4] = {
        {"titan", "turret", "3-5", "3-6"},   {"eclipse", "catcher", "3-5", "3-6"},
        {"drill", "downward", "3-5", "3-6"}, {"dreadnought", "aliens", "3-5", "3-6"},
        {"queen", "aliens", "5", "6"},       {"old-school", "turret", "19", "20"}};
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        save_level(cases[i][1], cases[i][2], WON);
        save_level(cases[i][1], cases[i][3], LOST);
        assert_earns(cases[i][0], save_level(cases[i][1], cases[i][3], WON));
    }
    for (int i = 0; i < 3; i++)
        save_level(action_games[i], "1-6", WON);
    save_level("aliens", "1-6", LOST);
    assert_earns("bosses", save_level("aliens", "1-6", WON));
}

TEST(a_comeback_a_win_in_every_game_and_a_pairs_win_are_feats)
{
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(action_games); i++)
        save_level(action_games[i], i < 2 ? "1" : "1-1", WON);
    save_level("turret", "1", LOST);
    save_level("turret", "1", WON);
    save_level("turret", "3", LOST);
    assert_earns("comeback", save_level("turret", "3", WON));

    save_deed("words-en", "1", "found", "date");
    save_deed(FREE_PLAY_PACK, "trade", "cleared", "");
    assert_earns("sampler", save_deed("words-en.adventure", "c1", "cleared", ""));

    save_level("aliens", "1-1", (RunFact){.players = 2});
    assert_earns("pair", save_level("aliens", "1-1", (RunFact){.won = 1, .players = 2}));
    assert_earned("comeback sampler pair");
}

TEST(four_feats_are_of_words_in_either_language)
{
    driver_start(1280, 720);
    save_deed("words-ru", "1", "found", "манто");
    save_deed("words-en", "30", "reveal", "canape");
    save_deed(FREE_PLAY_PACK, "trainers", "found", "trainer");
    assert_earns("long-word", save_deed("words-en", "30", "found", "canape"));

    for (int i = 1; i <= 4; i++)
        save_deed(i < 3 ? "words-en.adventure" : "words-ru.adventure", label("c%d", i).text, "star-2", "");
    save_deed("words-en.adventure", "c5", "star-1", "");
    save_deed("words-en.adventure", "c5", "star-3", "");
    save_deed("words-en", "1", "star-2", "");
    assert_earns("unhinted", save_deed("words-en.adventure", "c5", "star-2", ""));
    assert_earns("every-word", save_deed("words-ru", "1", "star-3", ""));

    for (int i = 1; i <= 9; i++)
        save_deed("words-en.adventure", label("c%d", i).text, "bonus", "hay");
    assert_earns("bonus-words", save_deed("words-ru.adventure", "c1", "bonus", "сон"));
    assert_earned("long-word unhinted every-word bonus-words");
}

TEST(two_feats_need_daily_medals_of_any_days_and_practice_gives_none)
{
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(action_games); i++)
        save_run(action_games[i], DAILY_PACK, label("2027-0%d-01", i + 1).text, (RunFact){.won = 1, .stars = 3});
    save_run("turret", PRACTICE_PACK, "2027-01-01", (RunFact){.won = 1, .stars = 7});
    save_run("turret", DAILY_PACK, "2027-01-02", (RunFact){.won = 1, .stars = 5});
    save_deed("daily-en", "2027-01-05", "found", "date");
    save_deed(PRACTICE_PACK "-en", "2027-01-04", "star-1", "");
    assert_earns("medals", save_deed("daily-en", "2027-01-05", "star-1", ""));
    assert_earns("gold", save_run("aliens", DAILY_PACK, "2027-05-01", (RunFact){.won = 1, .stars = 7}));

    current_player_play_as("Bob");
    save_deed("daily-ru", "2027-01-05", "star-1", "");
    save_deed("daily-ru", "2027-01-05", "star-2", "");
    save_deed("daily-ru", "2027-01-06", "star-3", "");
    assert_earns("gold", save_deed("daily-ru", "2027-01-05", "star-3", ""));
    assert_earned("gold");
}

TEST(three_feats_are_of_the_tour_and_the_first_opens_its_perk)
{
    driver_start(1280, 720);
    save_tour(1, 2);
    assert_earns("first-act", save_tour(1, 3));
    assert_int_equal(current_feats_perks(), tour_first_perks() | 1U << catalogue_index(catalogue_find("finale")));
    save_tour(3, 8);
    assert_earns("tour", save_tour(2, 9));
    assert_earns("rank", save_tour(3, 9));
}

TEST(a_finished_cup_is_a_feat_that_outlasts_the_cup)
{
    driver_start(1280, 720);
    Cup cup = cup_new();
    cup_start(&cup, 1, "en");
    current_cup_save(&cup);
    for (int turn = 1; turn < CUP_PLAYERS_MIN * CUP_ROUNDS; turn++)
        end_cup_turn();
    assert_earns("party", end_cup_turn());
    current_cup_save(&cup);
    driver_restart(NULL, NULL);
    assert_earned("party");
}

static void play(Skill skill)
{
    driver_frame(16);
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    screen_show(SCREEN_RESULTS);
    driver_wait(0.6);
}

static void race_last_run(Skill skill)
{
    driver_click("Replay and share");
    driver_click("Race it");
    play(skill);
}

TEST(a_race_is_a_feat_when_it_is_won_and_not_when_it_is_tied)
{
    driver_open("downward", "1");
    play(SKILL_IDLE);
    race_last_run(SKILL_IDLE);
    assert_int_equal(current_run()->result.run.score, current_run()->rival.result.status.score);
    assert_earns("racer", race_last_run(SKILL_EXPERT));
}

TEST(a_stage_of_ones_own_is_a_feat_once_it_is_won)
{
    driver_start(1280, 720);
    editor_start_new(registry_find("catcher", &error));
    driver_click("Test");
    play(SKILL_IDLE);
    assert_int_equal(current_run()->result.run.won, 0);
    driver_click("Retry");
    assert_earns("builder", play(SKILL_EXPERT));
}

TEST(a_stage_that_was_only_added_is_no_such_feat)
{
    const char *text = "[pack]\nid = sent\ngame = aliens\n[level a]\n[grid a]\n..sssss....\n";
    driver_start(1280, 720);
    assert_true(app_open_file("sent.ini", bytes_of(text), &error));
    selection_game()->mode->start_level();
    play(SKILL_EXPERT);
    assert_true(current_run()->result.run.won && str_equal(current_run()->result.run.pack, "sent"));
    assert_false(has("builder"));
}

/* ---- Announcing ---- */

typedef struct {
    int notices, fanfares;
    Label last;
} Heard;

static Heard listen(int seconds)
{
    Heard heard = {0};
    Label shown = label("%s", notice_text());
    app_mark_changed();
    for (int frame = 0; frame < 10 * seconds; frame++) {
        AppTime now = driver_time();
        now.steady_ms += 100;
        app_frame(now); /* driver_frame would take the sounds */
        const AudioCommands *commands = audio_take_commands();
        for (int i = 0; i < commands->play_count; i++)
            heard.fanfares += str_equal(commands->plays[i].name, "common.feat");
        if (!str_equal(shown.text, notice_text()) && strstr(notice_text(), "eat") != NULL) {
            heard.notices++;
            heard.last = label("%s", notice_text());
        }
        shown = label("%s", notice_text());
        driver_frame(100);
    }
    return heard;
}

static void import_text(Buffer text)
{
    assert_true(app_open_file("progress.pentacade", buffer_bytes(&text), &error));
    buffer_free(&text);
    driver_wait(0.5);
}

static void start_from_the_release(void)
{
    driver_start(1280, 720);
    import_text(scratch_read(SOURCE_FOLDER "/tests/released/1/progress.pentacade"));
    driver_restart(NULL, NULL);
    screen_show(SCREEN_HOME); /* from Ann's paused run */
    driver_frame(0);
    app_mark_changed();
}

TEST(a_save_of_the_release_gets_its_feats_with_one_quiet_notice_for_each_player)
{
    start_from_the_release();
    assert_earned("sampler unscratched queen every-word pair");
    Heard heard = listen(12);
    assert_true(heard.notices == 1 && heard.fanfares == 0);
    assert_contains(heard.last.text, "You have earned 5 feats");
    driver_restart("turret", NULL);
    screen_show(SCREEN_HOME);
    assert_int_equal(listen(6).notices, 0);

    current_player_play_as("Ёжик");
    assert_earned("long-word every-word");
    heard = listen(8);
    assert_true(heard.notices == 1 && heard.fanfares == 0);
}

TEST(a_feat_waits_for_the_results_and_is_announced_once_with_a_sound)
{
    driver_open("turret", "1");
    save_level("turret", "1-2", (RunFact){.won = 1, .stars = 7});
    save_level("turret", "classic", (RunFact){.score = 20000});
    assert_int_equal(listen(2).notices, 0);
    driver_key(SCAN_ESCAPE);
    assert_int_equal(listen(2).notices, 0);
    screen_show(SCREEN_RESULTS);
    Heard heard = listen(4);
    assert_true(heard.notices == 1 && heard.fanfares == 1);
    assert_string_equal(heard.last.text, "Feat: Powder monkey. New perk for the Tour: Fireworks");
    heard = listen(12);
    assert_true(heard.notices == 1 && heard.fanfares == 1);
    assert_contains(heard.last.text, "They shall not pass");
    driver_restart(NULL, NULL);
    screen_show(SCREEN_HOME);
    assert_int_equal(listen(6).notices, 0);
}

TEST(a_feat_of_words_waits_until_the_puzzle_is_left)
{
    driver_open("words", "1");
    driver_solve_words(puzzle()->board.answer_count);
    assert_true(has("every-word"));
    assert_int_equal(listen(3).notices, 0);
    screen_show(SCREEN_MAP);
    assert_int_equal(listen(2).fanfares, 1);
}

/* ---- Keeping ---- */

TEST(an_announced_feat_stays_when_an_import_rewrites_its_story)
{
    driver_start(1280, 720);
    save_level("turret", "1", LOST);
    save_level("turret", "1", WON);
    assert_int_equal(listen(1).notices, 1);
    Fact earlier = *history_runs(fact_set_history(saves_facts()), current_player_id())->items[1];
    earlier.time = 1;
    str_copy(earlier.id, sizeof earlier.id, "0123456789abcdef");
    app_load_fact(&earlier);
    assert_earned("comeback");
}

TEST(feats_are_one_players_until_two_are_merged)
{
    driver_start(1280, 720);
    current_player_play_as("Ann");
    Label ann = label("%s", current_player_id());
    current_feats_note(ann.text, "party");
    assert_int_equal(listen(1).notices, 1);
    current_player_play_as("Bob");
    current_feats_note(current_player_id(), "racer");
    assert_earned("racer");
    players_merge(saves_facts(), ann.text, current_player_id(), now_unix_ms());
    assert_earned("racer party");
    assert_int_equal(current_feats()->untold, feat_bit(feat_find("racer")));
}

TEST(files_from_a_later_version_or_with_nonsense_in_them_are_passed_over)
{
    driver_start(1280, 720);
    current_player_save_file_for(current_player_id(), "feats-told-1", "  moonwalk  racer [x] = %s");
    current_player_save_file_for(current_player_id(), label("avatar-%s", current_player_id()).text, "phoenix");
    assert_earned("racer");
    assert_null(avatar_of(current_player_id()));
}

/* ---- The dialogs ---- */

TEST(records_lead_to_all_thirty_with_their_counts_and_rewards)
{
    start_from_the_release();
    driver_click("Records");
    driver_click("Feats, 5 of 30");
    assert_string_equal(driver_screen(), "feats");
    assert_string_equal(driver_news(), "Win a level after losing your first try at it. Perk: Phoenix");
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++)
        driver_widget(feat_name(feat));
    driver_widget("Checkmate, earned");
    driver_widget("Rock bottom, not earned");
    driver_widget("They shall not pass, 13,400 of 20,000");
    driver_click("Full house");
    assert_contains(notice_text(), "Perk: Battery");
}

static bool home_needs_sheet_of(Sprite sprite)
{
    screen_show(SCREEN_HOME);
    app_mark_changed();
    return driver_frame(16)->sheet_needs[sprite_places[sprite].sheet] == SHEET_WANTED;
}

TEST(a_player_chooses_an_open_avatar_which_is_theirs_alone_and_travels_in_an_export)
{
    driver_start(1280, 720);
    save_level("aliens", "3-6", WON);
    assert_false(home_needs_sheet_of(SPRITE_AVATARS_ALIEN));
    driver_click("Players");
    driver_click("Avatar");
    driver_click("Dragon, locked");
    assert_contains(notice_text(), "stages of a Tour");
    assert_null(avatar_of(current_player_id()));
    driver_click("Alien");
    assert_true(home_needs_sheet_of(SPRITE_AVATARS_ALIEN));

    Buffer text = {0};
    assert_true(export_write(saves_facts(), current_player_id(), &text, &error));
    current_player_play_as("Bob");
    assert_null(avatar_of(current_player_id()));
    driver_start(1280, 720);
    import_text(text);
    assert_string_equal(avatar_id(avatar_of(current_player_id())), "alien");
    avatar_choose(NULL);
    assert_false(home_needs_sheet_of(SPRITE_AVATARS_ALIEN));
}
