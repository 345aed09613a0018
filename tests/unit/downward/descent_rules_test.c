/* The rules of Downward's stages: moving, the chain, hearts, each block and creature, and pairs. */
#include "shaft.h"

#include <string.h>

#include "arcade/run/level_warnings.h"
#include "base/memory.h"
#include "games/downward/descent/things.h"

/* ---- Moving ---- */

TEST(an_empty_grid_is_fallen_through_and_time_and_hearts_pay_at_the_bottom)
{
    drop_into(5, "par_time = 20\ntime_points = 60\nheart_points = 7", ".");
    play_until(&run, STILL, DESCENT_EVENT_ARRIVED);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
    assert_int_equal(game->score.parts[DESCENT_PART_TIME], 20 * SECOND - run.ticks);
    assert_int_equal(game->score.parts[DESCENT_PART_HEARTS], 4 * 7);
    assert_int_equal(run.status.stats[DOWNWARD_STAT_DEPTH], 61);
}

TEST(the_view_follows_a_miner_who_gets_ahead_and_the_ceiling_comes_for_one_who_waits)
{
    drop_into(5, "rise = 40", ". x30\n=====.=====\n. x3\n====.======");
    play_until(&run, DIVE, DESCENT_EVENT_LANDED);
    assert_true(run.ticks < 2 * SECOND);
    assert_between(miner->body.at.y - game->view_y, fixed_from_int(6), fixed_from_int(9));
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_HURT).value, DESCENT_BY_CEILING);
    play_until(&run, STILL, DESCENT_EVENT_SET_DOWN);
    assert_true(miner_row() > 34 && miner->hearts == 3);
}

TEST(after_the_par_time_the_ceiling_gathers_speed)
{
    start_with(1, "par_time = 10\nrise = 20\nhearts = 8", "=========== x3");
    game->ticks = 20 * SECOND;
    Fixed from = game->ceiling_y;
    play_ticks(&run, STILL, SECOND);
    assert_between(game->ceiling_y - from, DESCENT_PX(95), DESCENT_PX(110));
}

TEST(a_dive_is_twice_as_fast_and_a_tap_is_a_whole_one)
{
    drop_into(5, "", ".");
    play_ticks(&run, STILL, SECOND);
    Fixed plain = miner->body.fall;
    play_ticks(&run, DIVE, 1);
    play_ticks(&run, STILL, 10);
    assert_between(miner->body.fall, 2 * plain - 2, 2 * plain + 2);
    play_ticks(&run, STILL, 15);
    assert_int_equal(miner->body.fall, plain);
}

TEST(blocks_stop_a_walk_and_a_bounce_and_a_gap_of_one_cell_is_never_walked_over)
{
    drop_into(3, "", "......=....\n===========");
    play_ticks(&run, RIGHT, SECOND);
    assert_int_equal(miner->body.at.x, fixed_from_int(6) - DESCENT_HALF_WIDTH);
    drop_into(1, "walk_speed = 600", "=====.=====");
    play_until(&run, STILL, DESCENT_EVENT_LANDED);
    play_ticks(&run, RIGHT, SECOND);
    assert_true(miner_row() > 1);
    start_with(1, "bounce_speed = 800", "===========\n.\n.....!.....");
    put(0, 5, 2);
    for (int i = 0; i < SECOND; i++, run_tick(&run, STILL))
        assert_true(miner->body.at.y - DESCENT_HEIGHT >= fixed_from_int(DESCENT_GRID_ROW + 1));
}

TEST(a_bounce_into_a_ledge_hangs_under_it_for_as_long_as_it_would_have_risen)
{
    start_with(1, "", "===========\n.\n.....b");
    put(0, 5, 2);
    play_until(&run, STILL, DESCENT_EVENT_STOMPED);
    play_ticks(&run, STILL, 12);
    assert_true(miner->body.fall < 0 && miner->body.at.y - DESCENT_HEIGHT == fixed_from_int(DESCENT_GRID_ROW + 1));
}

