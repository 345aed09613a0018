/* One play of one level, advanced a tick at a time by a person, a bot or a replay. Copying it is a snapshot. */
#pragma once

#include "arcade/run/catalogue.h"
#include "arcade/run/stars.h"

enum { RUN_TICKS_DEFAULT = 216000 }; /* an hour: where a run with no window stops */

/* With its inputs, this is all that decides a run. */
typedef struct {
    const GameRules *rules;
    Level level;
    uint32_t seed;
    Options options;
    int32_t players; /* how many give an input each tick */
    Modifiers modifiers;
    Grid grid; /* a copy, in place of `level.grid`, so that a run outlives its pack */
} RunSetup;

typedef struct {
    RunSetup setup;
    int32_t ticks;
    Status status;
    Events events;       /* of the latest tick */
    Modifiers modifiers; /* all that apply: its level's own twists, and then its setup's */
    House house;
    GameState state;
} Run;

extern const char *const outcome_names[3];

bool seed_read(uint32_t *seed, const char *text, Error *error);

/* A setup for one player, with the default options and no modifiers. */
RunSetup run_setup(const GameRules *rules, const Level *level, uint32_t seed);

/* Adds a twist, a perk or a pressure, if it suits the game and there is room. */
static inline void catalogue_apply(const CatalogueEntry *entry, RunSetup *setup)
{
    catalogue_add(&setup->modifiers, entry, setup->rules);
}

/* NULL for a level that is generated. */
static inline const Grid *run_setup_grid(const RunSetup *setup)
{
    return setup->grid.row_count > 0 ? &setup->grid : NULL;
}

/* Sets the number of players, or says why the level can't have so many. */
bool run_setup_players(RunSetup *setup, const char *text, Error *error);

/* Its level's fingerprint, changed by any modifiers. */
uint64_t run_setup_fingerprint(const RunSetup *setup);

/* Options that the level doesn't offer go back to their defaults. */
void run_start(Run *run, const RunSetup *setup);

/* Once the outcome is decided, this changes nothing and leaves no events. */
void run_tick_all(Run *run, Inputs inputs);

/* The same, with only the first player's input. */
static inline void run_tick(Run *run, Input input)
{
    run_tick_all(run, (Inputs){{input}});
}

static inline bool run_over(const Run *run)
{
    return run->status.outcome != OUTCOME_RUNNING;
}

/* How fast its ticks should come now, in percent of 60 a second. Only a modifier makes it other than 100. */
static inline int32_t run_pace(const Run *run)
{
    return run->house.pace;
}

static inline int run_players(const Run *run)
{
    return 1 + run->status.partners;
}

/* An endless level has none, and a pair earns them only on a stage. */
static inline bool run_can_earn_stars(const Run *run)
{
    return run->setup.level.kind == LEVEL_MAP && (run_players(run) == 1 || run_setup_grid(&run->setup) != NULL);
}

/* The stars earned, one bit each. */
int run_stars(const Run *run);

/* A fingerprint of the tick count and the whole state. */
uint64_t run_hash(const Run *run);
