/* Alien Landing's rules, one at a time. Rates and what never happens are in bulk/aliens_seeds_test.c. */
#include "support/test.h"

#include "games/aliens/launchers.h"
#include "games/aliens/sky.h"
#include "games/aliens/states.h"
#include "support/play.h"

static Run run;
static Aliens *const game = (Aliens *)run.state.bytes;
static AliensUfo *const ufo = &((Aliens *)run.state.bytes)->ufos[0];
static const Input hands_off = {0}, fire = {ALIENS_FIRE}, aside = {0, -200};

static void start(const char *keys)
{
    RunSetup setup = play_setup(&aliens_rules, keys, 1);
    run_start(&run, &setup);
    run_tick(&run, hands_off);
}

static void put_ufo(AliensState state, int y)
{
    ufo->at = (Point){FIXED(240), fixed_from_int(y)};
    ufo->entry_y = 0;
    aliens_enter(game, ufo, state, NULL);
    ufo->velocity.x = 0;
}

/* One UFO, right above the launcher, that leaves its state only when it must. */
static void start_with(AliensState state, int y, const char *keys)
{
    start(label("ufos = 1\nufos_max = 1\nchange_chance = 0\nwind_up = 0\n%s", keys).text);
    put_ufo(state, y);
}

static int count_ufos(void)
{
    int count = 0;
    for (int i = 0; i < ALIENS_UFOS_MAX; i++)
        count += game->ufos[i].serial != 0;
    return count;
}

TEST(a_decision_leaves_each_state_as_the_table_says)
{
    const struct {
        AliensState from;
        int attack_chance;
        AliensState to;
    } table[] = {{ALIENS_STANDBY, 100, ALIENS_ATTACK}, {ALIENS_STANDBY, 0, ALIENS_LAND},
                 {ALIENS_ATTACK, 50, ALIENS_RETREAT},  {ALIENS_RETREAT, 100, ALIENS_ATTACK},
                 {ALIENS_RETREAT, 0, ALIENS_STANDBY},  {ALIENS_LAND, 50, ALIENS_STANDBY}};
    for (int i = 0; i < COUNT_OF(table); i++) {
        start_with(table[i].from, 200, "");
        game->level.change_chance = 100;
        game->level.attack_chance = table[i].attack_chance;
        assert_int_equal(play_until(&run, hands_off, ALIENS_EVENT_CHANGED).value, table[i].to);
        assert_int_equal(run.ticks, ALIENS_DECISION_TICKS);
    }
}

TEST(each_state_moves_its_own_way_at_its_own_speed)
{
    const struct {
        bool drifts;
        int least, most;
    } ways[] = {{true, 0, 0}, {true, 175, 275}, {false, -100, -50}, {false, 50, 100}, {false, 0, 0}};
    for (int state = 0; state < ALIENS_STATE_COUNT; state++) {
        start_with(ALIENS_STANDBY, 200, "");
        aliens_enter(game, ufo, (AliensState)state, NULL);
        run_tick(&run, hands_off);
        assert_between(fixed_round((ufo->at.y - FIXED(200)) * SECOND), ways[state].least, ways[state].most);
        assert_between(fixed_round(int_abs(ufo->at.x - FIXED(240)) * SECOND), 40 * ways[state].drifts,
                       100 * ways[state].drifts);
    }
}

TEST(an_attacker_retreats_on_reaching_the_launchers_height)
{
    start_with(ALIENS_ATTACK, 400, "");
    Event change = play_until(&run, aside, ALIENS_EVENT_CHANGED);
    assert_int_equal(change.value, ALIENS_RETREAT);
    assert_between(fixed_round(change.at.y), ALIENS_LAUNCHER_Y, ALIENS_LAUNCHER_Y + 5);
    assert_int_equal(game->energy, 113);
}

TEST(a_retreat_ends_in_standby_at_the_top)
{
    start_with(ALIENS_RETREAT, 100, "");
    assert_int_equal(play_until(&run, hands_off, ALIENS_EVENT_CHANGED).value, ALIENS_STANDBY);
    assert_int_equal(ufo->at.y, FIXED(ALIENS_TOP));
}

TEST(a_ufo_on_the_ground_counts_as_landed_and_is_replaced)
{
    start_with(ALIENS_LAND, 450, "");
    play_until(&run, aside, ALIENS_EVENT_LANDED);
    run_tick(&run, aside);
    assert_int_equal(game->landings, 1);
    assert_true(count_ufos() == 1 && ufo->at.y < 0);
}

TEST(a_kill_scores_130_and_the_explosion_is_harmless_for_a_third_of_a_second)
{
    const AliensState states[] = {ALIENS_STANDBY, ALIENS_RETREAT, ALIENS_LAND};
    for (int i = 0; i < COUNT_OF(states); i++) {
        start_with(states[i], 300, "");
        play_until(&run, fire, ALIENS_EVENT_KILLED);
        ufo->at.y = FIXED(ALIENS_LAUNCHER_Y);
        play_ticks(&run, fire, 19);
        assert_true(ufo->serial != 0 && ufo->state == ALIENS_EXPLODE);
        play_ticks(&run, hands_off, 2);
        assert_true(ufo->state == ALIENS_STANDBY && ufo->at.y < 0);
        assert_true(game->score.total == 130 && game->energy == 113);
    }
}