TEST(a_corner_that_would_hurt_or_stop_a_dive_is_slipped_past)
{
    drop_into(5, "", "^^^^^.^^^^^\n.\n=====.=====");
    miner->body.at.x += DESCENT_PX(17);
    play_ticks(&run, STILL, 22);
    miner->body.at.x -= DESCENT_PX(25);
    play_ticks(&run, DIVE, SECOND / 2);
    assert_true(miner_row() > 3 && game->hits == 0);
}

TEST(a_mirrored_grid_swaps_its_sides_and_its_belts)
{
    start_with(1, "mirror = yes", "<}.........");
    assert_true(cell_at(0, 10) == DESCENT_BELT_RIGHT && cell_at(0, 9) == DESCENT_JET_LEFT);
}

/* ---- The chain ---- */

TEST(stomps_gems_and_blocks_make_a_chain_and_firm_ground_banks_its_square)
{
    drop_into(5, "chain_points = 3", ".....b\n.\n.....*\n.\n.....b\n. x3\n.....%\n.....%\n. x2\n=======");
    play_until(&run, STILL, DESCENT_EVENT_STOMPED);
    assert_true(miner->body.fall < 0);
    play_until(&run, STILL, DESCENT_EVENT_STOMPED);
    assert_int_equal(game->score.parts[SCORE_PART_CHAIN], 0);
    assert_int_equal(play_until(&run, DIVE, DESCENT_EVENT_BANKED).value, 5);
    assert_int_equal(game->score.parts[SCORE_PART_CHAIN], 3 * 25);
    assert_true(game->chain == 0 && game->stomps == 2 && game->gems == 1 && game->blocks == 2);
}

TEST(what_slides_springs_or_gives_way_keeps_the_chain)
{
    for (const char *ground = "=<>F_!-%T"; *ground != '\0'; ground++) {
        drop_into(5, "", label(".....*\n. x5\n.....%c", *ground).text);
        play_until(&run, *ground == 'F' ? DIVE : STILL, DESCENT_EVENT_LANDED);
        assert_int_equal(game->chain, *ground == '=' || *ground == '<' || *ground == '>' || *ground == 'F' ? 0 : 1);
    }
}

TEST(a_wound_loses_the_chain_and_a_gem_taken_on_foot_is_no_link)
{
    drop_into(5, "", ".....* x3\n.\n.....^");
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_CUT).value, 3);
    assert_int_equal(game->score.parts[SCORE_PART_CHAIN], 0);
    drop_into(2, "", "......*\n===========");
    play_until(&run, STILL, DESCENT_EVENT_LANDED);
    play_until(&run, RIGHT, DESCENT_EVENT_GEM);
    assert_true(game->gems == 1 && game->best_chain == 0);
}

TEST(a_chain_banks_itself_at_its_limit)
{
    drop_into(5, "chain_limit = 4", ".....* x6");
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_BANKED).value, 4);
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_BANKED).value, 2);
}

/* ---- Hearts ---- */

TEST(spikes_take_a_heart_for_each_grace_and_the_fourth_ends_the_stage)
{
    drop_into(5, "rise = 20", "^^^^^^^^^^^");
    play_until(&run, STILL, DESCENT_EVENT_HURT);
    assert_int_equal(play_count(&run, STILL, SECOND - 1, DESCENT_EVENT_HURT), 0);
    assert_int_equal(play_count(&run, STILL, 3 * SECOND, DESCENT_EVENT_HURT), 3);
    assert_string_equal(run.status.ending, "spiked");
}

TEST(lava_and_a_pit_cost_one_heart_and_set_the_miner_back_on_its_last_ground)
{
    for (const char *harm = "LO"; *harm != '\0'; harm++) {
        drop_into(2, "", label("===\n. x2\n==.......==\n. x2\n...%c%c%c%c", *harm, *harm, *harm, *harm).text);
        play_until(&run, STILL, DESCENT_EVENT_LANDED);
        play_ticks(&run, RIGHT, 16);
        assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_HURT).value,
                         *harm == 'L' ? DESCENT_BY_FIRE : DESCENT_BY_PIT);
        play_until(&run, STILL, DESCENT_EVENT_SET_DOWN);
        play_ticks(&run, STILL, SECOND / 2);
        assert_true(miner_row() == 0 && miner->body.underfoot == DESCENT_GROUND && miner->hearts == 3);
    }
}

