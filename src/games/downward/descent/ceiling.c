#include "games/downward/descent/ceiling.h"

#include "games/downward/descent/rows.h"

enum {
    /* The view eases toward having the leader's feet on this line, and never lets them further below it than the
     * slack. What is left of the field takes over half a second to fall through, even under the Drill. */
    FOLLOW_LINE = DESCENT_PX(275),
    FOLLOW_SLACK = DESCENT_PX(50),
    FOLLOW_TICKS = 6,
    FLOOR_LINE = DESCENT_PX(520), /* the view stops with the floor here */
    HEAD_START_TICKS = 2 * TICKS_PER_SECOND,
    OVERTIME_GAIN = DESCENT_PX(8) / TICKS_PER_SECOND, /* of speed, each second */
    PROMPT_ROWS_AHEAD = 4,
};

const DescentMiner *descent_leader(const Descent *game)
{
    const DescentMiner *leader = NULL;
    for (const DescentMiner *miner = game->miners; miner < game->miners + game->miner_count; miner++) {
        if (miner->fate == DESCENT_ACTIVE && (leader == NULL || miner->body.at.y > leader->body.at.y))
            leader = miner;
    }
    return leader;
}

Fixed descent_ceiling_speed(const Descent *game)
{
    if (game->ticks < HEAD_START_TICKS || game->fight.boss.beat == BOSS_DYING)
        return 0;
    int32_t overtime_ticks = int_max(-descent_ticks_left(game), 0);
    return game->physics.rise + game->fight.haste + OVERTIME_GAIN * overtime_ticks / TICKS_PER_SECOND;
}

static void note_depth(Descent *game, const DescentMiner *leader)
{
    while (game->deepest_row < fixed_floor(leader->body.at.y)) {
        game->deepest_row++;
        game->written_row = int_max(game->written_row, descent_row(game, game->deepest_row)->written);
        int32_t saying = descent_row(game, game->deepest_row + PROMPT_ROWS_AHEAD)->saying;
        if (saying != 0) {
            game->saying = saying;
            game->saying_tick = game->ticks;
        }
    }
}

/* How far the view is from where it would have a miner. */
static Fixed lag_behind(const Descent *game, const DescentMiner *miner)
{
    return miner->body.at.y - game->view_y - FOLLOW_LINE - game->fight.overhang;
}

void descent_move_view(Descent *game, Events *events)
{
    const DescentMiner *leader = descent_leader(game);
    Fixed lowest = game->floor_row > 0 ? fixed_from_int(game->floor_row) - FLOOR_LINE : INT32_MAX;
    Fixed creep = descent_ceiling_speed(game), drop = DESCENT_PX(DOWNWARD_CEILING) + game->fight.overhang;
    if (descent_ticks_left(game) == 0)
        events_add(events, (Event){.type = DESCENT_EVENT_OVERTIME});
    if (leader == NULL) {
        /* With nobody in play it goes along with a bubble, upward too. */
        const DescentMiner *carried = &game->miners[game->miners[0].fate == DESCENT_CARRIED ? 0 : 1];
        if (carried->fate != DESCENT_CARRIED)
            return;
        Fixed view_y = int_min(game->view_y + lag_behind(game, carried) / FOLLOW_TICKS, lowest);
        game->view_y = int_max(view_y, fixed_from_int(game->first_row));
        game->ceiling_y = game->view_y + drop;
        return;
    }
    Fixed lag = lag_behind(game, leader), pull = int_max(lag / FOLLOW_TICKS, lag - FOLLOW_SLACK);
    game->view_y = int_max(game->view_y, int_min(game->view_y + int_max(creep, pull), lowest));
    game->ceiling_y = int_max(game->ceiling_y + creep, game->view_y + drop);
    note_depth(game, leader);
}