TEST(a_hit_only_pushes_an_attacker_up_34_pixels)
{
    start_with(ALIENS_ATTACK, 200, "");
    play_until(&run, fire, ALIENS_EVENT_PUSHED);
    assert_int_equal(ufo->at.y, ufo->was_y + ufo->velocity.y - FIXED(34));
    assert_true(ufo->state == ALIENS_ATTACK && game->score.total == 0);
}

TEST(an_attacker_winds_up_before_it_dives)
{
    start_with(ALIENS_ATTACK, 200, "");
    game->level.wind_up = FIXED(0.3);
    play_ticks(&run, hands_off, 17);
    assert_int_equal(ufo->at.y, FIXED(200));
    run_tick(&run, hands_off);
    assert_true(ufo->at.y > FIXED(200));
}

TEST(one_pass_of_an_attacker_costs_energy_once_however_the_launcher_dodges)
{
    start_with(ALIENS_ATTACK, 480, "");
    for (int tick = 0; tick < 3 * SECOND; tick++)
        run_tick(&run, tick % 4 < 2 ? hands_off : aside);
    assert_int_equal(game->energy, 108);
    assert_int_equal(ufo->state, ALIENS_RETREAT);
    put_ufo(ALIENS_ATTACK, 400);
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(game->energy, 103);
}

TEST(any_other_ufo_that_touches_the_launcher_takes_5_and_explodes_for_no_points)
{
    const AliensState states[] = {ALIENS_STANDBY, ALIENS_RETREAT, ALIENS_LAND};
    for (int i = 0; i < COUNT_OF(states); i++) {
        start_with(states[i], 470, "");
        play_ticks(&run, hands_off, 10);
        assert_int_equal(ufo->state, ALIENS_EXPLODE);
        assert_true(game->energy == 108 && game->score.total == 0 && game->kills == 0);
    }
}

TEST(the_launcher_follows_the_aim_within_the_field)
{
    start("");
    const int16_t aims[] = {100, -30, INT16_MAX, INT16_MIN};
    const int places[] = {340, 210, ALIENS_WIDTH - ALIENS_LAUNCHER_HALF_WIDTH, ALIENS_LAUNCHER_HALF_WIDTH};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        run_tick(&run, (Input){0, aims[i]});
        assert_int_equal(game->launchers[0].x, fixed_from_int(places[i]));
    }
}

TEST(classic_has_one_missile_in_flight_and_a_level_may_have_more)
{
    const Input fire_aside = {ALIENS_FIRE, -200};
    start_with(ALIENS_STANDBY, 100, "");
    assert_int_equal(play_count(&run, fire_aside, 40, ALIENS_EVENT_FIRED), 1);
    assert_int_equal(play_count(&run, fire_aside, 10, ALIENS_EVENT_FIRED), 1);
    start_with(ALIENS_STANDBY, 100, "missiles = 3");
    assert_int_equal(play_count(&run, fire_aside, 40, ALIENS_EVENT_FIRED), 3);
}

TEST(it_starts_with_2_ufos_and_adds_one_each_13_kills_up_to_9)
{
    start("");
    for (int kills = 0; kills < 120; kills++) {
        game->kills = kills;
        run_tick(&run, hands_off);
        assert_int_equal(count_ufos(), int_min(2 + kills / 13, 9));
    }
}

TEST(ufos_start_on_random_frames)
{
    start("ufos = 16");
    int frames = 0;
    for (int i = 0; i < ALIENS_UFOS_MAX; i++)
        frames |= 1 << game->ufos[i].frame;
    assert_true(__builtin_popcount((unsigned)frames) >= ALIENS_FRAMES / 2);
}

/* Two of everything in one tick: landings, touches, and a missile about to kill. */
static void crowd_the_tick(AliensState state, int y)
{
    start("ufos = 3\nchange_chance = 0");
    put_ufo(ALIENS_STANDBY, 200);
    game->ufos[2] = *ufo;
    put_ufo(state, y);
    game->ufos[1] = *ufo;
}

TEST(the_fifth_landing_ends_the_game_and_nothing_counts_after_it)
{
    crowd_the_tick(ALIENS_LAND, ALIENS_GROUND);
    game->missiles[0] = (AliensMissile){99, game->ufos[2].at, {0, -FIXED_ONE}};
    game->landings = 4;
    play_ticks(&run, fire, SECOND);
    assert_string_equal(run.status.ending, "invaded");
    assert_true(run.status.outcome == OUTCOME_LOST && game->landings == 5 && game->score.total == 0 &&
                game->energy == 113);
}

TEST(no_energy_ends_the_game_at_zero)
{
    crowd_the_tick(ALIENS_ATTACK, 470);
    game->energy = 3;
    assert_int_equal(play_count(&run, hands_off, SECOND, ALIENS_EVENT_HURT), 1);
    assert_string_equal(run.status.ending, "destroyed");
    assert_true(run.status.outcome == OUTCOME_LOST && game->energy == 0);
}

