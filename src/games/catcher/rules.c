/* Catcher's rules from the top: the start, the order of a tick, the result and the hash. A level with a grid is a
 * concert, and goes to concert/course.h for all four. */
#include "games/catcher/balls.h"
#include "games/catcher/bars.h"
#include "games/catcher/bot.h"
#include "games/catcher/concert/aids.h"
#include "games/catcher/concert/bot.h"
#include "games/catcher/concert/course.h"
#include "games/catcher/judge.h"
#include "games/catcher/mega.h"
#include "games/catcher/params.h"
#include "games/catcher/review.h"
#include "games/catcher/schedule.h"

typedef union {
    Catcher generated;
    Concert concert;
} EitherState;

_Static_assert(sizeof(EitherState) <= GAME_STATE_MAX, "the state fits a GameState");
_Static_assert(sizeof(CatcherLevel) <= LEVEL_PARAMS_MAX * sizeof(int32_t), "the keys fit a Level");

static const Stat stats[CATCHER_STAT_COUNT] = {
    [CATCHER_STAT_CAUGHT] = {"caught"},
    [CATCHER_STAT_STREAK] = {"streak"},
    [CATCHER_STAT_ACCURACY] = {"accuracy", .percent = true},
    [CATCHER_STAT_LIVES] = {"lives"},
    [CATCHER_STAT_SCORE] = {"score"},
    [CATCHER_STAT_MISSES] = {"misses", .fewer_is_better = true},
    [CATCHER_STAT_WRONG] = {"wrong", .fewer_is_better = true},
    [CATCHER_STAT_MISTAKES] = {"mistakes", .fewer_is_better = true},
    [CATCHER_STAT_EXTRAS] = {"extras"},
    [CATCHER_STAT_PERFECT] = {"perfect", .percent = true},
    [CATCHER_STAT_CHAIN] = {"chain"},
    [CATCHER_STAT_FEVERS] = {"fevers"},
    [CATCHER_STAT_COMETS] = {"comets"},
    [CATCHER_STAT_BOUNCES] = {"bounces"},
    [CATCHER_STAT_CRACKED] = {"cracked"},
};

static const char *const score_parts[CONCERT_POINTS_COUNT] = {
    [SCORE_PART_CHAIN] = "chain",       [CONCERT_POINTS_NOTES] = "notes", [CONCERT_POINTS_TIMING] = "timing",
    [CONCERT_POINTS_TRICKS] = "tricks", [CONCERT_POINTS_FEVER] = "fever", [CONCERT_POINTS_BOSS] = "boss",
    [CONCERT_POINTS_FINISH] = "finish",
};

static void start(void *state, const RunStart *run)
{
    if (run->grid != NULL) {
        concert_start(state, run);
        return;
    }
    Catcher *game = state;
    game->level = *(const CatcherLevel *)run->level;
    game->seed = run->seed;
    game->lives = game->level.lives;
    catcher_start_bars(game);
    catcher_start_lanes(game);
    catcher_start_mega(game);
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    if (is_concert(state)) {
        concert_tick(state, grid, inputs, events);
        return;
    }
    Input input = inputs.of[0];
    Catcher *game = state;
    game->ticks++;
    catcher_arm_bars(game, input, events);
    catcher_recolour_bars(game, events);
    catcher_plan_balls(game);
    catcher_launch_balls(game, events);
    catcher_move_balls(game, events);
    catcher_move_mega(game, events);
    catcher_judge_arrivals(game, events);
}

static Status status(const void *state)
{
    if (is_concert(state))
        return concert_status(state);
    const Catcher *game = state;
    int32_t mistakes = game->misses + game->wrong;
    Status result = {
        .score = game->score,
        .stats =
            {
                [CATCHER_STAT_CAUGHT] = game->caught,
                [CATCHER_STAT_STREAK] = game->best_streak,
                [CATCHER_STAT_ACCURACY] = int_percent(game->caught, game->caught + mistakes),
                [CATCHER_STAT_LIVES] = game->lives,
                [CATCHER_STAT_SCORE] = game->score,
                [CATCHER_STAT_MISSES] = game->misses,
                [CATCHER_STAT_WRONG] = game->wrong,
                [CATCHER_STAT_MISTAKES] = mistakes,
                [CATCHER_STAT_EXTRAS] = game->extras,
            },
    };
    if (game->lives == 0) {
        result.outcome = OUTCOME_LOST;
        result.ending = game->hurt_by == CATCHER_WRONG ? "wrong" : "missed";
    } else if (game->level.goal > 0 && game->caught >= game->level.goal) {
        result.outcome = OUTCOME_WON;
        result.ending = "cleared";
    }
    return result;
}