TEST(a_heart_restores_one_up_to_the_most)
{
    drop_into(5, "", ".....+ x2");
    miner->hearts = 3;
    assert_int_equal(play_count(&run, STILL, SECOND, DESCENT_EVENT_HEALED), 2);
    assert_int_equal(miner->hearts, 4);
}

/* ---- Creatures ---- */

TEST(a_slime_is_stomped_from_above_and_bites_from_the_side)
{
    drop_into(5, "", ".....s\n.....=");
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_STOMPED).value, DESCENT_SLIME);
    drop_into(1, "creature_speed = 0", ".....s\n===========");
    play_until(&run, STILL, DESCENT_EVENT_LANDED);
    assert_int_equal(play_until(&run, RIGHT, DESCENT_EVENT_HURT).value, DESCENT_BY_CREATURE);
    assert_true(game->stomps == 0 && cell_at(0, 5) == DESCENT_EMPTY);
}

TEST(a_beetle_only_bounces_a_miner_until_it_dives_which_bounces_higher)
{
    drop_into(5, "", ".....k\n.....=");
    play_until(&run, STILL, DESCENT_EVENT_CLANGED);
    Fixed plain = miner->body.fall;
    assert_true(plain < 0 && game->chain == 0 && cell_at(0, 5) == DESCENT_BEETLE);
    play_ticks(&run, STILL, 10);
    play_until(&run, DIVE, DESCENT_EVENT_STOMPED);
    assert_true(miner->body.fall < plain && game->chain == 1);
    play_ticks(&run, DIVE, 5); /* still held */
    assert_true(miner->body.fall < 0);
}

TEST(a_bat_above_a_bounce_is_butted_and_an_urchin_hurts_even_a_diver)
{
    start_with(1, "", ".\n.....b\n.\n.....!");
    put(0, 5, 3);
    play_until(&run, STILL, DESCENT_EVENT_STOMPED);
    assert_true(game->chain == 1 && game->hits == 0);
    drop_into(5, "", ".....u");
    assert_int_equal(play_until(&run, DIVE, DESCENT_EVENT_HURT).value, DESCENT_BY_CREATURE);
}

TEST(walkers_keep_to_their_platform_and_fliers_and_rollers_to_the_open_part_of_their_row)
{
    static const struct {
        int row, lane, from, to;
    } beats[] = {{0, 4, 3, 6}, {2, 4, 2, 10}, {3, 1, 0, 7}, {4, 5, 5, 5}};
    start_with(1, "", "....s\n...====\n.=..B\n.U......=\n.....b");
    for (int i = 0; i < COUNT_OF(beats); i++) {
        Fixed least = INT32_MAX, most = 0;
        for (int32_t tick = 0; tick < 10 * SECOND; tick++) {
            Fixed x = descent_thing_at(game, DESCENT_GRID_ROW + beats[i].row, beats[i].lane, tick).x;
            least = int_min(least, x);
            most = int_max(most, x);
        }
        assert_between(least - descent_middle(beats[i].from), 0, DESCENT_PX(2));
        assert_between(descent_middle(beats[i].to) - most, 0, DESCENT_PX(2));
    }
}

/* ---- Blocks ---- */

TEST(a_crumbly_block_gives_way_under_a_miner_for_nothing)
{
    drop_into(5, "crumble_time = 0.5", "....%%%");
    play_until(&run, STILL, DESCENT_EVENT_LANDED);
    assert_int_equal(play_count(&run, STILL, SECOND / 2 - 1, DESCENT_EVENT_BROKE), 0);
    assert_int_equal(play_count(&run, STILL, 2, DESCENT_EVENT_BROKE), 1);
    assert_true(game->blocks == 0 && cell_at(0, 4) == DESCENT_CRUMBLY);
}

TEST(a_plank_flips_whole_and_comes_back)
{
    drop_into(5, "", "....---");
    play_until(&run, STILL, DESCENT_EVENT_FLIPPED);
    assert_int_equal(play_events(&run, DESCENT_EVENT_FLIPPED), 3);
    play_ticks(&run, STILL, DOWNWARD_FLIP_TICKS);
    assert_true(miner_row() > 0 && cell_at(0, 4) == DESCENT_PLANK);
}

