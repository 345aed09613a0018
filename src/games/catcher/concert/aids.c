#include "games/catcher/concert/aids.h"

#include "games/catcher/concert/scoring.h"

enum { CHARM_TICKS = 150 };

static Aids *aids(void *state)
{
    return &((Concert *)state)->aids;
}

static Vitals vitals(const void *state)
{
    const Concert *game = state;
    Point left = catcher_bar_place(0), right = catcher_bar_place(1);
    return (Vitals){.life = game->lives,
                    .full_life = int_max(game->level.lives, game->lives),
                    .hits = concert_timed_catches(game),
                    .chain = chain_length(&game->chain),
                    .has_boss = boss_is_fighting(&game->fight.boss),
                    .at = {(left.x + right.x) / 2, left.y}};
}

static void add_life(void *state, int32_t amount)
{
    ((Concert *)state)->lives += amount;
}

/* It charms the balls that are soon to land. Each pays, and catches itself if it must, or does no harm. */
static void blast(void *state, const Grid *grid, Events *events)
{
    (void)grid;
    (void)events;
    Concert *game = state;
    game->charmed_tick = game->ticks + CHARM_TICKS;
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->fate == CONCERT_FLYING && ball->arrival_tick < game->charmed_tick)
            concert_score_charm(game);
    }
}

static void mend_chain(void *state, int32_t length)
{
    chain_mend(&((Concert *)state)->chain, length);
}

const AidRules concert_aid_rules = {
    aids, vitals, add_life, blast, mend_chain, .half_width = 186, .half_height = 44, .streak = 24};
