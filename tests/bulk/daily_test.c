/* The Daily's schedule. Bots play a fortnight of it, or with DAILY_SWEEP=1 two years: see scripts/dailies. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "arcade/daily/schedule.h"
#include "arcade/run/bot_driver.h"
#include "arcade/words/words_levels.h"
#include "base/date.h"
#include "games/words/board.h"
#include "session/packs.h"
#include "support/driver.h"

enum { YEAR = 366, TWO_YEARS = 732, FORTNIGHT = 14, TRIES_MAX = 40 };
enum { SAMPLE_DAYS = 25 * WEEK_DAYS }; /* of a sweep, on which the weaker bots play too */

static Daily daily_at(const char *game, const char *language, int index)
{
    const Pack *originals = driver_pack(game, language);
    return daily_of(originals, packs_other_map(originals), DAILY_FIRST_DAY + index);
}

static Label combination(const Daily *daily)
{
    return label("%s %s %s", daily->level.id, daily->twists[0]->id, daily->twists[1]->id);
}

TEST(no_stage_comes_back_with_the_same_twists_within_a_year_nor_with_any_the_next_day)
{
    enum { DAYS = 12 * YEAR };
    static Label seen[DAYS];
    driver_start(1280, 720);
    assert_string_equal(date_text(DAILY_FIRST_DAY).text, "2026-12-31");
    for (int game = 0; game < action_game_count(); game++) {
        const GameRules *rules = action_game(game)->rules;
        for (int day = 0; day < DAYS; day++) {
            Daily daily = daily_at(rules->id, NULL, day);
            assert_true(daily.pack->is_adventure && !catalogue_is_harmless(rules, daily.level.id));
            assert_true(catalogue_index(daily.twists[0]) < catalogue_index(daily.twists[1]));
            assert_int_equal(daily_setup(&daily).modifiers.count, DAILY_TWISTS);
            assert_true(0 < daily.level.goals[1].target &&
                        daily.level.goals[1].target < daily.level.goals[2].target);
            seen[day] = combination(&daily);
            assert_true(day == 0 || !str_starts_with(seen[day - 1].text, daily.level.id));
            for (int earlier = int_max(day - YEAR, 0); earlier < day; earlier++)
                assert_string_not_equal(seen[earlier].text, seen[day].text);
        }
    }
}

/* Players of different versions compare their results, and a waiting run is known by its setup. */
TEST(the_schedule_never_changes)
{
    driver_start(1280, 720);
    Hash hash = hash_start();
    for (int day = 0; day < TWO_YEARS; day++) {
        const char *games[] = {"turret", "catcher", "downward", "aliens"};
        for (int game = 0; game < COUNT_OF(games); game++) {
            Daily daily = daily_at(games[game], NULL, day);
            hash_add_text(&hash, combination(&daily).text);
            HASH_FIELDS(&hash, daily.seed, daily.level.goals[1].target, daily.level.goals[2].target);
        }
        hash_add_text(&hash, daily_at("words", "en", day).level.name);
        hash_add_text(&hash, daily_at("words", "ru", day).level.name);
    }
    assert_string_equal(hash_text(hash.value).text, "6f3a19fde9a05dbd");
}

static bool are_anagrams(const Word *a, const Word *b)
{
    return a->length == b->length && word_missing_letter(a, b) < 0;
}

static void assert_on_no_level(const Word *word, const Pack *map)
{
    for (int i = 0; i < map->level_count; i++) {
        Word other = words_level_word(&map->levels[i]);
        assert_false(are_anagrams(word, &other));
    }
}

static void check_words(const char *language, int count)
{
    static Word words[TWO_YEARS];
    driver_start(1280, 720);
    for (int day = 0; day < count; day++) {
        Daily daily = daily_at("words", language, day);
        words[day] = words_level_word(&daily.level);
        assert_string_equal(word_language(&words[day])->code, language);
        assert_string_equal(daily_at("words", language, day + count).level.name, daily.level.name);
        for (int earlier = 0; earlier < day; earlier++)
            assert_false(are_anagrams(&words[earlier], &words[day]));
        assert_on_no_level(&words[day], daily.pack);
        assert_on_no_level(&words[day], packs_other_map(daily.pack));
        Board board;
        word_edits_open_board(&(WordEdits){0}, &board, &words[day]);
        assert_between(board.counted, 14, 35);
        assert_true(board_star_possible(&board, WORD_EVENT_STAR_LETTER));
        board_free(&board);
    }
}

