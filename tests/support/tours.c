#include "support/tours.h"

#include "support/test.h"

static TourBot bot;

TourTally tours_measure(Skill skill, int rank, PerkSet perks, int seeds)
{
    TourTally tally = {.tours = seeds};
    for (int seed = 1; seed <= seeds; seed++) {
        Tour tour = {{(uint32_t)seed, rank, perks}};
        Error error;
        if (!tour_bot_play(&bot, &tour, skill, &error))
            fail_test("%s", error.message);
        bool won = tour_phase(&tour) == TOUR_WON;
        tally.wins += won;
        tally.first_acts += tour_stages_won(&tour) >= TOUR_ACT_STAGES;
        tally.stages += tour_stages_won(&tour);
        const CatalogueEntry *taken[TOUR_STAGES];
        for (int i = tour_perks(&tour, taken); i-- > 0;) {
            tally.taken_in_wins[catalogue_index(taken[i])] += won;
        }
    }
    return tally;
}

const Pack *tours_adventure(const GameRules *rules)
{
    Error error;
    const Pack *pack = tour_bot_adventure(&bot, rules, &error);
    if (pack == NULL)
        fail_test("%s", error.message);
    return pack;
}

Effect tours_effect(const GameRules *rules, const CatalogueEntry *modifier, Skill skill, int seeds)
{
    static const char *const stages[] = {"2-2", "2-5", "2-6", "3-1", "3-6"};
    Effect effect = {0};
    Hash hash = hash_start();
    for (int i = 0; i < COUNT_OF(stages) * seeds; i++) {
        const char *id = stages[i % COUNT_OF(stages)];
        RunSetup setup = run_setup(rules, pack_level(tours_adventure(rules), id, &(Error){""}), (uint32_t)i + 1);
        catalogue_apply(catalogue_find(label("act-%c", id[0]).text), &setup);
        if (modifier != NULL)
            catalogue_apply(modifier, &setup);
        bot_driver_play(&bot.driver, skill, &bot.run, &setup, RUN_TICKS_DEFAULT);
        Tour tour = {.attempts = {{.door.pay = 100}}, .attempt_count = 1};
        tour_finish(&tour, &bot.run);
        effect.runs++;
        effect.wins += tour_stages_won(&tour);
        effect.points += tour_score(&tour);
        HASH_FIELDS(&hash, bot.run.status.outcome, bot.run.status.score, bot.run.ticks);
    }
    effect.hash = hash.value;
    return effect;
}