TEST(a_belt_carries_a_spring_throws_and_ice_slides)
{
    drop_into(5, "", "<<<<<<<<<<<");
    play_until(&run, STILL, DESCENT_EVENT_LANDED);
    play_ticks(&run, STILL, SECOND / 2);
    assert_between(descent_middle(5) - miner->body.at.x, DESCENT_PX(66), DESCENT_PX(69));
    drop_into(5, "rise = 20", ".....!");
    assert_int_equal(play_count(&run, STILL, 2 * SECOND, DESCENT_EVENT_LANDED), 4);
    drop_into(1, "", "___________");
    play_until(&run, RIGHT, DESCENT_EVENT_LANDED);
    Fixed from = miner->body.at.x;
    play_ticks(&run, STILL, SECOND);
    assert_between(miner->body.at.x - from, DESCENT_PX(45), DESCENT_PX(55));
}

TEST(a_dive_sets_off_tnt_safely_and_every_block_and_creature_of_the_blast_is_a_link)
{
    drop_into(5, "", "...^%T%T%..\n....u=...%.\n. x9\n===========");
    assert_int_equal(play_count(&run, DIVE, SECOND / 8 + 1, DESCENT_EVENT_BLAST), 1);
    miner->body.at.x = descent_middle(7);
    play_ticks(&run, STILL, SECOND / 4);
    assert_true(game->hits == 0 && game->blocks == 6 && game->stomps == 1 && cell_at(1, 5) == DESCENT_GROUND);
    assert_int_equal(game->best_chain, 7);
}

TEST(tnt_that_is_stood_on_burns_and_hurts_only_one_who_stays)
{
    for (int runs = 0; runs <= 1; runs++) {
        drop_into(1, "fuse_time = 1", "=T=========");
        play_until(&run, STILL, DESCENT_EVENT_LIT);
        assert_int_equal(play_count(&run, runs ? RIGHT : STILL, SECOND - 1, DESCENT_EVENT_BLAST), 0);
        assert_int_equal(play_count(&run, STILL, 1, DESCENT_EVENT_BLAST), 1);
        assert_int_equal(game->hits, !runs);
    }
}

TEST(an_updraught_holds_a_miner_up_until_it_dives)
{
    drop_into(5, "rise = 20", ". x4\n.....F");
    assert_int_equal(play_count(&run, STILL, 3 * SECOND, DESCENT_EVENT_LANDED), 0);
    assert_true(miner_row() < 3);
    assert_int_equal(play_count(&run, DIVE, SECOND / 2, DESCENT_EVENT_LANDED), 1);
}

TEST(water_slows_a_fall_and_a_dive)
{
    drop_into(5, "sink_speed = 120", ". x30 water");
    play_until(&run, STILL, DESCENT_EVENT_SPLASHED);
    play_ticks(&run, STILL, SECOND / 2);
    assert_int_equal(miner->body.fall, DESCENT_PX(2));
    play_ticks(&run, DIVE, 2);
    assert_int_equal(miner->body.fall, 3 * DESCENT_PX(2));
}

TEST(jets_burn_for_a_third_of_each_beat_as_far_as_the_first_block)
{
    static const struct {
        const char *rows;
        int lane, hurt_tick;
    } cases[] = {{"}\n===========", 5, 80},      {"}\n===========", 6, 0},  {"}.=\n===========", 4, 0},
                 {"..........{\n======", 5, 80}, {".\n=====J=====", 5, 80}, {".\n=====J=====", 4, 0},
                 {"} offbeat\n======", 3, 20}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_with(1, "", cases[i].rows);
        put(0, cases[i].lane, 1);
        play_ticks(&run, STILL, 2 * SECOND - 1);
        assert_int_equal(int_max(miner->hurt_tick, 0), cases[i].hurt_tick);
    }
}

/* ---- Two miners ---- */