TEST(english_has_730_words_that_make_good_puzzles_and_are_on_no_map)
{
    check_words("en", 730);
}

TEST(russian_has_365)
{
    check_words("ru", 365);
}

/* The medal of one try, from 0 for a loss. Each try has other luck with its hands. */
static int try_once(const RunSetup *setup, Skill skill, int attempt)
{
    static BotDriver bots;
    static Run run;
    run_start(&run, setup);
    bot_driver_start(&bots, skill, setup->seed + (uint32_t)attempt);
    while (!run_over(&run) && run.ticks < RUN_TICKS_DEFAULT)
        run_tick_all(&run, bot_driver_inputs(&bots, &run));
    assert_true(run_over(&run));
    return stars_count(run_stars(&run));
}

/* Of first tries. */
typedef struct {
    int days, wins, silvers, golds;
} Tally;

static void add_to_tally(Tally *tally, int medal)
{
    tally->days++;
    tally->wins += medal > 0;
    tally->silvers += medal > 1;
    tally->golds += medal > 2;
}

/* Returns how many tries `expert` needed to win, or more than TRIES_MAX. */
static int play_day(const Daily *daily, Skill least_skill, Tally tallies[SKILL_COUNT][WEEK_DAYS])
{
    RunSetup setup = daily_setup(daily);
    int medal = 0, tries = 1;
    for (Skill skill = least_skill; skill <= SKILL_EXPERT; skill++) {
        medal = try_once(&setup, skill, 0);
        add_to_tally(&tallies[skill][date_weekday(daily->day)], medal);
    }
    while (medal == 0 && ++tries <= TRIES_MAX)
        medal = try_once(&setup, SKILL_EXPERT, tries);
    return tries;
}

static void print_tallies(const char *game, Skill skill, const Tally tallies[WEEK_DAYS])
{
    printf("%-9s %-8s", game, skill_names[skill]);
    for (const Tally *tally = tallies; tally < tallies + WEEK_DAYS; tally++)
        printf(" %3d/%3d/%3d", 100 * tally->wins / tally->days, 100 * tally->silvers / tally->days,
               100 * tally->golds / tally->days);
    printf("\n");
}

TEST(a_bot_wins_every_daily)
{
    bool sweeps = getenv("DAILY_SWEEP") != NULL;
    int unwon = 0;
    driver_start(1280, 720);
    if (sweeps)
        printf("First tries that win, reach silver and reach gold, in percent, from Monday to Sunday:\n");
    for (int game = 0; game < action_game_count(); game++) {
        const char *id = action_game(game)->rules->id;
        Tally tallies[SKILL_COUNT][WEEK_DAYS] = {0};
        int most_tries = 0;
        for (int day = 0; day < (sweeps ? TWO_YEARS : FORTNIGHT); day++) {
            Daily daily = daily_at(id, NULL, day);
            int tries = play_day(&daily, sweeps && day < SAMPLE_DAYS ? SKILL_NOVICE : SKILL_EXPERT, tallies);
            if (tries > TRIES_MAX)
                printf("%s, %s: nobody wins %s\n", id, date_text(daily.day).text, combination(&daily).text);
            unwon += tries > TRIES_MAX;
            most_tries = int_max(most_tries, tries);
        }
        for (Skill skill = SKILL_NOVICE; sweeps && skill <= SKILL_EXPERT; skill++)
            print_tallies(id, skill, tallies[skill]);
        if (sweeps)
            printf("%-9s expert needs at most %d tries\n", id, most_tries);
    }
    assert_int_equal(unwon, 0);
}
