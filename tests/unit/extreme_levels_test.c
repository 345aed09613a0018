/* No level that a pack may hold, and no input, may overflow, divide by zero or hang in any action game. The
 * sanitizers catch the first two. */
#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "games/registry.h"

enum { LEVELS = 240, TICKS = 1500 };

/* Levels 0 and 1 have every key at its lowest and its highest. The rest mix those with defaults and any value. */
static void draw_values(ParamTable table, void *values, Random *random, int index)
{
    for (int i = 0; i < table.count; i++) {
        const Param *param = &table.params[i];
        int32_t choices[] = {param->low, param->high, param->fallback,
                             random_between(random, param->low, param->high)};
        int32_t choice = index < 2 ? index : random_below(random, COUNT_OF(choices));
        *(int32_t *)((char *)values + param->offset) = choices[choice];
    }
}

/* From nearly empty to full, and of one kind of cell or of all. */
static void draw_grid(Grid *grid, const GridFormat *format, Random *random)
{
    int32_t fullness = random_between(random, 5, 140), only = random_below(random, 3 * format->legend_count);
    grid->row_count = random_between(random, 1, 40);
    for (GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        row->repeat = (uint8_t)random_between(random, 1, 3);
        row->clear = random_chance(random, 5);
        row->words = format->word_count > 0 ? 1U << random_below(random, format->word_count) : 0;
        for (int lane = 0; lane < format->lanes; lane++) {
            int32_t cell = only < format->legend_count ? only : random_below(random, format->legend_count);
            row->cells[lane] = random_chance(random, fullness) ? (uint8_t)cell : GRID_EMPTY;
        }
    }
}

static RunSetup draw_setup(const GameRules *rules, int index)
{
    Random random = random_keyed(1, 0, (uint32_t)index);
    Level level;
    level_reset(&level, rules, "extreme");
    draw_values(rules->level_params, level.values, &random, index);
    RunSetup setup = run_setup(rules, &level, random_next(&random));
    draw_values(rules->option_params, &setup.options, &random, index);
    if (rules->grid_format != NULL && index % 2 == 1) {
        draw_grid(&setup.grid, rules->grid_format, &random);
        setup.players = random_between(&random, 1, RUN_PLAYERS_MAX);
    }
    return setup;
}

static void check_status(const Run *run)
{
    assert_between(run->status.score, 0, SCORE_MAX);
    assert_true(!run_over(run) || run->status.ending != NULL);
    for (int i = 0; i < run->setup.rules->stat_count; i++)
        assert_between(run->status.stats[i], 0, run->setup.rules->stats[i].percent ? 100 : INT32_MAX);
}

static uint64_t play_at_random(const RunSetup *setup)
{
    static Run run;
    Random random = random_keyed(setup->seed, 0, 0);
    Input input = {0};
    run_start(&run, setup);
    while (!run_over(&run) && run.ticks < TICKS) {
        if (random_chance(&random, 10)) {
            input.buttons = (uint16_t)random_next(&random);
            input.aim = (int16_t)random_between(&random, INT16_MIN, INT16_MAX);
        }
        run_tick_all(&run, (Inputs){{input, {.buttons = input.buttons, .aim = (int16_t)~input.aim}}});
        check_status(&run);
    }
    return run_hash(&run);
}

TEST(any_input_on_any_level_gives_a_sound_result_and_the_same_one_twice)
{
    for (int game = 0; game < action_game_count(); game++) {
        for (int i = 0; i < LEVELS; i++) {
            RunSetup setup = draw_setup(action_game(game)->rules, i);
            uint64_t first = play_at_random(&setup);
            assert_int_equal(play_at_random(&setup), first);
        }
    }
}

TEST(bots_can_play_any_level)
{
    static BotDriver bot_driver;
    static Run run;
    for (int game = 0; game < action_game_count(); game++) {
        for (int i = 0; i < LEVELS; i++) {
            RunSetup setup = draw_setup(action_game(game)->rules, i);
            bot_driver_play(&bot_driver, (Skill)(SKILL_EXPERT - i % 3), &run, &setup, TICKS);
            check_status(&run);
        }
    }
}
