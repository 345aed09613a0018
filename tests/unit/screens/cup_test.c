/* The Cup: its points, and whole Cups played on the screens. */
#include "support/test.h"

#include <string.h>

#include "screens/words/puzzle.h"
#include "session/current_feats.h"
#include "session/current_run.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/together.h"

enum { FOX, PANDA, OWL };

static Cup cup_of_three(void)
{
    Cup cup = cup_new();
    cup.players[OWL].presence = CUP_PLAYING;
    cup_start(&cup, 5, "en");
    return cup;
}

static void score_round(Cup *cup, int32_t fox, int32_t panda, int32_t owl)
{
    int round = cup_round(cup);
    cup->players[FOX].scores[round] = fox;
    cup->players[PANDA].scores[round] = panda;
    cup->players[OWL].scores[round] = owl;
}

static void skip_turn(void)
{
    driver_click("Skip or leave");
    driver_click("Skip this turn");
}

TEST(ties_share_a_place_a_skip_earns_nothing_and_the_last_round_counts_double)
{
    Cup cup = cup_of_three();
    score_round(&cup, 70, 70, 0);
    assert_true(cup_points(&cup, FOX, 0) == 10 && cup_points(&cup, PANDA, 0) == 10 &&
                cup_points(&cup, OWL, 0) == 6);
    assert_true(cup_place(&cup, FOX, 1) == 1 && cup_place(&cup, PANDA, 1) == 1 && cup_place(&cup, OWL, 1) == 3);
    assert_int_equal(cup_queue(&cup).items[0], OWL);
    for (int round = 1; round < CUP_ROUNDS - 1; round++)
        score_round(&cup, 1, CUP_SKIPPED, 2);
    score_round(&cup, 1, 3, 2);
    assert_int_equal(cup_round(&cup), CUP_ROUNDS);
    assert_int_equal(cup_total(&cup, FOX, CUP_ROUNDS), 10 + 3 * 8 + 12);
    assert_int_equal(cup_total(&cup, PANDA, CUP_ROUNDS), 10 + 20);
    assert_int_equal(cup_total(&cup, OWL, CUP_ROUNDS), 6 + 3 * 10 + 16);
}

TEST(one_who_leaves_changes_nobodys_points_and_has_no_place)
{
    Cup cup = cup_of_three();
    score_round(&cup, 9, 5, 1);
    cup.players[FOX].scores[1] = 100;
    cup_leave(&cup, FOX);
    assert_true(cup_total(&cup, PANDA, 1) == 8 && cup_place(&cup, PANDA, 1) == 1);
    assert_true(cup_queue(&cup).count == 2 && cup_round_best(&cup, 1) == 0);
    assert_int_equal(cup_standings(&cup, 1).items[2], FOX);
}

TEST(every_cup_has_each_game_once)
{
    Cup cup = cup_of_three();
    int openers = 0;
    for (cup.seed = 0; cup.seed < 50; cup.seed++) {
        int games = 0;
        for (int round = 0; round < CUP_ROUNDS; round++)
            games |= 1 << cup_round_game(&cup, round);
        assert_int_equal(games, 31);
        openers |= 1 << cup_round_game(&cup, 0);
    }
    assert_int_equal(openers, 15);
}

TEST(a_cup_reads_back_and_a_damaged_one_is_refused)
{
    Cup cup = cup_of_three(), read;
    Buffer text = {0};
    str_copy(cup.players[OWL].name, PLAYER_NAME_MAX, "Ая; \"%s\" [x]");
    score_round(&cup, SCORE_MAX, CUP_SKIPPED, 0);
    cup_write(&cup, &text);
    assert_true(cup_read(&read, text.data));
    assert_true(read.has_started && read.seed == 5);
    assert_memory_equal(read.players, cup.players, sizeof cup.players);
    strstr(text.data, "round_2 = -2")[11] = '9';
    assert_false(cup_read(&read, text.data));
    assert_false(cup_read(&read, ""));
    buffer_free(&text);
}

/* What the latest turn was played on. */
static uint64_t challenge(int round)
{
    if (registry[cup_round_game(current_cup(), round)].action != NULL)
        return run_setup_fingerprint(&current_run()->view.run.setup) ^ current_run()->view.run.setup.seed;
    Hash hash = hash_start();
    for (int i = 0; i < puzzle()->board.word.length; i++)
        hash_add(&hash, puzzle()->board.word.letters[i]);
    return hash.value;
}

