/* Alien Landing's rules from the top: the start, the order of a tick, and the result. */
#include "games/aliens/aids.h"
#include "games/aliens/bosses.h"
#include "games/aliens/bot.h"
#include "games/aliens/craft.h"
#include "games/aliens/drops.h"
#include "games/aliens/kills.h"
#include "games/aliens/launchers.h"
#include "games/aliens/legend.h"
#include "games/aliens/missiles.h"
#include "games/aliens/mother.h"
#include "games/aliens/outcome.h"
#include "games/aliens/people.h"
#include "games/aliens/review.h"
#include "games/aliens/stage.h"
#include "games/aliens/stage_bot.h"
#include "games/aliens/state_hash.h"
#include "games/aliens/ufos.h"

_Static_assert(sizeof(Aliens) <= GAME_STATE_MAX, "the state fits a GameState");
_Static_assert(sizeof(AliensLevel) <= LEVEL_PARAMS_MAX * sizeof(int32_t), "the keys fit a Level");

static const Stat stats[ALIENS_STAT_COUNT] = {
    [ALIENS_STAT_KILLS] = {"kills"},
    [ALIENS_STAT_ACCURACY] = {"accuracy", .percent = true},
    [ALIENS_STAT_LANDINGS] = {"landings", .fewer_is_better = true},
    [ALIENS_STAT_ENERGY] = {"energy"},
    [ALIENS_STAT_LOW_KILLS] = {"low_kills"},
    [ALIENS_STAT_PICKUPS] = {"pickups"},
    [ALIENS_STAT_SCORE] = {"score"},
    [ALIENS_STAT_PEOPLE] = {"people"},
    [ALIENS_STAT_RESCUES] = {"rescues"},
    [ALIENS_STAT_SQUADS] = {"squads"},
    [ALIENS_STAT_CHAIN] = {"chain"},
    [ALIENS_STAT_HAUL] = {"haul"},
    [ALIENS_STAT_BALLOONS] = {"balloons", .fewer_is_better = true},
    [ALIENS_STAT_CLEARED] = {"cleared", .percent = true},
    [ALIENS_STAT_HURTS] = {"hurts", .fewer_is_better = true},
};

static const char *const score_parts[ALIENS_PART_COUNT] = {
    [SCORE_PART_CHAIN] = "chain",      [ALIENS_PART_KILLS] = "kills",       [ALIENS_PART_SQUADS] = "squads",
    [ALIENS_PART_RESCUES] = "rescues", [ALIENS_PART_BOSS] = "boss",         [ALIENS_PART_PEOPLE] = "people",
    [ALIENS_PART_FINISH] = "finish",   [ALIENS_PART_TEAMWORK] = "teamwork",
};

static void start(void *state, const RunStart *run)
{
    Aliens *game = state;
    game->level = *(const AliensLevel *)run->level;
    game->seed = run->seed;
    game->chain = chain_start(game->level.chain_step, game->level.chain_limit);
    game->wind = game->wind_goal = FIXED_ONE;
    game->mother.ray_tick = game->mother.hit_tick = TICK_NEVER;
    game->is_stage = run->grid != NULL;
    if (game->is_stage)
        aliens_start_stage(game, run->grid);
    else
        game->ufo_end = ALIENS_UFOS_MAX;
    aliens_start_launchers(game, run->players);
    aliens_start_people(game);
}

static void move_boss_or_mother(Aliens *game, Events *events)
{
    if (game->is_stage)
        aliens_move_boss(game, events);
    else
        aliens_move_mother(game, events);
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    /* The tick stops at the step that ends the run, so that nothing is counted after it. */
    static void (*const steps[])(Aliens *, Events *) = {
        aliens_move_craft,   aliens_move_missiles, aliens_set_off_blasts, aliens_ram_launchers,
        move_boss_or_mother, aliens_move_drops,    aliens_move_people,
    };
    Aliens *game = state;
    game->ticks++;
    aliens_turn_wind(game);
    aliens_move_launchers(game, inputs, events);
    aliens_fire(game, inputs, events);
    if (game->is_stage)
        aliens_play_rows(game, grid, events);
    else
        aliens_send_ufos(game);
    for (int i = 0; i < COUNT_OF(steps) && !aliens_is_over(game); i++)
        steps[i](game, events);
    if (aliens_ending(game).outcome == OUTCOME_WON)
        aliens_pay_for_win(game);
}

static Status status(const void *state)
{
    const Aliens *game = state;
    AliensEnding ending = aliens_ending(game);
    return (Status){
        .outcome = ending.outcome,
        .ending = ending.name,
        .score = game->score.total,
        .stats =
            {
                [ALIENS_STAT_KILLS] = game->kills,
                [ALIENS_STAT_ACCURACY] = int_percent(game->hits, game->shots),
                [ALIENS_STAT_LANDINGS] = game->landings,
                [ALIENS_STAT_ENERGY] = game->energy,
                [ALIENS_STAT_LOW_KILLS] = game->low_kills,
                [ALIENS_STAT_PICKUPS] = game->pickups,
                [ALIENS_STAT_SCORE] = game->score.total,
                [ALIENS_STAT_PEOPLE] = game->people_left,
                [ALIENS_STAT_RESCUES] = game->rescues,
                [ALIENS_STAT_SQUADS] = game->squads,
                [ALIENS_STAT_CHAIN] = game->chain.best,
                [ALIENS_STAT_HAUL] = game->best_haul,
                [ALIENS_STAT_BALLOONS] = game->balloons,
                [ALIENS_STAT_CLEARED] = aliens_cleared_percent(game),
                [ALIENS_STAT_HURTS] = game->hurts,
            },
        .partners = game->player_count - 1,
        .breakdown = game->score,
        .saying = grid_cursor_saying(&game->cursor, game->ticks),
        .row = game->cursor.row,
    };
}

static Input bot(const void *seen, Bot *self)
{
    const Aliens *game = seen;
    return game->is_stage || game->level.magazine > 0 ? aliens_stage_bot(game, self) : aliens_bot(seen, self);
}

const GameRules aliens_rules = {
    .id = "aliens",
    .width = ALIENS_WIDTH,
    .height = ALIENS_HEIGHT,
    .state_size = sizeof(Aliens),
    .level_params = {aliens_level_params, ALIENS_LEVEL_KEY_COUNT},
    .stats = stats,
    .stat_count = ALIENS_STAT_COUNT,
    .newer_param_count = ALIENS_NEWER_KEY_COUNT,
    .newer_stat_count = ALIENS_STAT_COUNT - ALIENS_STAT_PEOPLE,
    .grid_format = &aliens_grid_format,
    .aids = &aliens_aid_rules,
    .score_parts = score_parts,
    .score_part_count = COUNT_OF(score_parts),
    .button_count = 1,
    .aim_low = -ALIENS_WIDTH / 2,
    .aim_high = ALIENS_WIDTH / 2,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = aliens_hash,
    .bot = bot,
    .review = aliens_review,
};
