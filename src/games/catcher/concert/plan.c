#include "games/catcher/concert/plan.h"

#include "base/random.h"

enum { STREAM_COLOUR, SLOWEST_PERCENT = 160 };

/* How long a ball flies on a path. */
static int32_t ticks_in_flight(const CatcherLevel *level, TunePath path)
{
    static const int32_t percents[TUNE_PATH_COUNT] = {
        [TUNE_ARC] = 100,    [TUNE_RAIN] = 120,   [TUNE_FOUNTAIN] = 140,
        [TUNE_SPIRAL] = 140, [TUNE_VEILED] = 100, [TUNE_ORBIT] = SLOWEST_PERCENT};
    return ticks_from_seconds(level->flight) * percents[path] / 100;
}

/* A symbol that neither bar has, or with only two in play the other bar's. */
static CatcherColour foreign_colour(const Concert *game, int side)
{
    CatcherColour own = game->hands[side].planned_colour, other = game->hands[1 - side].planned_colour;
    if (game->level.colours == 2 && other != own)
        return other;
    Random random = random_keyed(game->seed, STREAM_COLOUR + (uint32_t)side, (uint32_t)game->planned);
    int colour = (int)own;
    for (int steps = random_below(&random, game->level.colours - 2); steps >= 0;) {
        colour = (colour + 1) % CATCHER_COLOURS;
        steps -= colour != (int)own && colour != (int)other;
    }
    return (CatcherColour)colour;
}

static CatcherColour next_free_colour(const Concert *game, int side)
{
    int colour = ((int)game->hands[side].planned_colour + 1) % CATCHER_COLOURS;
    return (CatcherColour)((colour + (colour == (int)game->hands[1 - side].planned_colour)) % CATCHER_COLOURS);
}

static void plan_bars_and_boss(Concert *game, const GridRow *row, ConcertEighth *eighth)
{
    ConcertHand *hands = game->hands;
    if (row->cells[0] == CONCERT_SWAP || row->cells[1] == CONCERT_SWAP) {
        CatcherColour left = hands[0].planned_colour;
        hands[0].planned_colour = hands[1].planned_colour;
        hands[1].planned_colour = left;
    }
    for (int side = 0; side < CATCHER_SIDES; side++) {
        if (row->cells[side] == CONCERT_CHANGE)
            hands[side].planned_colour = next_free_colour(game, side);
        if (row->cells[side] >= CONCERT_OWL)
            eighth->boss_cell = row->cells[side];
    }
    int word = concert_row_word(row, CONCERT_BOSS_WORDS, CONCERT_BOSS_WORD_COUNT, -1);
    eighth->boss_beat = word >= 0 ? (uint8_t)(BOSS_TELLING + word) : 0;
}

/* Returns whether there was a plain ball or a comet right above the tail, to lengthen. */
static bool lengthen_comet(Concert *game, int side)
{
    for (int i = game->ball_count - 1; i >= 0; i--) {
        ConcertBall *ball = &game->balls[i];
        if (ball->side != side)
            continue;
        if (!concert_is_wanted(ball->cell) || ball->cell == CONCERT_BOUNCER || ball->cell == CONCERT_CRACKED ||
            ball->cell == CONCERT_LIFE || ball->eighth + ball->tail_eighths + 1 != game->planned)
            return false;
        ball->tail_eighths++;
        ball->end_tick = game->planned_tick;
        return true;
    }
    return false;
}

