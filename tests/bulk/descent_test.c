/* What must hold of Downward's stages: properties on random grids at the ends of every key's range, and the ways
 * down the Adventure's. DESCENT_GRIDS=20000 tries more grids. */
#include "support/test.h"

#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "games/downward/descent/body.h"
#include "games/downward/descent/route.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/things.h"
#include "support/play.h"

enum { GRIDS = 500, GRID_ROWS = 70, SEEDS = 7, LONGEST_TICKS = 10 * 60 * SECOND, ROWS_MAX = 1 << 15 };

static Run run;
static RunSetup setup;
static BotDriver bot_driver;
static const Descent *const game = (const Descent *)&run.state;

#define demand(holds) ((holds) ? (void)0 : (fail_test("grid %u, tick %d: not %s", setup.seed, run.ticks, #holds)))

/* Any cells, sparse or packed, and each key at its default or at an end of its range. */
static void paint_at_random(uint32_t seed)
{
    Random random = random_keyed(seed, 0, 0);
    int32_t density = (int32_t[]){6, 15, 35, 90}[seed % 4];
    setup = play_setup(&downward_rules, "[grid test]\n.", seed);
    setup.players = seed % 3 == 0 ? 2 : 1;
    setup.grid.row_count = GRID_ROWS;
    for (GridRow *row = setup.grid.rows; row < setup.grid.rows + GRID_ROWS; row++) {
        *row = (GridRow){.repeat = 1, .words = (uint32_t)random_below(&random, 12) * 3 / 10};
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            if (random_chance(&random, density))
                row->cells[lane] =
                    random_chance(&random, 25) ? DESCENT_GROUND : (uint8_t)random_below(&random, DESCENT_MOLE);
        }
    }
    if (seed % 5 == 0)
        setup.grid.rows[random_below(&random, GRID_ROWS)].cells[0] = (uint8_t)(DESCENT_MOLE + seed / 15 % 3);
    const ParamTable keys = downward_rules.level_params;
    for (const Param *key = keys.params; key < keys.params + keys.count; key++)
        param_set(key, setup.level.values,
                  (int32_t[]){key->low, key->high, key->fallback}[random_below(&random, 3)]);
}

/* No tick's move is long enough to jump a block or a creature, so it is enough that none ends inside one. */
static void check_nothing_is_passed_through(const DescentBody *before, const DescentBody *body)
{
    const Fixed inside = DESCENT_PX(21) * game->level.reach / 100;
    demand(int_abs(body->at.y - before->at.y) < DESCENT_HEIGHT &&
           int_abs(body->at.x - before->at.x) < 2 * FIXED_ONE);
    for (int32_t row = fixed_floor(body->at.y - DESCENT_HEIGHT); row <= fixed_floor(body->at.y - 1); row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            DescentCell cell = descent_cell(game, row, lane);
            if (descent_has_lane(descent_row(game, row)->solid, lane) && cell != DESCENT_PLANK)
                demand(!descent_has_lane(descent_lanes_near(body->at.x, DESCENT_HALF_WIDTH), lane));
            Point chest = {body->at.x, body->at.y - DESCENT_HEIGHT / 2};
            if (descent_is_creature(cell) && (cell != DESCENT_BEETLE || (body->fall > 0 && before->fall > 0)))
                demand(!point_within(chest, descent_thing_at(game, row, lane, game->ticks), inside));
        }
    }
}

/* Even with no grace, a miner who keeps still is safe for a while from all but the ceiling, a boss and the wind. */
static void check_it_is_set_down_safely(void)
{
    static Run later;
    later = run;
    Descent *copy = (Descent *)&later.state;
    const DescentBody *body = &copy->miners[0].body;
    bool is_on_ground = descent_cell(copy, fixed_floor(body->at.y), fixed_floor(body->at.x)) != DESCENT_EMPTY;
    demand(body->at.y - copy->ceiling_y > fixed_from_int(3));
    copy->miners[0].safe_tick = 0;
    copy->physics.wind = 0;
    for (int i = 0; i < (is_on_ground ? SECOND : SECOND / 3) && copy->hits == game->hits; i++)
        run_tick(&later, (Input){0});
    demand(copy->hits == game->hits || copy->last_harm == DESCENT_BY_CEILING || boss_is_present(&copy->fight.boss));
}

typedef struct {
    int wounds, set_downs, wins;
} Counts;

static void check_events(const int32_t *shown_ticks, bool dives, Counts *counts)
{
    for (const Event *event = run.events.items; event < run.events.items + run.events.count; event++) {
        bool is_from_a_row = event->value != DESCENT_BY_CEILING && event->value != DESCENT_BY_BOSS;
        if (event->type == DESCENT_EVENT_HURT && is_from_a_row && !dives) {
            demand(game->ticks - shown_ticks[fixed_floor(event->at.y)] >= SECOND / 2);
            counts->wounds++;
        }
        if (event->type == DESCENT_EVENT_SET_DOWN && game->miner_count == 1) {
            check_it_is_set_down_safely();
            counts->set_downs++;
        }
    }
}