TEST(each_input_moves_only_its_own_miner_unless_two_share_one)
{
    const uint16_t both = DESCENT_LEFT | DESCENT_RIGHT << DESCENT_BUTTONS_EACH;
    start_with(2, "", ".");
    run_tick_all(&run, (Inputs){{{both}, {0}}});
    assert_true(miner[0].body.steer == -1 && miner[1].body.steer == 0);
    run_tick_all(&run, (Inputs){{{0}, {both}}});
    assert_true(miner[0].body.steer == 0 && miner[1].body.steer == -1);
    RunSetup setup = run.setup;
    setup.players = 1;
    setup.options.values[0] = 1;
    run_start(&run, &setup);
    run_tick(&run, (Input){both});
    assert_true(miner[0].body.steer == -1 && miner[1].body.steer == 1);
}

TEST(a_miner_bounces_off_its_partners_helmet_for_no_link)
{
    start_with(2, "", ".\n.\n===========");
    put(0, 5, -1);
    put(1, 5, 2);
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_CLANGED).detail, 0);
    assert_true(miner->body.fall < 0 && game->chain == 0);
}

TEST(a_pair_shares_a_chain_until_both_have_landed_and_an_even_one_pays_double)
{
    start_with(2, "", ".*.......* x2\n.\n===\n.\n........===");
    put(0, 1, -1);
    put(1, 9, -1);
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_BANKED).detail, 1);
    assert_int_equal(game->score.parts[SCORE_PART_CHAIN], 2 * 16);
}

TEST(a_miner_who_is_left_behind_is_carried_to_its_partner_unhurt)
{
    start_with(2, "", ". x20\n===========");
    put(0, 9, -2);
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_SET_DOWN).detail, 1);
    assert_true(game->hits == 0 && miner[1].body.at.y == miner[0].body.at.y);
}

TEST(one_who_is_out_floats_along_until_the_other_pops_its_bubble)
{
    start_with(2, "hearts = 1\nrise = 20", "^^=========");
    put(0, 10, -1);
    put(1, 0, -1);
    play_until(&run, STILL, DESCENT_EVENT_OUT);
    assert_int_equal(play_count(&run, STILL, SECOND * 3 / 2, DESCENT_EVENT_RESCUED), 0);
    assert_int_equal(run.status.outcome, OUTCOME_RUNNING);
    play_until(&run, LEFT, DESCENT_EVENT_RESCUED);
    play_until(&run, STILL, DESCENT_EVENT_SET_DOWN);
    assert_true(miner[1].fate == DESCENT_ACTIVE && miner[1].hearts == 1);
    play_ticks(&run, STILL, 20 * SECOND);
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
}

/* ---- check ---- */

static const char *warning_for(const char *rows)
{
    static LevelWarnings warnings;
    start_with(1, strchr(rows, '*') != NULL ? "star_3 = gems 4" : "", rows);
    Level level = run.setup.level;
    level.grid = &run.setup.grid;
    level_warnings(&level, &downward_rules, &warnings);
    return warnings.count > 0 ? warnings.items[0].message.text : "";
}

TEST(check_names_the_row_that_no_way_gets_past_unhurt)
{
    assert_contains(warning_for(". x2\n==========="), "past row 2 ");
    assert_contains(warning_for(". x2\n.\nLLLLLLLLLLL"), "past row 3 ");
    assert_string_equal(
        warning_for("==========.\n. x2\n====%======\n. x2\n^^^^^T^^^^^\n. x2\n=====.=====\n}....\n====.======"),
        "");
}

TEST(check_warns_of_a_star_for_more_gems_than_the_grid_has)
{
    assert_contains(warning_for("* x3"), "at most 3");
    assert_string_equal(warning_for("** x2"), "");
}

TEST(the_search_can_be_done_a_little_at_a_time)
{
    start_with(1, "", ". x2\n===========");
    ReviewWork work = {.ticks_max = 2000, .unfinished = true};
    LevelReview review = {.work = &work};
    int calls = 0;
    for (; work.unfinished; calls++) {
        assert_int_equal(review.faulty_row, 0);
        downward_rules.review_stage(run.setup.level.values, &run.setup.grid, &review);
    }
    memory_free(work.memory);
    assert_true(calls > 3 && review.faulty_row == 2);
}
