#include "games/catcher/concert/course.h"

#include "games/catcher/bars.h"
#include "games/catcher/concert/fight.h"
#include "games/catcher/concert/judge.h"
#include "games/catcher/concert/plan.h"
#include "games/catcher/concert/scoring.h"

/* After the last row: time for a bouncer's second landing, the latest press, and its shot at a boss. */
enum { ENDING_EIGHTHS = 6 };

static void show_saying(Concert *game)
{
    int32_t shown_tick = game->ticks + ticks_from_seconds(game->level.flight);
    for (int32_t i = game->eighth; i < game->planned; i++) {
        const ConcertEighth *eighth = concert_eighth(game, i);
        if (eighth->tick > shown_tick)
            return;
        if (eighth->saying > game->saying) {
            game->saying = eighth->saying;
            game->saying_tick = game->ticks;
        }
    }
}

void concert_start(Concert *game, const RunStart *run)
{
    game->is_concert = true;
    game->level = *(const CatcherLevel *)run->level;
    game->seed = run->seed;
    game->players = run->players;
    game->lives = game->level.lives;
    game->chain = chain_start(game->level.chain_step, game->level.chain_limit);
    game->fever_end = game->fever_tick = TICK_NEVER;
    for (int side = 0; side < CATCHER_SIDES; side++) {
        CatcherColour colour = (CatcherColour)(side == 0 ? game->level.left : game->level.right);
        game->bars[side] = catcher_new_bar(colour);
        game->hands[side] =
            (ConcertHand){.stray_tick = TICK_NEVER, .graded_tick = TICK_NEVER, .planned_colour = colour};
    }
    concert_start_fight(game, run->grid);
    concert_start_plan(game, run->grid);
}

static void sound_next_eighth(Concert *game, Events *events)
{
    const ConcertEighth *last = concert_eighth(game, game->eighth), *eighth = concert_eighth(game, ++game->eighth);
    for (int side = 0; side < CATCHER_SIDES; side++) {
        if (eighth->colours[side] == game->bars[side].colour)
            continue;
        game->bars[side].colour = (CatcherColour)eighth->colours[side];
        game->bars[side].changed_tick = game->ticks;
        concert_report(events, CONCERT_EVENT_CHANGED, side, 0);
    }
    if (eighth->length_ticks != last->length_ticks)
        concert_report(events, CONCERT_EVENT_TEMPO, 0, int_sign(last->length_ticks - eighth->length_ticks));
    concert_cue_boss(game, eighth, events);
}

/* Alone, a player has a button for each bar. In a pair, either of a player's buttons arms their own. */
static void take_inputs(Concert *game, Inputs inputs, Events *events)
{
    bool is_pair = game->players > 1;
    for (int side = 0; side < CATCHER_SIDES; side++) {
        Input input = inputs.of[is_pair ? side : 0];
        game->hands[side].lag_ticks = int_clamp(input.aim, -CONCERT_LAG_MAX, CONCERT_LAG_MAX);
        int buttons = is_pair ? CATCHER_LEFT | CATCHER_RIGHT : CATCHER_LEFT << side;
        concert_judge(game, side, (input.buttons & buttons) != 0, events);
    }
}

static bool is_won(const Concert *game)
{
    return game->lives > 0 && (game->fight.boss.beat == BOSS_ABSENT || concert_boss_is_beaten(game));
}

void concert_tick(Concert *game, const Grid *grid, Inputs inputs, Events *events)
{
    game->ticks++;
    concert_plan(game, grid);
    if (game->eighth + 1 < game->planned && concert_eighth(game, game->eighth + 1)->tick <= game->ticks)
        sound_next_eighth(game, events);
    show_saying(game);
    if (game->aids.frenzied)
        concert_keep_fever(game, 1, 0, events);
    take_inputs(game, inputs, events);
    concert_tick_fight(game, events);
    concert_sweep_balls(game);
    game->is_over = game->lives == 0 || game->eighth >= game->song_eighths + ENDING_EIGHTHS;
    if (game->is_over && is_won(game))
        concert_score_finish(game);
}

