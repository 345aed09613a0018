/* What the built-in levels promise, and what the bot may know. bulk/curve_test.c has how hard they are. */
#include "arena.h"

#include "arcade/run/bot_driver.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/formations.h"
#include "games/turret/waves.h"

enum { MAP_LEVELS = 20 };

static BotDriver bot_driver;

static void start_map_level(int number, uint32_t seed)
{
    start_builtin(label("%d", number).text, seed);
}

TEST(the_first_three_levels_have_their_set_rates_and_no_upgrades_or_loadouts)
{
    const double rates[][2] = {{20, 1}, {45, 0.75}, {90, 0.25}};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        start_map_level(i + 1, 1);
        assert_near(real(game->gun.turn_rate), rates[i][0], 0);
        assert_near(real(game->gun.fire_interval), rates[i][1], 0);
        assert_false(game->level.upgrades || game->level.loadout);
    }
}

TEST(level_one_comes_within_40_degrees_of_up_and_three_seconds_apart)
{
    TurretArrival plan[TURRET_WAVE_MAX + 1];
    start_map_level(1, 1);
    for (uint32_t seed = 1; seed <= 50; seed++) {
        for (int wave = 0; wave < game->level.waves; wave++) {
            int size = turret_plan_wave(&game->level, seed, wave, plan);
            for (int i = 0; i < size; i++) {
                assert_between(degrees(plan[i].bearing), -40, 40);
                assert_int_equal(plan[i].tick, i * 3 * SECOND);
            }
        }
    }
}

TEST(every_level_has_its_briefing_and_an_enemy_on_the_field_within_three_seconds)
{
    for (int number = 1; number <= MAP_LEVELS; number++) {
        start_map_level(number, 1);
        const Level *level = &run.setup.level;
        assert_true(level->headline[0] != '\0' && level->news[0] != '\0' && level->picture[0] != '\0');
        assert_int_equal(level->scenery % 4, (number - 1) / 5);
        assert_int_equal(level->tutorial, number == 1);
        assert_int_equal(level->boss, number % 10 == 0);
        assert_int_equal(game->level.final_boss, number % 10 == 0 ? number / 10 : TURRET_BOSS_NONE);
        play_ticks(&run, hands_off, 3 * SECOND);
        assert_true(turret_sees(game, &game->enemies[0]));
        assert_between(real(game->enemies[0].distance), 0, TURRET_RIM);
    }
}

TEST(classic_is_the_core_rules_alone)
{
    start_builtin("classic", 1);
    assert_false(level_offers(&run.setup.level, &turret_rules, 0));
    bot_driver_start(&bot_driver, SKILL_EXPERT, 1);
    while (game->wave < 5 && !run_over(&run)) {
        run_tick(&run, bot_driver_input(&bot_driver, &run));
        assert_int_equal(turret_call_bonus(game), 0);
        assert_int_equal(game->offer_ticks, 0);
        for (int i = 0; i < game->arrival_count; i++)
            assert_int_equal(game->arrivals[i].kind, TURRET_CRAWLER);
    }
    assert_int_equal(game->wave, 5);
    assert_int_equal(game->score, game->kills * 100);
}

TEST(the_bot_acts_only_on_what_the_sandstorm_shows)
{
    start_empty("sight = 150");
    const TurretEnemy *tank = place(TURRET_TANK, 90, 200);
    bot_driver_start(&bot_driver, SKILL_EXPERT, 1);
    while (!turret_sees(game, tank)) {
        Input input = bot_driver_input(&bot_driver, &run);
        assert_int_equal(input.buttons, 0);
        run_tick(&run, input);
    }
    for (int tick = 0; tick < 3 * SECOND; tick++)
        run_tick(&run, bot_driver_input(&bot_driver, &run));
    assert_int_equal(game->kills, 1);
}
