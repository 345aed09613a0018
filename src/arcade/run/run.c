#include "arcade/run/run.h"

#include <string.h>

const char *const outcome_names[3] = {"running", "won", "lost"};

bool seed_read(uint32_t *seed, const char *text, Error *error)
{
    int64_t number = 0;
    if (!str_to_int(text, &number) || number < 0 || number > UINT32_MAX)
        return fail(error, "seed must be a whole number from 0 to %u, not \"%s\"", UINT32_MAX, text);
    *seed = (uint32_t)number;
    return true;
}

RunSetup run_setup(const GameRules *rules, const Level *level, uint32_t seed)
{
    RunSetup setup = {.rules = rules, .level = *level, .seed = seed, .players = 1};
    if (level->grid != NULL)
        setup.grid = *level->grid;
    setup.level.grid = NULL;
    params_reset(rules->option_params, &setup.options);
    return setup;
}

bool run_setup_players(RunSetup *setup, const char *text, Error *error)
{
    int64_t players = 0;
    if (!str_to_int(text, &players) || players < 1 || players > RUN_PLAYERS_MAX)
        return fail(error, "players must be 1 or %d, not \"%s\"", RUN_PLAYERS_MAX, text);
    if (players > 1 && run_setup_grid(setup) == NULL && !setup->rules->pairs_play_any_level)
        return fail(error, "level \"%s\" of %s is for one player; two can play a stage, which has a grid",
                    setup->level.id, setup->rules->id);
    setup->players = (int32_t)players;
    return true;
}

uint64_t run_setup_fingerprint(const RunSetup *setup)
{
    Hash hash = level_fingerprint(&setup->level, run_setup_grid(setup), setup->rules);
    modifiers_hash(&setup->modifiers, &hash);
    return hash.value;
}

static void gather_modifiers(Modifiers *all, const RunSetup *setup)
{
    all->count = 0;
    for (uint32_t left = setup->level.twists; left != 0; left &= left - 1)
        catalogue_add(all, catalogue_at(MODIFIER_TWIST, __builtin_ctz(left)), setup->rules);
    for (int i = 0; i < setup->modifiers.count && all->count < MODIFIERS_MAX; i++)
        all->items[all->count++] = setup->modifiers.items[i];
}

static HousePlay played_of(Run *run)
{
    return (HousePlay){.rules = run->setup.rules,
                       .grid = run_setup_grid(&run->setup),
                       .state = &run->state,
                       .status = &run->status,
                       .events = &run->events};
}

void run_start(Run *run, const RunSetup *setup)
{
    const GameRules *rules = setup->rules;
    run->setup = *setup;
    for (int i = 0; i < rules->option_params.count; i++) {
        if (!level_offers(&run->setup.level, rules, i))
            run->setup.options.values[i] = rules->option_params.params[i].fallback;
    }
    run->ticks = 0;
    run->events.count = 0;
    memset(&run->state, 0, sizeof run->state);
    int32_t values[LEVEL_PARAMS_MAX];
    memcpy(values, run->setup.level.values, sizeof values);
    HouseKeys house_keys;
    params_reset(house_params, &house_keys);
    gather_modifiers(&run->modifiers, &run->setup);
    modifiers_apply(&run->modifiers, rules->level_params, values, &house_keys);
    rules->start(&run->state, &(RunStart){.level = values,
                                          .grid = run_setup_grid(&run->setup),
                                          .seed = run->setup.seed,
                                          .options = run->setup.options,
                                          .players = run->setup.players});
    run->status = rules->status(&run->state);
    house_start(&run->house, &house_keys, played_of(run));
}

void run_tick_all(Run *run, Inputs inputs)
{
    run->events.count = 0;
    if (run_over(run))
        return;
    for (int absent = run->setup.players; absent < RUN_PLAYERS_MAX; absent++)
        inputs.of[absent] = (Input){0};
    run->setup.rules->tick(&run->state, run_setup_grid(&run->setup), inputs, &run->events);
    run->status = run->setup.rules->status(&run->state);
    run->ticks++;
    if (run->house.is_on)
        house_tick(&run->house, run->ticks, played_of(run));
}

int run_stars(const Run *run)
{
    if (run_players(run) > 1 && run_setup_grid(&run->setup) == NULL)
        return 0;
    return level_stars(&run->setup.level, run->setup.rules, &run->status);
}

uint64_t run_hash(const Run *run)
{
    Hash hash = hash_start();
    hash_add(&hash, run->ticks);
    run->setup.rules->hash(&run->state, &hash);
    if (run->house.is_on)
        house_hash(&run->house, &hash);
    return hash.value;
}
