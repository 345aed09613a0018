#include "games/downward/descent/scoring.h"

#include "games/downward/descent/rows.h"

int32_t descent_chain_worth(const Descent *game)
{
    return (game->chain * game->chain + 4 * game->miners[0].links * game->miners[1].links) *
           game->level.chain_points;
}

static void end_chain(Descent *game, int index, DescentEvent how, Events *events)
{
    if (game->chain == 0)
        return;
    if (how == DESCENT_EVENT_BANKED)
        game->banked = score_pay(&game->score, SCORE_PART_CHAIN, descent_chain_worth(game));
    events_add(events, (Event){how, game->miners[index].body.at, game->chain, index});
    game->chain = game->miners[0].links = game->miners[1].links = 0;
}

static void leave_chain(Descent *game, int index, DescentEvent how, Events *events)
{
    game->miners[index].in_chain = false;
    if (!game->miners[1 - index].in_chain)
        end_chain(game, index, how, events);
}

void descent_bank_chain(Descent *game, int index, Events *events)
{
    leave_chain(game, index, DESCENT_EVENT_BANKED, events);
}

void descent_drop_chain(Descent *game, int index, Events *events)
{
    leave_chain(game, index, DESCENT_EVENT_CUT, events);
}

void descent_earn(Descent *game, int index, int part, Point at, Events *events)
{
    const DownwardLevel *level = &game->level;
    DescentMiner *miner = &game->miners[index];
    if (part != DESCENT_PART_BOSS && descent_row(game, fixed_floor(at.y))->stale)
        return;
    miner->gems += part == DESCENT_PART_GEMS;
    miner->smashed += part != DESCENT_PART_GEMS;
    game->stomps += part == DESCENT_PART_STOMPS;
    game->gems += part == DESCENT_PART_GEMS;
    game->blocks += part == DESCENT_PART_BLOCKS;
    score_pay(&game->score, part,
              part == DESCENT_PART_STOMPS   ? level->stomp_points
              : part == DESCENT_PART_GEMS   ? level->gem_points
              : part == DESCENT_PART_BLOCKS ? level->block_points
                                            : level->boss_points);
    if (miner->fate != DESCENT_ACTIVE || descent_is_firm(miner->body.underfoot))
        return;
    miner->in_chain = true;
    miner->links++;
    game->linked_tick = game->ticks;
    game->best_chain = int_max(game->best_chain, ++game->chain);
    events_add(events, (Event){DESCENT_EVENT_LINKED, at, game->chain, index});
    if (game->chain >= level->chain_limit)
        end_chain(game, index, DESCENT_EVENT_BANKED, events);
}

void descent_pay_arrival(Descent *game, int index, Events *events)
{
    end_chain(game, index, DESCENT_EVENT_BANKED, events);
    score_pay(&game->score, DESCENT_PART_TIME,
              int_max(descent_ticks_left(game), 0) * game->level.time_points / TICKS_PER_SECOND);
    score_pay(&game->score, DESCENT_PART_HEARTS,
              (game->miners[0].hearts + game->miners[1].hearts) * game->level.heart_points);
}
