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
    RunSetup setup = {.rules = rules, .level = *level, .seed = seed};
    params_reset(rules->option_params, &setup.options);
    return setup;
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
    rules->start(&run->state, run->setup.level.values, run->setup.seed, run->setup.options);
    run->status = rules->status(&run->state);
}

void run_tick(Run *run, Input input)
{
    run->events.count = 0;
    if (run_over(run))
        return;
    run->setup.rules->tick(&run->state, input, &run->events);
    run->status = run->setup.rules->status(&run->state);
    run->ticks++;
}

int run_stars(const Run *run)
{
    return run_players(run) > 1 ? 0 : level_stars(&run->setup.level, run->setup.rules, &run->status);
}

uint64_t run_hash(const Run *run)
{
    Hash hash = hash_start();
    hash_add(&hash, run->ticks);
    run->setup.rules->hash(&run->state, &hash);
    return hash.value;
}