static void play_at_random(uint32_t seed, Counts *counts)
{
    static int32_t shown_ticks[ROWS_MAX]; /* when the top of each row came into the field */
    Random random = random_keyed(seed, 1, 0);
    bool dives = seed / 4 % 2 == 0;
    int32_t unseen_row = 0;
    Inputs inputs = {0};
    for (run_start(&run, &setup); !run_over(&run);) {
        for (; fixed_from_int(unseen_row - DESCENT_VIEW_ROWS) < game->view_y; unseen_row++)
            shown_ticks[unseen_row] = run.ticks > 0 ? run.ticks : TICK_NEVER;
        shown_ticks[unseen_row] = INT32_MAX;
        if (random_chance(&random, 10))
            inputs.of[random_below(&random, setup.players)].buttons =
                (uint16_t)(random_next(&random) % (dives ? 8 : 4));
        const DescentMiner before[] = {game->miners[0], game->miners[1]};
        run_tick_all(&run, inputs);
        for (int i = 0; i < game->miner_count; i++) {
            if (before[i].fate == DESCENT_ACTIVE && game->miners[i].fate == DESCENT_ACTIVE)
                check_nothing_is_passed_through(&before[i].body, &game->miners[i].body);
        }
        check_events(shown_ticks, dives, counts);
        demand(run.ticks < LONGEST_TICKS);
    }
    counts->wins += run.status.outcome == OUTCOME_WON;
}

TEST(on_any_grid_nothing_is_passed_through_or_hurts_unseen_and_a_miner_is_never_stuck_or_set_into_harm)
{
    const char *asked = getenv("DESCENT_GRIDS");
    Counts counts = {0};
    for (long seed = 1; seed <= (asked != NULL ? strtol(asked, NULL, 10) : GRIDS); seed++) {
        paint_at_random((uint32_t)seed);
        play_at_random((uint32_t)seed, &counts);
        if (seed % 7 == 0) {
            bot_driver_play(&bot_driver, SKILL_AVERAGE, &run, &setup, LONGEST_TICKS);
            demand(run_over(&run));
        }
    }
    assert_true(counts.wounds > GRIDS / 4 && counts.set_downs > GRIDS / 4 && counts.wins > GRIDS / 20);
}

/* ---- The Adventure ---- */

static const Pack *adventure(void)
{
    static Pack pack;
    if (pack.level_count == 0)
        assert_true(pack_read_adventure(&pack, "downward", &(Error){""}));
    return &pack;
}

/* The search doesn't fight, so a boss is beaten by trying the expert's seeds. */
TEST(every_stage_has_a_way_down_without_damage)
{
    static DescentRoute route;
    for (const Level *level = adventure()->levels; level < adventure()->levels + adventure()->level_count;
         level++) {
        setup = run_setup(&downward_rules, level, 1);
        descent_find_route((const DownwardLevel *)level->values, level->grid, setup.seed, &route);
        assert_true(route.is_found);
        run_start(&run, &setup);
        for (int step = 0; step < route.step_count; step++)
            play_ticks(&run, (Input){route.buttons[step]}, DESCENT_ROUTE_STEP_TICKS);
        for (; level->boss && setup.seed < 30 && (run.status.outcome != OUTCOME_WON || game->hits > 0);
             setup.seed++)
            bot_driver_play(&bot_driver, SKILL_EXPERT, &run, &setup, LONGEST_TICKS);
        assert_true(run.status.outcome == OUTCOME_WON && game->hits == 0);
    }
}

typedef struct {
    int32_t score, ticks; /* medians; the second is of wins, and 0 if there are none */
} Medians;

static Medians play_seeds(const Level *level, Skill skill, int players, bool partner_is_idle, int seeds)
{
    int32_t scores[4 * SEEDS], ticks[4 * SEEDS], wins = 0;
    for (int i = 0; i < seeds; i++) {
        setup = run_setup(&downward_rules, level, (uint32_t)i + 1);
        setup.players = players;
        bot_driver_start(&bot_driver, skill, setup.seed);
        for (run_start(&run, &setup); !run_over(&run);) {
            Inputs inputs = bot_driver_inputs(&bot_driver, &run);
            inputs.of[1].buttons *= !partner_is_idle;
            run_tick_all(&run, inputs);
        }
        scores[i] = run.status.score;
        if (run.status.outcome == OUTCOME_WON)
            ticks[wins++] = run.ticks;
    }
    return (Medians){median(scores, seeds), median(ticks, wins)};
}

TEST(on_every_stage_the_expert_arrives_a_fifth_sooner_than_the_novice)
{
    for (const Level *level = adventure()->levels; level < adventure()->levels + adventure()->level_count;
         level++) {
        int32_t expert = play_seeds(level, SKILL_EXPERT, 1, false, SEEDS).ticks;
        int32_t novice = play_seeds(level, SKILL_NOVICE, 1, false, 4 * SEEDS).ticks;
        if (expert == 0 || expert * 5 > novice * 4)
            fail_test("%s: the expert takes %d ticks, and the novice %d", level->id, expert, novice);
    }
}

TEST(two_experts_score_clearly_more_than_one_beside_an_idle_partner)
{
    for (int i = 0; i < adventure()->level_count; i += 7) {
        const Level *level = &adventure()->levels[i];
        assert_true(play_seeds(level, SKILL_EXPERT, 2, false, SEEDS).score >
                    play_seeds(level, SKILL_EXPERT, 2, true, SEEDS).score * 5 / 4);
    }
}
