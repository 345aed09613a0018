/* Downward's rules from the top: the start, the result and the hash. */
#include "games/downward/bot.h"
#include "games/downward/miners.h"
#include "games/downward/params.h"
#include "games/downward/review.h"
#include "games/downward/shaft.h"
#include "games/downward/tick.h"

_Static_assert(sizeof(Downward) <= GAME_STATE_MAX, "the state fits a GameState");
_Static_assert(sizeof(DownwardLevel) <= LEVEL_PARAMS_MAX * sizeof(int32_t), "the keys fit a Level");

static const Stat stats[DOWNWARD_STAT_COUNT] = {
    [DOWNWARD_STAT_DEPTH] = {"depth"},
    [DOWNWARD_STAT_DROP] = {"drop"},
    [DOWNWARD_STAT_HITS] = {"hits", .fewer_is_better = true},
    [DOWNWARD_STAT_LIVES] = {"lives"},
    [DOWNWARD_STAT_GEMS] = {"gems"},
    [DOWNWARD_STAT_SCORE] = {"score"},
};

static void start(void *state, const RunStart *run)
{
    Downward *game = state;
    game->level = *(const DownwardLevel *)run->level;
    game->seed = run->seed;
    downward_start_shaft(game);
    downward_start_miners(game, int_max(run->options.values[0] + 1, run->players));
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

const GameRules downward_rules = {
    .id = "downward",
    .width = DOWNWARD_WIDTH,
    .height = DOWNWARD_HEIGHT,
    .state_size = sizeof(Downward),
    .level_params = {downward_level_params, DOWNWARD_LEVEL_KEY_COUNT},
    .option_params = PARAM_TABLE(downward_option_params),
    .stats = stats,
    .stat_count = DOWNWARD_STAT_COUNT,
    .pairs_play_any_level = true,
    .start = start,
    .tick = downward_tick,
    .status = status,
    .hash = hash_state,
    .bot = downward_bot,
    .review = downward_review,
};