static void add_ball(Concert *game, const TuneStep *step, int side, ConcertCell cell, bool hops)
{
    CatcherColour own = game->hands[side].planned_colour;
    CatcherColour foreign =
        concert_is_trap((int)cell) || cell == CONCERT_SHIFTER ? foreign_colour(game, side) : own;
    int32_t launch_tick = hops ? concert_eighth(game, game->planned - CONCERT_HOP_EIGHTHS)->tick
                               : game->planned_tick - ticks_in_flight(&game->level, step->path);
    game->balls[game->ball_count++] = (ConcertBall){
        .serial = ++game->serial,
        .eighth = game->planned,
        .launch_tick = launch_tick,
        .arrival_tick = game->planned_tick,
        .end_tick = game->planned_tick,
        .fate_tick = TICK_NEVER,
        .cell = (uint8_t)cell,
        .side = (uint8_t)side,
        .path = (uint8_t)step->path,
        .colour = (uint8_t)(cell == CONCERT_SHIFTER ? own : foreign),
        .first_colour = (uint8_t)(cell == CONCERT_FAKE ? own : foreign),
        .note = (uint8_t)step->notes[side],
        .hops = hops,
    };
}

static void plan_side(Concert *game, const TuneStep *step, int side)
{
    int cell = step->row != NULL ? step->row->cells[side] : GRID_EMPTY;
    bool hops = (game->hands[side].hops_due & 1) != 0;
    if (cell == CONCERT_TAIL && lengthen_comet(game, side))
        return;
    if (cell == CONCERT_TAIL || (hops && cell == GRID_EMPTY))
        cell = CONCERT_BALL;
    if (cell == GRID_EMPTY || cell > CONCERT_BOMB)
        return;
    add_ball(game, step, side, (ConcertCell)cell, hops && cell <= CONCERT_CRACKED);
    if (cell == CONCERT_BOUNCER)
        game->hands[1 - side].hops_due |= 1U << CONCERT_HOP_EIGHTHS;
}

static void plan_eighth(Concert *game, const TuneStep *step, int32_t row)
{
    ConcertEighth eighth = {.tick = game->planned_tick,
                            .row = (int16_t)row,
                            .length_ticks = (uint8_t)step->length_ticks,
                            .chord = (uint8_t)step->chord,
                            .path = (uint8_t)step->path,
                            .begins_verse = step->begins_rest};
    if (step->row != NULL) {
        plan_bars_and_boss(game, step->row, &eighth);
        eighth.saying = step->is_first ? step->row->saying : 0;
    }
    for (int side = 0; side < CATCHER_SIDES; side++) {
        eighth.colours[side] = (uint8_t)game->hands[side].planned_colour;
        plan_side(game, step, side);
    }
    for (int side = 0; side < CATCHER_SIDES; side++)
        game->hands[side].hops_due >>= 1;
    game->eighths[concert_eighth_slot(game->planned++)] = eighth;
    game->planned_tick += step->length_ticks;
}

/* The longest `flight` and the shortest eighth keep the balls and the eighths within their pools. */
void concert_plan(Concert *game, const Grid *grid)
{
    int32_t ahead_ticks =
        ticks_from_seconds(game->level.flight) * SLOWEST_PERCENT / 100 + tune_eighth_ticks(TUNE_90);
    while (game->planned_tick <= game->ticks + ahead_ticks &&
           game->ball_count + CATCHER_SIDES <= CONCERT_BALLS_MAX) {
        TuneStep step = tune_next(&game->reader, grid);
        GridRow mirrored;
        if (game->level.mirror && step.row != NULL) {
            TuneNote left = step.notes[0];
            step.notes[0] = step.notes[1];
            step.notes[1] = left;
            mirrored = grid_row_mirrored(step.row, CATCHER_SIDES);
            step.row = &mirrored;
        }
        plan_eighth(game, &step, game->reader.cursor.row);
    }
}

void concert_start_plan(Concert *game, const Grid *grid)
{
    game->reader = tune_start(&game->level, grid);
    game->song_eighths = tune_length(&game->level, grid);
    const TuneStep count_in = {.length_ticks = tune_eighth_ticks(game->reader.tempo),
                               .chord = game->reader.chord,
                               .path = game->reader.path};
    int32_t flight_ticks = ticks_in_flight(&game->level, count_in.path);
    game->planned = game->eighth = -((flight_ticks + count_in.length_ticks - 1) / count_in.length_ticks);
    while (game->planned < 0)
        plan_eighth(game, &count_in, 0);
    concert_plan(game, grid);
}
