/* Catcher's rules, one at a time. Rates and fairness over many seeds are in bulk/catcher_seeds_test.c. */
#include "support/test.h"

#include "games/catcher/balls.h"
#include "games/catcher/bars.h"
#include "games/catcher/judge.h"
#include "support/play.h"

static Run run;
static Catcher *const game = (Catcher *)run.state.bytes;
static const Input hands_off = {0}, left = {CATCHER_LEFT}, right = {CATCHER_RIGHT},
                   both = {CATCHER_LEFT | CATCHER_RIGHT};

static void start(const char *keys)
{
    RunSetup setup = play_setup(&catcher_rules, keys, 1);
    run_start(&run, &setup);
}

/* Only the balls that a test places are in the air. */
static void start_empty(const char *keys)
{
    start(label("first_ball = 60\nfirst_change = 600\n%s", keys).text);
}

static CatcherBall *place_ball(int side, CatcherColour colour, int flight_ticks)
{
    CatcherBall *ball = game->balls;
    while (ball->serial != 0)
        ball++;
    *ball = (CatcherBall){
        .serial = ++game->serial,
        .flight =
            {side, 0, {FIXED(200), FIXED(100)}, catcher_bar_place(side), game->ticks, game->ticks + flight_ticks},
        .colour = colour,
        .next_colour = colour};
    return ball;
}

/* Lands one ball on the left bar, and returns what became of it. */
static CatcherFate land(CatcherColour colour, Input input)
{
    const CatcherBall *ball = place_ball(0, colour, 5);
    play_ticks(&run, input, 5);
    CatcherFate fate = ball->fate;
    play_ticks(&run, hands_off, CATCHER_LEAVE_TICKS);
    return fate;
}

static void assert_standing(int score, int lives)
{
    assert_int_equal(run.status.score, score);
    assert_int_equal(game->lives, lives);
}

TEST(armed_bar_catching_its_colour_scores_a_point)
{
    start_empty("");
    assert_int_equal(land(game->bars[0].colour, left), CATCHER_CAUGHT);
    assert_standing(1, 10);
}

TEST(unarmed_bar_missing_its_colour_costs_a_life)
{
    start_empty("");
    assert_int_equal(land(game->bars[0].colour, right), CATCHER_MISSED);
    assert_standing(0, 9);
}

TEST(armed_bar_catching_other_colour_costs_a_life)
{
    start_empty("");
    assert_int_equal(land(game->bars[1].colour, left), CATCHER_WRONG);
    assert_standing(0, 9);
}

TEST(unarmed_bar_passing_other_colour_costs_nothing)
{
    start_empty("");
    assert_int_equal(land(game->bars[1].colour, hands_off), CATCHER_PASSED);
    assert_standing(0, 10);
}

TEST(a_level_can_make_wrong_catches_free)
{
    start_empty("wrong_cost = 0");
    land(game->bars[1].colour, left);
    assert_standing(0, 10);
}

TEST(a_ball_is_judged_once_on_reaching_its_bar)
{
    start_empty("");
    place_ball(0, game->bars[0].colour, 30);
    play_ticks(&run, left, 29);
    assert_standing(0, 10);
    play_ticks(&run, hands_off, 1);
    play_ticks(&run, left, 2 * SECOND);
    assert_standing(0, 9);
}

TEST(a_caught_ball_bounces_up_and_a_missed_one_falls_through)
{
    start_empty("");
    const CatcherBall *caught = place_ball(0, game->bars[0].colour, 60),
                      *missed = place_ball(1, game->bars[1].colour, 60);
    play_ticks(&run, left, 70);
    assert_true(caught->at.y < caught->flight.to.y && missed->at.y > missed->flight.to.y);
}

TEST(each_bar_is_35_percent_of_the_field_and_armed_by_its_own_button)
{
    assert_int_equal(CATCHER_BAR_WIDTH * 100, catcher_rules.width * 35);
    start_empty("");
    for (uint16_t buttons = 0; buttons < 4; buttons++) {
        run_tick(&run, (Input){buttons});
        assert_int_equal(game->bars[0].armed + 2 * game->bars[1].armed, buttons);
    }
}

TEST(balls_cross_to_the_opposite_bar_on_a_parabola_whose_vertex_is_the_start)
{
    start("lives = 99");
    for (int i = 0; i < 20; i++) {
        play_until(&run, both, CATCHER_EVENT_LAUNCHED);
        const CatcherBall *ball = game->balls;
        while (ball->serial != game->serial)
            ball++;
        const CatcherFlight *flight = &ball->flight;
        assert_int_equal(flight->from.x > FIXED(CATCHER_WIDTH / 2.0), flight->side == 0);
        assert_between(fixed_round(flight->from.y), CATCHER_START_TOP, CATCHER_START_BOTTOM);
        assert_between(fixed_round(flight->to.x - catcher_bar_place(flight->side).x), -70, 70);
        for (int age = 0; age <= flight->arrival_tick - flight->launch_tick; age++) {
            Point at = catcher_ball_place(ball, fixed_from_int(age));
            double across = (double)(at.x - flight->from.x) / (flight->to.x - flight->from.x);
            double down = (double)(at.y - flight->from.y) / (flight->to.y - flight->from.y);
            assert_between(down - across * across, -0.001, 0.001);
        }
    }
}

