#include "games/downward/life.h"

#include "games/downward/shaft.h"

void downward_score(Downward *game, int index, int32_t points, Events *events)
{
    const DownwardLevel *level = &game->level;
    DownwardMiner *miner = &game->miners[index];
    int32_t paid = miner->points / level->heal_every;
    miner->points = score_add(miner->points, points);
    game->score = score_add(game->score, points);
    events_add(events, (Event){DOWNWARD_EVENT_SCORED, miner->at, points, index});

    int32_t lives = int_min(miner->lives + miner->points / level->heal_every - paid, level->lives);
    if (lives > miner->lives)
        events_add(events, (Event){DOWNWARD_EVENT_HEALED, miner->at, 0, index});
    miner->lives = lives;
}

void downward_hurt(Downward *game, int index, DownwardFate by, Events *events)
{
    DownwardMiner *miner = &game->miners[index];
    if (downward_in_grace(game, miner))
        return;
    miner->lives--;
    miner->hurt_tick = game->ticks;
    game->hits++;
    events_add(events, (Event){DOWNWARD_EVENT_HURT, miner->at, 0, index});
    if (miner->lives == 0)
        downward_put_out(game, index, by, events);
}

void downward_put_out(Downward *game, int index, DownwardFate fate, Events *events)
{
    DownwardMiner *miner = &game->miners[index];
    miner->fate = fate;
    miner->lives = 0;
    miner->out_tick = game->ticks;
    events_add(events, (Event){DOWNWARD_EVENT_OUT, miner->at, fate, index});
}
