#include "support/tours.h"

#include "base/random.h"
#include "support/test.h"

static TourBot bot;

static void count_stages(TourTally *tally, const Tour *tour)
{
    for (const TourAttempt *attempt = tour->attempts; attempt < tour->attempts + tour->attempt_count; attempt++) {
        int act = attempt->door.level[0] - '1', game = 0;
        while (action_game(game) != attempt->door.game)
            game++;
        tally->played[game][act]++;
        tally->lost[game][act] += attempt->outcome == OUTCOME_LOST;
    }
}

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
        for (int i = tour_perks(&tour, taken); i-- > 0;)
            tally.taken_in_wins[catalogue_index(taken[i])] += won;
        count_stages(&tally, &tour);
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

static void add_random_modifiers(RunSetup *setup, ModifierKind kind, int count, Random *random)
{
    int order[CATALOGUE_MAX];
    random_order(random, order, catalogue_count(kind));
    for (int i = 0; i < count; i++)
        catalogue_apply(catalogue_at(kind, order[i]), setup);
}

static void try_random_set(const GameRules *rules, const Level *level, uint32_t seed)
{
    Random random = random_keyed(seed, 0, 0);
    RunSetup setup = run_setup(rules, level, seed);
    setup.players = random_between(&random, 1, RUN_PLAYERS_MAX);
    add_random_modifiers(&setup, MODIFIER_PRESSURE, random_between(&random, 0, 2), &random);
    add_random_modifiers(&setup, MODIFIER_TWIST, random_between(&random, 0, LEVEL_TWISTS_MAX), &random);
    add_random_modifiers(&setup, MODIFIER_PERK, random_between(&random, 1, MODIFIERS_MAX), &random);
    Skill skill = (Skill)random_below(&random, SKILL_COUNT);
    bot_driver_play(&bot.driver, skill, &bot.run, &setup, 10 * 60 * TICKS_PER_SECOND);
    const Status *status = &bot.run.status;
    if (run_over(&bot.run) && status->score >= 0 && status->score < SCORE_MAX && run_pace(&bot.run) > 0)
        return;
    for (int i = 0; i < setup.modifiers.count; i++)
        print_error("%s ", setup.modifiers.items[i].id);
    fail_test("leave %s %s %s with a score of %d: seed %u, %d of `%s`", rules->id, level->id,
              outcome_names[status->outcome], status->score, seed, setup.players, skill_names[skill]);
}

int tours_try_random_sets(int times)
{
    int runs = 0;
    for (int time = 0; time < times; time++) {
        for (int game = 0; game < action_game_count(); game++) {
            const Pack *pack = tours_adventure(action_game(game)->rules);
            for (const Level *level = pack->levels; level < pack->levels + pack->level_count; level++)
                try_random_set(pack->rules, level, (uint32_t)++runs);
        }
    }
    return runs;
}