TEST(armour_takes_three_hits)
{
    start_with(ALIENS_STANDBY, 300, "scouts = 0\narmoured = 1");
    play_until(&run, fire, ALIENS_EVENT_KILLED);
    assert_int_equal(game->hits, 3);
}

TEST(a_kill_close_to_the_ground_scores_double)
{
    start_with(ALIENS_STANDBY, ALIENS_LOW_Y, "low_bonus = 2");
    assert_int_equal(play_until(&run, fire, ALIENS_EVENT_KILLED).value, 260);
    start_with(ALIENS_STANDBY, ALIENS_LOW_Y - 1, "low_bonus = 2");
    assert_int_equal(play_until(&run, fire, ALIENS_EVENT_KILLED).value, 130);
}

TEST(a_cloaker_hides_half_the_time_and_can_still_be_hit)
{
    start_with(ALIENS_STANDBY, 400, "scouts = 0\ncloakers = 1");
    int hidden = 0;
    for (int tick = 0; tick < 2 * 84; tick++, run_tick(&run, hands_off))
        hidden += aliens_cloaked_ticks(game, ufo) > 0;
    assert_int_equal(hidden, 83);
    while (aliens_cloaked_ticks(game, ufo) != 1)
        run_tick(&run, hands_off);
    assert_int_equal(play_count(&run, fire, 10, ALIENS_EVENT_KILLED), 1);
}

static void give(AliensDropKind kind)
{
    game->drops[0] = (AliensDrop){99, {game->launchers[0].x, FIXED(ALIENS_LAUNCHER_Y)}, .kind = kind};
    assert_int_equal(play_count(&run, hands_off, 1, ALIENS_EVENT_PICKED), 1);
}

TEST(a_bomb_costs_energy_unless_the_shield_is_up_and_a_repair_restores_it)
{
    start_with(ALIENS_STANDBY, 300, "scouts = 0\nbombers = 1");
    assert_int_equal(play_until(&run, hands_off, ALIENS_EVENT_HURT).value, 10);
    give(ALIENS_SHIELD);
    assert_int_equal(play_until(&run, hands_off, ALIENS_EVENT_HURT).value, 0);
    give(ALIENS_REPAIR);
    assert_int_equal(game->energy, 113);
}

TEST(spread_fires_three_and_rapid_twice_as_often_until_they_run_out)
{
    start_with(ALIENS_STANDBY, 100, "power_time = 1");
    ufo->at.x = FIXED(450);
    give(ALIENS_SPREAD);
    give(ALIENS_RAPID);
    assert_int_equal(play_count(&run, fire, 8, ALIENS_EVENT_FIRED), 2);
    assert_true(game->missiles[5].serial != 0 && game->missiles[1].velocity.x == -game->missiles[2].velocity.x);
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(play_count(&run, fire, 30, ALIENS_EVENT_FIRED), 1);
    assert_int_equal(game->missiles[1].serial, 0);
}

TEST(the_goal_wins_or_brings_a_mothership_whose_death_does)
{
    start_with(ALIENS_STANDBY, 300, "goal = 1");
    play_until(&run, fire, ALIENS_EVENT_KILLED);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
    start_with(ALIENS_STANDBY, 300, "goal = 1\nmothership = 2");
    play_until(&run, fire, ALIENS_EVENT_MOTHER_CAME);
    assert_false(run_over(&run));
    play_until(&run, fire, ALIENS_EVENT_MOTHER_KILLED);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
}

TEST(the_ray_warns_first_and_hurts_once)
{
    start_with(ALIENS_STANDBY, 100, "mothership = 9\nray_cost = 25\nbomb_cost = 0\nbomb_speed = 800");
    Input beneath = {0, (int16_t)(fixed_round(play_until(&run, hands_off, ALIENS_EVENT_RAY_WARNED).at.x) - 240)};
    play_ticks(&run, beneath, ALIENS_RAY_WARNING_TICKS - 1);
    assert_int_equal(game->energy, 113);
    play_ticks(&run, beneath, ALIENS_RAY_TICKS);
    assert_int_equal(game->energy, 88);
}

TEST(another_hit_does_not_take_the_sting_from_the_ray)
{
    start_with(ALIENS_STANDBY, 100, "mothership = 9\nray_cost = 25\nbomb_cost = 0\nbomb_speed = 800");
    int32_t ray_x = fixed_round(play_until(&run, hands_off, ALIENS_EVENT_RAY_WARNED).at.x);
    play_ticks(&run, (Input){0, (int16_t)(ray_x < 240 ? 200 : -200)}, ALIENS_RAY_WARNING_TICKS + 2);
    aliens_hurt(game, &game->launchers[0], 5, &run.events);
    assert_int_equal(game->energy, 108);
    game->launchers[0].x = fixed_from_int(ray_x);
    play_ticks(&run, (Input){0, (int16_t)(ray_x - 240)}, ALIENS_RAY_TICKS);
    assert_int_equal(game->energy, 83);
}
