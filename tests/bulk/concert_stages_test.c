/* What Catcher's Adventure must show beyond what every one must: good tunes, no cliff, and a part for each of a
 * pair. */
#include "support/test.h"

#include <string.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "support/adventure.h"
#include "support/tunes.h"

static const Pack *adventure(void)
{
    static Pack pack;
    if (pack.level_count == 0)
        assert_true(pack_read_adventure(&pack, "catcher", &(Error){""}));
    return &pack;
}

/* Of its notes on every `step`th eighth of a measure. */
static int percent_in_chord(const Tune *tune, int step)
{
    int notes = 0, fitting = 0;
    for (int i = 0; i < tune->length; i += step) {
        notes += tune->notes[i] != TUNE_REST;
        fitting += tune->notes[i] != TUNE_REST && tune_in_chord((TuneNote)tune->notes[i], tune->chords[i]);
    }
    return int_percent(fitting, notes);
}

/* Whether the two measures from `first` come again note for note, other than overlapping themselves. */
static bool phrase_returns(const Tune *tune, int first)
{
    int size = 2 * tune->measure_eighths;
    for (int other = 0; other + size <= tune->length; other += tune->measure_eighths) {
        if (int_abs(other - first) >= size &&
            memcmp(tune->notes + first, tune->notes + other, (size_t)size * sizeof(int)) == 0)
            return true;
    }
    return false;
}

/* Of its measures, how many lie in a phrase that returns. */
static int percent_returning(const Tune *tune)
{
    int measures = tune->length / tune->measure_eighths, returning = 0;
    for (int i = 0; i < measures; i++)
        returning += (i + 1 < measures && phrase_returns(tune, i * tune->measure_eighths)) ||
                     (i > 0 && phrase_returns(tune, (i - 1) * tune->measure_eighths));
    return int_percent(returning, measures);
}

static int distinct_measures(const Tune *tune)
{
    int size = tune->measure_eighths, count = 0;
    for (int i = 0; i + size <= tune->length; i += size) {
        int earlier = 0;
        while (earlier < i && memcmp(tune->notes + i, tune->notes + earlier, (size_t)size * sizeof(int)) != 0)
            earlier += size;
        count += earlier == i;
    }
    return count;
}

/* The most of `tune`'s notes that lie on `other`'s, however the rolls are slid over each other in time and pitch.
 */
static int percent_alike(const Tune *tune, const Tune *other)
{
    int notes = 0, most = 0;
    for (int i = 0; i < tune->length; i++)
        notes += tune->notes[i] != TUNE_REST;
    for (int slide = -tune->length; slide < other->length; slide++) {
        int by_interval[2 * TUNE_NOTE_COUNT] = {0};
        for (int i = int_max(-slide, 0); i < tune->length && i + slide < other->length; i++) {
            if (tune->notes[i] != TUNE_REST && other->notes[i + slide] != TUNE_REST)
                most = int_max(most, ++by_interval[TUNE_NOTE_COUNT + tune->notes[i] - other->notes[i + slide]]);
        }
    }
    return int_percent(most, notes);
}

TEST(each_melody_fits_its_chords_has_phrases_that_return_and_is_like_no_other)
{
    static Tune tunes[ADVENTURE_STAGES];
    int faults = 0;
    for (int i = 0; i < ADVENTURE_STAGES; i++)
        tunes[i] = tune_of(&adventure()->levels[i]);
    assert_int_equal(percent_alike(&tunes[0], &tunes[0]), 100);
    for (int i = 0; i < ADVENTURE_STAGES; i++) {
        const Tune *tune = &tunes[i];
        int alike = 0, on_first_beats = percent_in_chord(tune, tune->measure_eighths),
            in_all = percent_in_chord(tune, 1);
        for (int other = 0; other < ADVENTURE_STAGES; other++)
            alike = int_max(alike, other == i ? 0 : percent_alike(tune, &tunes[other]));
        print_message(
            "%s: %d%% of first beats and %d%% of notes in the chord, %d%% returns, %d different measures, "
            "%d%% like another\n",
            adventure()->levels[i].id, on_first_beats, in_all, percent_returning(tune), distinct_measures(tune),
            alike);
        faults += on_first_beats < 95 || in_all < 75 || percent_returning(tune) < 33 ||
                  distinct_measures(tune) < 10 || alike > 45;
    }
    assert_int_equal(faults, 0);
}

static Run run;

/* With `players` 2 and `partner_idles`, the second gives no input. */
static void play(int stage, Skill skill, uint32_t seed, int players, bool partner_idles)
{
    static BotDriver bot_driver;
    static RunSetup setup;
    setup = run_setup(adventure()->rules, &adventure()->levels[stage], seed);
    setup.players = players;
    run_start(&run, &setup);
    bot_driver_start(&bot_driver, skill, seed);
    while (!run_over(&run)) {
        Inputs inputs = bot_driver_inputs(&bot_driver, &run);
        run_tick_all(&run, partner_idles ? (Inputs){{inputs.of[0]}} : inputs);
    }
}

TEST(no_win_rate_falls_by_more_than_40_points_from_one_stage_to_the_next)
{
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_AVERAGE; skill++) {
        for (int stage = 0, before = 100; stage < ADVENTURE_STAGES; stage++) {
            int wins = 0;
            for (uint32_t seed = 1; seed <= ADVENTURE_SEEDS_MAX; seed++) {
                play(stage, skill, seed, 1, false);
                wins += run.status.outcome == OUTCOME_WON;
            }
            assert_between(before - int_percent(wins, ADVENTURE_SEEDS_MAX), -100, 40);
            before = int_percent(wins, ADVENTURE_SEEDS_MAX);
        }
    }
}

TEST(an_expert_gets_nowhere_beside_an_idle_partner)
{
    for (int stage = 0; stage < ADVENTURE_STAGES; stage++) {
        play(stage, SKILL_EXPERT, 1, 2, false);
        int32_t together = run.status.score;
        play(stage, SKILL_EXPERT, 1, 2, true);
        assert_true(run.status.score < together / 4);
    }
}