static const char *ending(const Concert *game)
{
    if (game->lives == 0)
        return game->lost_to_wrong ? "wrong" : "missed";
    if (game->fight.boss.beat == BOSS_ABSENT)
        return "encore";
    return is_won(game) ? "boss" : "outplayed";
}

Status concert_status(const Concert *game)
{
    int32_t mistakes = game->misses + game->wrong;
    Status status = {
        .score = game->score.total,
        .stats =
            {
                [CATCHER_STAT_CAUGHT] = game->caught,
                [CATCHER_STAT_STREAK] = game->best_streak,
                [CATCHER_STAT_ACCURACY] = int_percent(game->caught, game->caught + mistakes),
                [CATCHER_STAT_LIVES] = game->lives,
                [CATCHER_STAT_SCORE] = game->score.total,
                [CATCHER_STAT_MISSES] = game->misses,
                [CATCHER_STAT_WRONG] = game->wrong,
                [CATCHER_STAT_MISTAKES] = mistakes,
                [CATCHER_STAT_EXTRAS] = game->extras,
                [CATCHER_STAT_PERFECT] = int_percent(game->perfects, game->caught + game->misses),
                [CATCHER_STAT_CHAIN] = game->chain.best,
                [CATCHER_STAT_FEVERS] = game->fevers,
                [CATCHER_STAT_COMETS] = game->comets,
                [CATCHER_STAT_BOUNCES] = game->bounces,
                [CATCHER_STAT_CRACKED] = game->cracked,
            },
        .partners = game->players - 1,
        .breakdown = game->score,
        .saying = game->ticks - game->saying_tick < GRID_SAYING_TICKS ? game->saying : 0,
        .row = concert_eighth(game, game->eighth)->row,
    };
    if (game->is_over) {
        status.outcome = is_won(game) ? OUTCOME_WON : OUTCOME_LOST;
        status.ending = ending(game);
    }
    return status;
}

static void hash_song(const Concert *game, Hash *hash)
{
    const TuneReader *reader = &game->reader;
    grid_cursor_hash(&reader->cursor, hash);
    HASH_FIELDS(hash, reader->eighth, reader->rested, reader->chord, reader->has_chords, reader->tempo,
                reader->path, game->planned, game->planned_tick, game->eighth, game->saying, game->saying_tick);
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++)
        HASH_FIELDS(hash, ball->serial, ball->eighth, ball->launch_tick, ball->arrival_tick, ball->tail_eighths,
                    ball->end_tick, ball->fate_tick, ball->cell, ball->side, ball->path, ball->colour,
                    ball->first_colour, ball->fate, ball->grade, ball->note, ball->hops);
}

void concert_hash(const Concert *game, Hash *hash)
{
    HASH_FIELDS(hash, game->seed, game->serial, game->players, game->ticks, game->lives, game->healing,
                game->fever_charge, game->fever_end, game->in_groove, game->lost_to_wrong, game->is_over,
                game->caught, game->perfects, game->misses, game->wrong, game->extras, game->streak,
                game->best_streak, game->fevers, game->comets, game->bounces, game->cracked);
    for (int side = 0; side < CATCHER_SIDES; side++) {
        const CatcherBar *bar = &game->bars[side];
        const ConcertHand *hand = &game->hands[side];
        HASH_FIELDS(hash, bar->colour, bar->armed, bar->armed_tick, hand->lag_ticks, hand->stray_tick, hand->spent,
                    hand->planned_colour, hand->hops_due);
    }
    for (int i = 0; i < COUNT_OF(game->timings); i++)
        hash_add(hash, game->timings[i]);
    hash_song(game, hash);
    score_hash(&game->score, hash);
    chain_hash(&game->chain, hash);
    concert_hash_fight(&game->fight, hash);
}
