#include "games/downward/descent/aids.h"

#include "games/downward/descent/miners.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/things.h"

enum { BLAST_REACH = 280 }; /* px */

static Aids *aids(void *state)
{
    return &((Descent *)state)->aids;
}

static Vitals vitals(const void *state)
{
    const Descent *game = state;
    Point feet = game->miners[0].body.at;
    Fixed down = int_clamp(feet.y - DESCENT_HEIGHT / 2 - game->view_y, 0, FIXED(DESCENT_KEPT_ROWS));
    return (Vitals){.life = int_max(game->miners[0].hearts, game->miners[1].hearts),
                    .full_life = game->level.hearts,
                    .hits = game->stomps + game->gems + game->blocks,
                    .has_boss = boss_is_fighting(&game->fight.boss),
                    .at = {feet.x * DESCENT_CELL_PIXELS, down * DESCENT_CELL_PIXELS}};
}

static void add_life(void *state, int32_t amount)
{
    Descent *game = state;
    for (DescentMiner *miner = game->miners; miner < game->miners + game->miner_count; miner++) {
        if (miner->hearts > 0)
            miner->hearts = int_clamp(miner->hearts + amount, 1, game->level.hearts);
    }
}

static void disarm(Descent *game, int32_t row, int lane, Events *events)
{
    DescentCell cell = descent_cell(game, row, lane);
    if (cell == DESCENT_SPIKES) {
        events_add(events, (Event){DESCENT_EVENT_BROKE, descent_centre(row, lane), cell});
        descent_put(game, row, lane, DESCENT_GROUND);
    } else if (cell == DESCENT_URCHIN || cell == DESCENT_ROLLER) {
        events_add(events, (Event){DESCENT_EVENT_BURST, descent_thing_at(game, row, lane, game->ticks), cell});
        descent_put(game, row, lane, DESCENT_GEM);
    }
}

/* It blunts the spikes in view, turns urchins to gems, and draws gems in. It spares what a miner may bounce on. */
static void blast(void *state, const Grid *grid, Events *events)
{
    (void)grid;
    Descent *game = state;
    for (int32_t row = fixed_floor(game->view_y), end = row + DESCENT_VIEW_ROWS; row <= end; row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++)
            disarm(game, row, lane, events);
    }
    if (game->miners[0].fate == DESCENT_ACTIVE)
        descent_draw_prizes_in(game, 0, DESCENT_PX(BLAST_REACH), events);
}

const AidRules descent_aid_rules = {aids, vitals,           add_life,          blast,
                                    NULL, .half_width = 34, .half_height = 38, .streak = 22};
