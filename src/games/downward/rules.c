/* Downward's rules from the top: the start, the result and the hash. Stages are handed on to descent/. */
#include "games/downward/bot.h"
#include "games/downward/descent/aids.h"
#include "games/downward/descent/bot.h"
#include "games/downward/descent/course.h"
#include "games/downward/descent/legend.h"
#include "games/downward/miners.h"
#include "games/downward/params.h"
#include "games/downward/review.h"
#include "games/downward/shaft.h"
#include "games/downward/tick.h"

_Static_assert(sizeof(Downward) <= sizeof(Descent) && sizeof(Descent) <= GAME_STATE_MAX,
               "the state fits a GameState");
_Static_assert(sizeof(DownwardLevel) <= LEVEL_PARAMS_MAX * sizeof(int32_t), "the keys fit a Level");

static const Stat stats[DOWNWARD_STAT_COUNT] = {
    [DOWNWARD_STAT_DEPTH] = {"depth"},
    [DOWNWARD_STAT_DROP] = {"drop"},
    [DOWNWARD_STAT_HITS] = {"hits", .fewer_is_better = true},
    [DOWNWARD_STAT_LIVES] = {"lives"},
    [DOWNWARD_STAT_GEMS] = {"gems"},
    [DOWNWARD_STAT_SCORE] = {"score"},
    [DOWNWARD_STAT_CHAIN] = {"chain"},
    [DOWNWARD_STAT_STOMPS] = {"stomps"},
    [DOWNWARD_STAT_BLOCKS] = {"blocks"},
    [DOWNWARD_STAT_SECONDS] = {"seconds", .fewer_is_better = true},
};

static const char *const score_parts[DESCENT_PART_COUNT] = {
    [SCORE_PART_CHAIN] = "chain",     [DESCENT_PART_STOMPS] = "stomps", [DESCENT_PART_GEMS] = "gems",
    [DESCENT_PART_BLOCKS] = "blocks", [DESCENT_PART_BOSS] = "boss",     [DESCENT_PART_TIME] = "time",
    [DESCENT_PART_HEARTS] = "hearts",
};

static void start(void *state, const RunStart *run)
{
    if (run->grid != NULL) {
        descent_start(state, run);
        return;
    }
    Downward *game = state;
    game->level = *(const DownwardLevel *)run->level;
    game->seed = run->seed;
    downward_start_shaft(game);
    downward_start_miners(game, int_max(run->options.values[0] + 1, run->players));
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    if (downward_is_stage(state))
        descent_tick(state, grid, inputs, events);
    else
        downward_tick(state, grid, inputs, events);
}

/* One miner on the floor wins for both. Otherwise the run goes on until the last is out. */
static DownwardFate shared_fate(const Downward *game)
{
    const DownwardMiner *first = &game->miners[0], *last = &game->miners[game->miner_count - 1];
    if (first->fate == DOWNWARD_ARRIVED || last->fate == DOWNWARD_ARRIVED)
        return DOWNWARD_ARRIVED;
    if (first->fate == DOWNWARD_ALIVE || last->fate == DOWNWARD_ALIVE)
        return DOWNWARD_ALIVE;
    return first->out_tick > last->out_tick ? first->fate : last->fate;
}

static Status status(const void *state)
{
    static const char *const endings[] = {[DOWNWARD_ARRIVED] = "arrived",
                                          [DOWNWARD_FELL] = "fell",
                                          [DOWNWARD_SPIKED] = "spiked",
                                          [DOWNWARD_CRUSHED] = "crushed"};
    if (downward_is_stage(state))
        return descent_status(state);
    const Downward *game = state;
    DownwardFate fate = shared_fate(game);
    return (Status){
        .outcome = fate == DOWNWARD_ALIVE     ? OUTCOME_RUNNING
                   : fate == DOWNWARD_ARRIVED ? OUTCOME_WON
                                              : OUTCOME_LOST,
        .ending = endings[fate],
        .score = game->score,
        .stats =
            {
                [DOWNWARD_STAT_DEPTH] = game->depth,
                [DOWNWARD_STAT_DROP] = game->longest_drop,
                [DOWNWARD_STAT_HITS] = game->hits,
                [DOWNWARD_STAT_LIVES] = int_max(game->miners[0].lives, game->miners[1].lives),
                [DOWNWARD_STAT_GEMS] = game->gems,
                [DOWNWARD_STAT_SCORE] = game->score,
            },
        .partners = game->miner_count - 1,
    };
}

static void hash_state(const void *state, Hash *hash)
{
    if (downward_is_stage(state)) {
        descent_hash(state, hash);
        return;
    }
    const Downward *game = state;
    HASH_FIELDS(hash, game->seed, game->ticks, game->first_row, game->row_count, game->first_y, game->speed,
                game->speed_steps, game->score, game->depth, game->longest_drop, game->hits, game->gems);
    for (int32_t row = game->first_row; row < downward_end_row(game); row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        HASH_FIELDS(hash, platform->kind, platform->middle, platform->width, platform->sway, platform->phase,
                    platform->way, platform->gem_x, platform->scored, platform->touched_tick, platform->flip_tick);
    }
    for (int i = 0; i < game->miner_count; i++) {
        const DownwardMiner *miner = &game->miners[i];
        HASH_FIELDS(hash, miner->fate, miner->at.x, miner->at.y, miner->fall, miner->standing, miner->row,
                    miner->through_row, miner->held, miner->steer, miner->facing, miner->lives, miner->points,
                    miner->landed_tick, miner->hurt_tick, miner->out_tick);
    }
}

static Input bot(const void *seen, Bot *self)
{
    return downward_is_stage(seen) ? descent_bot(seen, self) : downward_bot(seen, self);
}

const GameRules downward_rules = {
    .id = "downward",
    .width = DOWNWARD_WIDTH,
    .height = DOWNWARD_HEIGHT,
    .state_size = sizeof(Descent),
    .level_params = {downward_level_params, DOWNWARD_LEVEL_KEY_COUNT},
    .option_params = PARAM_TABLE(downward_option_params),
    .stats = stats,
    .stat_count = DOWNWARD_STAT_COUNT,
    .newer_param_count = DOWNWARD_NEWER_KEY_COUNT,
    .newer_stat_count = DOWNWARD_STAT_COUNT - DOWNWARD_STAT_CHAIN,
    .grid_format = &descent_grid_format,
    .aids = &descent_aid_rules,
    .score_parts = score_parts,
    .score_part_count = DESCENT_PART_COUNT,
    .button_count = DESCENT_BUTTONS_EACH,
    .left_button = DESCENT_LEFT,
    .right_button = DESCENT_RIGHT,
    .pairs_play_any_level = true,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash_state,
    .bot = bot,
    .review = downward_review,
    .review_stage = downward_review_stage,
};