TEST(three_play_a_whole_cup_through_a_restart_to_the_podium_and_only_the_feat_is_saved_beside_it)
{
    static const Skill skills[] = {[FOX] = SKILL_IDLE, [PANDA] = SKILL_EXPERT, [OWL] = SKILL_EXPERT};
    driver_start(1280, 720);
    int facts = saves_facts()->count;
    together_start_cup(3);
    for (int round = 0; round < CUP_ROUNDS; round++) {
        uint64_t first = 0;
        for (int turn = 0; turn < 3; turn++) {
            if (round == 2 && turn == 1) {
                driver_key(SCAN_ENTER); /* a turn that is cut short is played again */
                driver_wait(0.5);
                driver_restart(NULL, NULL);
                assert_contains(driver_text(), "Back to the Cup");
                driver_wait(0.3);
                driver_click("Together");
            }
            assert_int_equal(strstr(driver_text(), "Answers") != NULL, round > 2);
            int player = current_cup_next_turn().player;
            int32_t score = together_play_turn(skills[player]);
            assert_int_equal(current_cup()->players[player].scores[round], score);
            first = turn == 0 ? challenge(round) : first;
            assert_int_equal(challenge(round), first);
        }
        /* One bot, on one seed, plays the same twice. */
        const CupPlayer *players = current_cup()->players;
        assert_int_equal(players[PANDA].scores[round], players[OWL].scores[round]);
        assert_true(players[PANDA].scores[round] > players[FOX].scores[round]);
    }
    assert_string_equal(driver_news(), "The Cup is shared! 1. Panda: 60. 1. Owl: 60. 3. Fox: 36.");
    assert_int_equal(saves_facts()->count, facts + 3); /* the Cup, the feat and its player */
    assert_int_equal(current_feats()->earned, feat_bit(feat_find("party")));

    driver_click("Answers");
    assert_contains(driver_text(), word_text(&puzzle()->board.answers[0].word).text);
    driver_key(SCAN_ESCAPE);
    uint32_t seed = current_cup()->seed;
    driver_click("Rematch");
    assert_true(cup_round(current_cup()) == 0 && cup_queue(current_cup()).count == 3 &&
                current_cup()->seed != seed);
}

static int clocks_shown(void)
{
    int count = 0;
    for (const char *text = driver_text(); (text = strchr(text, ':')) != NULL; text++)
        count += text[1] >= '0' && text[1] <= '9';
    return count;
}

TEST(a_turn_in_any_game_shows_one_clock)
{
    driver_start(390, 844);
    together_start_cup(2);
    for (int round = 0; round < CUP_ROUNDS; round++) {
        driver_click("I'm");
        app_resize((Viewport){1280, 720, 1});
        assert_int_equal(clocks_shown(), 1);
        app_resize((Viewport){390, 844, 1});
        assert_int_equal(clocks_shown(), 1);
        driver_key(SCAN_ESCAPE);
        driver_click("End my turn");
        driver_wait(0.3);
        skip_turn();
    }
}

TEST(a_player_can_skip_end_a_turn_early_or_leave)
{
    driver_start(390, 844);
    together_start_cup(3);
    skip_turn();
    assert_contains(driver_news(), "Pass to Panda");
    driver_click("I'm Panda");
    driver_let_bot_play(SKILL_EXPERT, 900);
    int32_t score = current_run()->view.run.status.score;
    driver_key(SCAN_ESCAPE);
    assert_null(strstr(driver_text(), "Retry"));
    driver_click("End my turn");
    assert_true(score > 0);
    assert_contains(driver_news(), label("Score to beat: %s.", tr_number(score).text).text);
    driver_wait(0.3);
    driver_click("Skip or leave");
    driver_click("Owl leaves");
    driver_click("Leave");
    assert_contains(driver_news(), "Pass to Fox");
    assert_contains(driver_news(), "1. Panda: 10. 2. Fox: 0.");
    assert_int_equal(cup_round(current_cup()), 1);
}

TEST(handicaps_slow_the_clock_or_double_the_life_in_every_game)
{
    driver_start(1280, 720);
    driver_click("Together");
    driver_click("Party Cup");
    driver_click("Owl");
    driver_click("Name and handicap of Panda");
    driver_click("Slower");
    driver_key(SCAN_ESCAPE);
    driver_click("Name and handicap of Owl");
    driver_click("Sturdier");
    driver_click("Name");
    driver_type("Ann");
    driver_key(SCAN_ENTER);
    driver_key(SCAN_ESCAPE);
    driver_click("Start");
    assert_string_equal(current_cup()->players[OWL].name, "Ann");
    for (int round = 0; round < CUP_ROUNDS; round++) {
        float used[3] = {0};
        int life[3] = {0};
        for (int turn = 0; turn < 3; turn++) {
            int player = current_cup_next_turn().player;
            driver_hesitate();
            driver_key(SCAN_ENTER);
            if (screen_current()->in_play) {
                Hud hud = {0};
                current_run()->view.game->hud(&current_run()->view.run.state, &hud);
                life[player] = hud.life.value;
                screen_update(2); /* the countdown */
            }
            for (int frame = 0; frame < 40; frame++)
                screen_update(0.05F);
            used[player] = CUP_TURN_SECONDS - current_cup_turn()->seconds_left;
            driver_key(SCAN_ESCAPE);
            assert_null(strstr(driver_text(), tr("words.sent.share")));
            driver_click("End my turn");
        }
        assert_between(used[FOX], 1.95, 2.05);
        assert_between(used[PANDA], 1.45, 1.55);
        assert_true(life[PANDA] == life[FOX] && life[OWL] == 2 * life[FOX]);
        assert_between(used[OWL], life[FOX] > 0 ? 1.95 : 1.45, life[FOX] > 0 ? 2.05 : 1.55);
    }
}

TEST(a_run_that_is_opened_during_a_turn_is_no_part_of_the_cup)
{
    driver_start(1280, 720);
    together_start_cup(2);
    driver_key(SCAN_ENTER);
    assert_int_equal(app_open(&(AppRequest){.game = "turret", .level = "1"}, &(Error){""}), APP_OPENED);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    assert_int_equal(current_run()->result.run.won, 1);
    assert_int_equal(cup_queue(current_cup()).count, 2);
}