TEST(a_bar_blinks_then_changes_to_another_colour)
{
    start("lives = 99\ncolours = 5\nfirst_ball = 60");
    CatcherColour before = game->bars[0].colour;
    Event warning = play_until(&run, hands_off, CATCHER_EVENT_BLINKING);
    assert_int_equal(run.ticks, 5 * SECOND - 48);
    assert_true(catcher_blinking(game, 0) && game->bars[0].colour == before);
    play_until(&run, hands_off, CATCHER_EVENT_RECOLOURED);
    assert_int_equal(run.ticks, 5 * SECOND);
    assert_int_equal(game->bars[0].colour, warning.value);
    assert_int_not_equal(game->bars[0].colour, before);
    assert_between(game->bars[0].change.tick - run.ticks, 9 * SECOND, 20 * SECOND);
}

TEST(the_higher_the_score_the_more_balls)
{
    const int32_t scores[] = {0, 50, 200, 1000};
    int fewer = 0;
    for (int i = 0; i < COUNT_OF(scores); i++) {
        start("mega = no");
        int launched = 0;
        for (int tick = 0; tick < 120 * SECOND; tick++) {
            game->caught = scores[i];
            game->lives = 10;
            launched += play_count(&run, hands_off, 1, CATCHER_EVENT_LAUNCHED);
        }
        assert_true(launched > fewer * 3 / 2);
        fewer = launched;
    }
}

TEST(easy_has_two_colours_and_ten_lives_and_hard_five_of_each)
{
    RunSetup setup = play_builtin_setup(&catcher_rules, "easy", 1);
    run_start(&run, &setup);
    assert_true(game->level.colours == 2 && game->lives == 10);
    setup = play_builtin_setup(&catcher_rules, "hard", 1);
    run_start(&run, &setup);
    assert_true(game->level.colours == 5 && game->lives == 5);
}

TEST(a_ball_that_the_mega_ball_touches_turns_white_and_counts_for_nothing)
{
    for (int armed = 0; armed <= 1; armed++) {
        start_empty("");
        const CatcherBall *ball = place_ball(0, game->bars[0].colour, SECOND);
        game->mega = (CatcherMega){true, ball->flight.from, .colour = CATCHER_WHITE};
        play_ticks(&run, armed ? left : hands_off, SECOND);
        assert_true(ball->colour == CATCHER_WHITE && ball->fate == CATCHER_PASSED);
        assert_standing(0, 10);
    }
}

TEST(the_mega_ball_bounces_within_the_walls)
{
    start_empty("mega_speed = 1000");
    play_until(&run, hands_off, CATCHER_EVENT_MEGA_CAME);
    for (int tick = 0; tick < 19 * SECOND; tick++) {
        run_tick(&run, hands_off);
        assert_between(fixed_round(game->mega.at.x), CATCHER_MEGA_RADIUS, CATCHER_WIDTH - CATCHER_MEGA_RADIUS);
        assert_between(fixed_round(game->mega.at.y), CATCHER_MEGA_RADIUS, CATCHER_BAR_TOP - CATCHER_MEGA_RADIUS);
    }
    assert_true(game->mega.bounces > 20);
}

TEST(two_misses_in_one_tick_on_the_last_life_end_the_game_at_zero)
{
    start_empty("lives = 1");
    place_ball(0, game->bars[0].colour, 5);
    place_ball(1, game->bars[1].colour, 5);
    assert_int_equal(play_count(&run, hands_off, 5, CATCHER_EVENT_MISSED), 2);
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
    assert_string_equal(run.status.ending, "missed");
    assert_standing(0, 0);
}

TEST(the_goal_wins_the_level)
{
    start_empty("goal = 2");
    land(game->bars[0].colour, left);
    assert_false(run_over(&run));
    land(game->bars[0].colour, left);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
}

TEST(a_streak_multiplies_points_until_a_mistake)
{
    start_empty("streak_step = 2\nstreak_limit = 3");
    for (int i = 0; i < 6; i++)
        land(game->bars[0].colour, left);
    assert_int_equal(run.status.score, 1 + 2 + 2 + 3 + 3 + 3);
    land(game->bars[0].colour, hands_off);
    assert_int_equal(catcher_multiplier(game), 1);
}

TEST(any_armed_bar_takes_an_extra_life_and_letting_it_go_is_free)
{
    start_empty("");
    place_ball(0, CATCHER_WHITE, 5)->extra_life = true;
    place_ball(1, CATCHER_WHITE, 5)->extra_life = true;
    play_ticks(&run, left, 5);
    assert_standing(0, 11);
}

TEST(a_shifter_shows_its_colour_to_come_and_takes_it_in_time)
{
    start("shifters = 100");
    play_until(&run, hands_off, CATCHER_EVENT_LAUNCHED);
    const CatcherBall *ball = &game->balls[0];
    CatcherColour shown = ball->next_colour;
    assert_int_not_equal(ball->colour, shown);
    play_until(&run, hands_off, CATCHER_EVENT_SHIFTED);
    assert_int_equal(ball->colour, shown);
    assert_true(ball->flight.arrival_tick - run.ticks >= 36);
}

TEST(a_swap_trades_the_bars_colours)
{
    start("colours = 5\nswaps = 100");
    CatcherColour before[] = {game->bars[0].colour, game->bars[1].colour};
    play_until(&run, hands_off, CATCHER_EVENT_SWAPPED);
    assert_true(game->bars[0].colour == before[1] && game->bars[1].colour == before[0]);
}

TEST(a_painting_mega_ball_gives_its_colour_unless_the_ball_is_about_to_land)
{
    start_empty("mega_paints = yes");
    const CatcherBall *far = place_ball(0, game->bars[0].colour, SECOND),
                      *near = place_ball(0, game->bars[0].colour, 20);
    game->mega = (CatcherMega){true, far->flight.from, .colour = game->bars[1].colour};
    run_tick(&run, hands_off);
    assert_int_equal(far->colour, game->bars[1].colour);
    assert_int_equal(near->colour, CATCHER_WHITE);
}
