#include "games/downward/descent/blocks.h"

#include "games/downward/descent/rows.h"
#include "games/downward/descent/scoring.h"
#include "games/downward/descent/things.h"
#include "games/downward/descent/wounds.h"

enum { PRIMED_TICKS = 5 };

static void defeat(Descent *game, int32_t row, int lane, Events *events)
{
    Point at = descent_thing_at(game, row, lane, game->ticks);
    events_add(events, (Event){DESCENT_EVENT_BURST, at, descent_cell(game, row, lane), game->blaster});
    descent_put(game, row, lane, DESCENT_EMPTY);
}

/* A walker that stood on it goes too. */
static void break_block(Descent *game, int32_t row, int lane, Events *events)
{
    events_add(events, (Event){DESCENT_EVENT_BROKE, descent_centre(row, lane), descent_cell(game, row, lane)});
    descent_put(game, row, lane, DESCENT_EMPTY);
    DescentCell above = descent_cell(game, row - 1, lane);
    if (above == DESCENT_SLIME || above == DESCENT_BEETLE)
        defeat(game, row - 1, lane, events);
}

static void blast_cell(Descent *game, int32_t row, int lane, Point centre, Fixed radius, Events *events)
{
    DescentCell cell = descent_cell(game, row, lane);
    Point at =
        descent_is_creature(cell) ? descent_thing_at(game, row, lane, game->ticks) : descent_centre(row, lane);
    if (!point_within(at, centre, radius))
        return;
    if (cell == DESCENT_TNT || cell == DESCENT_LIT_TNT) {
        descent_put(game, row, lane, DESCENT_PRIMED_TNT);
        descent_start_timer(game, row, lane, PRIMED_TICKS);
    } else if (cell == DESCENT_CRUMBLY || cell == DESCENT_SPIKES) {
        break_block(game, row, lane, events);
        descent_earn(game, game->blaster, DESCENT_PART_BLOCKS, at, events);
    } else if (descent_is_creature(cell)) {
        defeat(game, row, lane, events);
        descent_earn(game, game->blaster, DESCENT_PART_STOMPS, at, events);
    }
}

void descent_break_around(Descent *game, Point centre, Fixed radius, Events *events)
{
    for (int32_t row = fixed_floor(centre.y - radius); row <= fixed_floor(centre.y + radius); row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++)
            blast_cell(game, row, lane, centre, radius, events);
    }
}

static void explode(Descent *game, int32_t row, int lane, bool hurts, Events *events)
{
    Point centre = descent_centre(row, lane);
    Fixed radius = DESCENT_PX(game->level.blast);
    descent_put(game, row, lane, DESCENT_EMPTY);
    game->blast_tick = game->ticks;
    game->blast_at = centre;
    events_add(events, (Event){DESCENT_EVENT_BLAST, centre, hurts, game->blaster});
    for (int i = 0; hurts && i < game->miner_count; i++) {
        DescentBody *body = &game->miners[i].body;
        if (point_within((Point){body->at.x, body->at.y - DESCENT_HEIGHT / 2}, centre, radius * 2 / 3))
            descent_hurt(game, i, DESCENT_BY_BLAST, events);
    }
    descent_break_around(game, centre, radius, events);
}

/* Planks that touch are one plank. */
static void tip_plank(Descent *game, int32_t row, int lane)
{
    while (descent_cell(game, row, lane - 1) == DESCENT_PLANK)
        lane--;
    for (; descent_cell(game, row, lane) == DESCENT_PLANK; lane++)
        descent_start_timer(game, row, lane, ticks_from_seconds(game->level.flip_delay));
}

static void stand_on(Descent *game, int index, int32_t row, int lane, Events *events)
{
    DescentCell cell = descent_cell(game, row, lane);
    if (descent_row(game, row)->timers[lane] != 0)
        return;
    if (cell == DESCENT_CRUMBLY) {
        descent_start_timer(game, row, lane, ticks_from_seconds(game->level.crumble_time));
    } else if (cell == DESCENT_PLANK) {
        tip_plank(game, row, lane);
    } else if (cell == DESCENT_TNT) {
        game->blaster = index;
        descent_put(game, row, lane, DESCENT_LIT_TNT);
        descent_start_timer(game, row, lane, ticks_from_seconds(game->level.fuse_time));
        events_add(events, (Event){DESCENT_EVENT_LIT, descent_centre(row, lane), 0, index});
    }
}

static void smash(Descent *game, int index, int32_t row, int lane, Events *events)
{
    if (!descent_has_lane(descent_row(game, row)->brittle, lane))
        return; /* its neighbour's blast has taken it */
    if (descent_cell(game, row, lane) == DESCENT_CRUMBLY) {
        break_block(game, row, lane, events);
    } else {
        game->blaster = index;
        explode(game, row, lane, false, events);
    }
    descent_earn(game, index, DESCENT_PART_BLOCKS, descent_centre(row, lane), events);
}

void descent_tread(Descent *game, int index, DescentFooting footing, Events *events)
{
    for (uint32_t left = footing.smashed; left != 0; left &= left - 1)
        smash(game, index, footing.smashed_row, __builtin_ctz(left), events);
    if (footing.ground == DESCENT_EMPTY ||
        (descent_row(game, footing.row)->brittle == 0 && footing.ground != DESCENT_PLANK))
        return;
    for (int lane = 0; lane < DESCENT_LANES; lane++) {
        if (descent_has_lane(footing.lanes, lane))
            stand_on(game, index, footing.row, lane, events);
    }
}

static void time_out(Descent *game, int32_t row, int lane, Events *events)
{
    DescentCell cell = descent_cell(game, row, lane);
    if (cell == DESCENT_CRUMBLY) {
        break_block(game, row, lane, events);
    } else if (cell == DESCENT_PLANK) {
        descent_put(game, row, lane, DESCENT_FLIPPED_PLANK);
        descent_start_timer(game, row, lane, DOWNWARD_FLIP_TICKS);
        events_add(events, (Event){DESCENT_EVENT_FLIPPED, descent_centre(row, lane)});
    } else if (cell == DESCENT_FLIPPED_PLANK) {
        descent_put(game, row, lane, DESCENT_PLANK);
    } else {
        explode(game, row, lane, cell == DESCENT_LIT_TNT, events);
    }
}

void descent_run_timers(Descent *game, Events *events)
{
    for (int32_t row = game->first_row; game->timed_rows != 0 && row < game->end_row; row++) {
        int slot = (int)((uint32_t)row % DESCENT_KEPT_ROWS);
        if ((game->timed_rows >> slot & 1) == 0)
            continue;
        game->timed_rows &= ~(1U << slot);
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            uint16_t *timer = &game->rows[slot].timers[lane];
            if (*timer == 1)
                time_out(game, row, lane, events);
            else if (*timer > 1)
                descent_start_timer(game, row, lane, *timer - 1);
        }
    }
}
