#include "games/downward/descent/course.h"

#include "base/random.h"
#include "games/downward/descent/blocks.h"
#include "games/downward/descent/ceiling.h"
#include "games/downward/descent/fight.h"
#include "games/downward/descent/miners.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/things.h"
#include "games/downward/descent/wounds.h"

void descent_start(Descent *game, const RunStart *run)
{
    Random random = random_keyed(run->seed, 0, 0);
    game->is_stage = true;
    game->shares_input = run->players == 1;
    game->level = *(const DownwardLevel *)run->level;
    game->physics = descent_physics(&game->level);
    game->seed = run->seed;
    game->drift = random_below(&random, FIXED_ONE);
    game->cursor = grid_cursor_start(run->grid);
    game->ceiling_y = DESCENT_PX(DOWNWARD_CEILING);
    game->saying_tick = game->blast_tick = game->linked_tick = TICK_NEVER;
    descent_renew_rows(game, run->grid);
    descent_start_miners(game, int_max(run->options.values[0] + 1, run->players));
}

/* One input may carry both miners' buttons, as when two share a keyboard. A lone miner answers to both. */
static int32_t miner_buttons(const Descent *game, int index, Inputs inputs)
{
    const int32_t own = (1 << DESCENT_BUTTONS_EACH) - 1;
    if (!game->shares_input)
        return inputs.of[index].buttons & own;
    int32_t first = inputs.of[0].buttons & own, second = inputs.of[0].buttons >> DESCENT_BUTTONS_EACH & own;
    return game->miner_count == 1 ? first | second : index == 0 ? first : second;
}

static void announce_jets(const Descent *game, Events *events)
{
    for (int offbeat = 0; offbeat <= 1; offbeat++) {
        if (descent_ticks_to_flame(game, game->ticks, offbeat) != 0)
            continue;
        for (int32_t row = fixed_floor(game->view_y), end = row + DESCENT_VIEW_ROWS; row < end; row++) {
            uint32_t flames = descent_row(game, row)->flames[offbeat];
            if (flames != 0) {
                events_add(events, (Event){DESCENT_EVENT_JETS, descent_centre(row, __builtin_ctz(flames))});
                break;
            }
        }
    }
}

void descent_tick(Descent *game, const Grid *grid, Inputs inputs, Events *events)
{
    game->ticks++;
    descent_run_timers(game, events);
    for (int i = 0; i < game->miner_count; i++) {
        if (game->miners[i].fate == DESCENT_ACTIVE)
            descent_move_miner(game, i, miner_buttons(game, i, inputs), events);
        else
            descent_move_bubble(game, i, events);
    }
    descent_move_view(game, events);
    descent_renew_rows(game, grid);
    descent_move_boss(game, events);
    announce_jets(game, events);
}

/* One miner on the floor wins for both. Otherwise the run goes on until both are out. */
static Outcome outcome(const Descent *game)
{
    DescentFate first = game->miners[0].fate, last = game->miners[game->miner_count - 1].fate;
    if (first == DESCENT_ARRIVED || last == DESCENT_ARRIVED)
        return OUTCOME_WON;
    return first == DESCENT_OUT && last == DESCENT_OUT ? OUTCOME_LOST : OUTCOME_RUNNING;
}

Status descent_status(const Descent *game)
{
    static const char *const losses[] = {
        [DESCENT_BY_SPIKES] = "spiked", [DESCENT_BY_CEILING] = "crushed", [DESCENT_BY_PIT] = "swallowed",
        [DESCENT_BY_FIRE] = "burnt",    [DESCENT_BY_CREATURE] = "stung",  [DESCENT_BY_BLAST] = "blasted",
        [DESCENT_BY_BOSS] = "beaten",
    };
    const char *win = game->fight.kind != DESCENT_EMPTY ? "boss" : "arrived";
    Outcome result = outcome(game);
    return (Status){
        .outcome = result,
        .ending = result == OUTCOME_RUNNING ? NULL
                  : result == OUTCOME_WON   ? win
                                            : losses[game->last_harm],
        .score = game->score.total,
        .stats =
            {
                [DOWNWARD_STAT_DEPTH] = descent_depth(game),
                [DOWNWARD_STAT_DROP] = game->longest_drop,
                [DOWNWARD_STAT_HITS] = game->hits,
                [DOWNWARD_STAT_LIVES] = int_max(game->miners[0].hearts, game->miners[1].hearts),
                [DOWNWARD_STAT_GEMS] = game->gems,
                [DOWNWARD_STAT_SCORE] = game->score.total,
                [DOWNWARD_STAT_CHAIN] = game->best_chain,
                [DOWNWARD_STAT_STOMPS] = game->stomps,
                [DOWNWARD_STAT_BLOCKS] = game->blocks,
                [DOWNWARD_STAT_SECONDS] = (game->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
            },
        .partners = game->miner_count - 1,
        .breakdown = game->score,
        .saying = game->ticks - game->saying_tick < GRID_SAYING_TICKS ? game->saying : 0,
        .row = game->written_row,
    };
}

static void hash_miner(const DescentMiner *miner, Hash *hash)
{
    const DescentBody *body = &miner->body;
    HASH_FIELDS(hash, body->at.x, body->at.y, body->run, body->fall, body->underfoot, body->held, body->steer,
                body->dive_ticks, miner->fate, miner->hearts, miner->facing, miner->in_chain, miner->links,
                miner->last_footing.x, miner->last_footing.y, miner->refuge.x, miner->refuge.y, miner->left_row,
                miner->fate_tick, miner->landed_tick, miner->bounced_tick, miner->hurt_tick, miner->safe_tick);
}

void descent_hash(const Descent *game, Hash *hash)
{
    const DescentFight *fight = &game->fight;
    HASH_FIELDS(hash, game->seed, game->ticks, game->laps, game->first_row, game->floor_row, game->view_y,
                game->ceiling_y, game->deepest_row, game->written_row, game->saying, game->saying_tick,
                game->blaster, game->blast_tick, game->chain, game->best_chain, game->gems, game->stomps,
                game->blocks, game->hits, game->longest_drop, game->last_harm);
    HASH_FIELDS(hash, fight->kind, fight->row, fight->goal.x, fight->goal.y, fight->way, fight->opening_hits,
                fight->overhang, fight->haste, fight->pour_x);
    boss_hash(&fight->boss, hash);
    grid_cursor_hash(&game->cursor, hash);
    score_hash(&game->score, hash);
    for (int i = 0; i < game->miner_count; i++)
        hash_miner(&game->miners[i], hash);
    for (const DescentRow *row = game->rows; row < game->rows + DESCENT_KEPT_ROWS; row++) {
        HASH_FIELDS(hash, row->lift, row->flames[0], row->flames[1], row->flooded, row->stale);
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            if (row->cells[lane] != DESCENT_EMPTY)
                HASH_FIELDS(hash, lane, row->cells[lane], row->timers[lane], row->spans[lane].from,
                            row->spans[lane].to);
        }
    }
}