static void hash_flight(const CatcherFlight *flight, Hash *hash)
{
    HASH_FIELDS(hash, flight->side, flight->index, flight->from.x, flight->from.y, flight->to.x, flight->to.y,
                flight->launch_tick, flight->arrival_tick);
}

static void hash_balls(const Catcher *game, Hash *hash)
{
    for (int i = 0; i < game->plan_count; i++)
        hash_flight(&game->plans[i], hash);
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        const CatcherBall *ball = &game->balls[i];
        if (ball->serial == 0)
            continue;
        hash_flight(&ball->flight, hash);
        HASH_FIELDS(hash, i, ball->serial, ball->at.x, ball->at.y, ball->fate, ball->colour, ball->next_colour,
                    ball->shift_tick, ball->changed_tick, ball->painted, ball->extra_life);
    }
}

static void hash_side(const CatcherBar *bar, const CatcherLane *lane, Hash *hash)
{
    HASH_FIELDS(hash, bar->colour, bar->next_colour, bar->change.index, bar->change.tick, bar->swapping,
                bar->swapped, bar->armed, bar->armed_tick, bar->released_tick, bar->caught_tick, bar->changed_tick,
                bar->missed_tick, bar->wrong_tick);
    HASH_FIELDS(hash, lane->balls, lane->groups, lane->volley_left, lane->from.x, lane->from.y, lane->flight_ticks,
                lane->arrival_tick, lane->change.index, lane->change.tick);
}

static void hash_state(const void *state, Hash *hash)
{
    if (is_concert(state)) {
        concert_hash(state, hash);
        return;
    }
    const Catcher *game = state;
    const CatcherMega *mega = &game->mega;
    HASH_FIELDS(hash, game->seed, game->ticks, game->serial, game->plan_count, game->lives, game->hurt_by,
                game->score, game->caught, game->misses, game->wrong, game->extras, game->streak,
                game->best_streak);
    HASH_FIELDS(hash, mega->present, mega->at.x, mega->at.y, mega->velocity.x, mega->velocity.y, mega->colour,
                mega->came_tick, mega->leave_tick, mega->bounced_tick, mega->next_tick, mega->visits,
                mega->bounces);
    for (int i = 0; i < CATCHER_COLOURS; i++)
        hash_add(hash, game->palette[i]);
    for (int side = 0; side < CATCHER_SIDES; side++)
        hash_side(&game->bars[side], &game->lanes[side], hash);
    hash_balls(game, hash);
}

static Input bot_input(const void *seen, Bot *bot)
{
    return is_concert(seen) ? concert_bot(seen, bot) : catcher_bot(seen, bot);
}

const GameRules catcher_rules = {
    .id = "catcher",
    .width = CATCHER_WIDTH,
    .height = CATCHER_HEIGHT,
    .state_size = sizeof(EitherState),
    .level_params = {catcher_level_params, CATCHER_LEVEL_KEY_COUNT},
    .stats = stats,
    .stat_count = CATCHER_STAT_COUNT,
    .newer_param_count = CATCHER_STAGE_KEY_COUNT,
    .newer_stat_count = CATCHER_STAT_COUNT - CATCHER_STAT_PERFECT,
    .grid_format = &concert_grid_format,
    .aids = &concert_aid_rules,
    .score_parts = score_parts,
    .score_part_count = CONCERT_POINTS_COUNT,
    .button_count = CATCHER_SIDES,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash_state,
    .bot = bot_input,
    .review = catcher_review,
    .review_stage = catcher_review_stage,
};
