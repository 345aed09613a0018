/* The rules of Turret's stages: heat, scoring, picks, the shockwave, and what is on the field. */
#include "games/turret/siege/bugs.h"
#include "games/turret/siege/scoring.h"
#include "siege_field.h"

static const Input pointing = {.buttons = TURRET_POINT}, first_card = {.buttons = TURRET_PICK_1},
                   shockwave = {.buttons = SIEGE_SHOCKWAVE};

TEST(every_mechanic_is_off_without_its_key)
{
    start_empty("");
    for (int i = 0; i < 40; i++) {
        place(SIEGE_MITE, 0, 300);
        play_ticks(&run, fire, SECOND);
    }
    assert_int_equal(siege->kills, 40);
    assert_int_equal(siege->gunners[0].heat, 0);
    assert_false(siege->offer.is_open);
    assert_int_equal(play_count(&run, shockwave, 1, SIEGE_EVENT_SHOCKWAVE), 0);
    assert_int_equal(siege->score.parts[SIEGE_POINTS_FAR], 0);
}

TEST(misses_overheat_the_gun_which_locks_for_a_second_and_a_half_and_halves_the_chain)
{
    start_empty("heat = 55");
    siege->chain.multiplier = 4;
    play_until(&run, fire, SIEGE_EVENT_OVERHEATED);
    assert_int_equal(siege->chain.multiplier, 2);
    assert_int_equal(play_count(&run, fire, 89, SIEGE_EVENT_FIRED), 0);
    assert_int_equal(play_count(&run, fire, 1, SIEGE_EVENT_FIRED), 1);
    assert_true(siege->gunners[0].heat < FIXED(10));
}

TEST(hits_take_their_heat_back)
{
    start_empty("heat = 55\ntank_health = 5000");
    place(SIEGE_TANK, 0, 200);
    assert_int_equal(play_count(&run, fire, 20 * SECOND, SIEGE_EVENT_OVERHEATED), 0);
    assert_true(siege->shots_fired > 150);
}

TEST(a_kill_pays_more_far_out_and_after_another_by_the_same_shot)
{
    start_empty("far = 200");
    equip(SIEGE_PIERCE, 1);
    place(SIEGE_MITE, 0, 150);
    place(SIEGE_MITE, 0, 281);
    fire_once();
    assert_int_equal(siege->score.parts[SIEGE_POINTS_KILLS], 20);
    assert_int_equal(siege->score.parts[SIEGE_POINTS_FAR], 20);
    assert_int_equal(siege->score.parts[SIEGE_POINTS_HAULS], 1);
    assert_int_equal(run.status.stats[TURRET_STAT_HAUL], 2);
}

TEST(the_chain_is_halved_by_a_wound_or_a_wait_but_not_while_the_field_is_empty)
{
    start_empty("combo_limit = 8");
    siege->chain.multiplier = 8;
    siege_refresh_chain(siege);
    assert_int_equal(play_count(&run, hands_off, 10 * SECOND, SIEGE_EVENT_CHAIN_FELL), 0);
    place_walking(SIEGE_MITE, 55);
    play_until(&run, hands_off, SIEGE_EVENT_DAMAGED);
    assert_int_equal(siege->chain.multiplier, 4);
    place(SIEGE_MITE, 0, 200);
    play_ticks(&run, hands_off, 2 * SECOND);
    assert_int_equal(siege->chain.multiplier, 2);
}

TEST(kills_raise_the_chain_which_multiplies_them_up_to_its_limit)
{
    start_empty("combo_step = 2\ncombo_limit = 3");
    for (int i = 0; i < 8; i++) {
        place(SIEGE_MITE, 0, 100);
        fire_once();
    }
    assert_int_equal(siege->chain.multiplier, 3);
    assert_int_equal(siege->score.total, 10 * (1 + 1 + 2 + 2 + 3 + 3 + 3 + 3));
}

TEST(a_win_pays_for_health_and_accuracy)
{
    start_grid("health_points = 300\naccuracy_points = 50", ". x9");
    place(SIEGE_MITE, 0, 100);
    fire_once();
    fire_once();
    while (!run_over(&run))
        play_ticks(&run, hands_off, 1);
    assert_int_equal(siege->score.parts[SIEGE_POINTS_FINISH], 10 * 300 + 50 * 50);
}

TEST(mites_that_arrive_together_cost_one_health)
{
    start_empty("");
    for (int i = 0; i < 5; i++)
        place_walking(SIEGE_MITE, 55 + i);
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(siege->health, 9);
    assert_int_equal(siege->bug_count, 0);
}

static void earn_a_pick(void)
{
    start_empty("picks = 2\nfirst_pick = 1");
    place(SIEGE_MITE, 0, 100);
    play_until(&run, pointing, SIEGE_EVENT_OFFERED);
}

TEST(a_full_meter_stops_play_for_a_pick_of_three_weapons)
{
    earn_a_pick();
    const SiegeUpgrade *cards = siege->offer.cards;
    assert_true(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
    for (int i = 0; i < TURRET_OFFERS; i++)
        assert_true(cards[i] >= SIEGE_LIGHTNING);
    const SiegeBody *mite = place_walking(SIEGE_MITE, 200);
    assert_int_equal(play_count(&run, fire, SECOND, SIEGE_EVENT_FIRED), 0);
    assert_int_equal(mite->distance, FIXED(200));
    play_ticks(&run, first_card, 1);
    assert_int_equal(siege->ranks[cards[0]], 1);
    assert_false(siege->offer.is_open);
}

TEST(after_a_pick_the_gun_turns_for_a_moment_before_the_bugs_walk_on)
{
    earn_a_pick();
    const SiegeBody *mite = place_walking(SIEGE_MITE, 200);
    play_ticks(&run, hands_off, SECOND);
    play_ticks(&run, first_card, 1);
    play_ticks(&run, (Input){TURRET_POINT, ANGLE_STEPS / 4}, SIEGE_READY_TICKS);
    assert_true(angle_turn(ANGLE_UP, siege->gunners[0].gun.facing) > 0);
    assert_int_equal(mite->distance, FIXED(200));
    play_ticks(&run, hands_off, 1);
    assert_true(mite->distance < FIXED(200));
}

TEST(later_offers_deepen_a_weapon_add_one_and_improve_the_gun)
{
    earn_a_pick();
    SiegeUpgrade taken = (SiegeUpgrade)play_until(&run, hands_off, SIEGE_EVENT_UPGRADED).value;
    siege->scrap = siege_scrap_for_pick(siege, 1);
    play_until(&run, hands_off, SIEGE_EVENT_OFFERED);
    assert_int_equal(siege->offer.cards[0], taken);
    assert_true(siege->offer.cards[1] >= SIEGE_LIGHTNING && siege->offer.cards[1] != taken);
    assert_true(siege->offer.cards[2] < SIEGE_LIGHTNING);
    play_until(&run, hands_off, SIEGE_EVENT_UPGRADED);
    siege->scrap = 1000;
    assert_int_equal(play_count(&run, hands_off, SECOND, SIEGE_EVENT_OFFERED), 0);
}

TEST(no_press_that_is_meant_for_the_gun_picks)
{
    earn_a_pick();
    play_ticks(&run, first_card, 1);
    for (int tap = 0; tap < 10; tap++) {
        play_ticks(&run, (Input){.buttons = TURRET_POINT | TURRET_FIRE | SIEGE_SHOCKWAVE}, 5);
        play_ticks(&run, hands_off, SIEGE_CALM_TICKS - 1);
        assert_false(siege_cards_take_touches(&siege->offer));
    }
    assert_true(siege->offer.is_open);
    play_ticks(&run, hands_off, 1);
    assert_true(siege_cards_take_touches(&siege->offer));
}

TEST(an_offer_that_is_left_takes_its_first_card)
{
    earn_a_pick();
    assert_int_equal(play_until(&run, hands_off, SIEGE_EVENT_UPGRADED).value, siege->offer.cards[0]);
}

TEST(kills_charge_the_shockwave_which_throws_bugs_back_and_doubles_what_dies_in_the_air)
{
    start_empty("shockwave = 1");
    assert_int_equal(play_count(&run, shockwave, 1, SIEGE_EVENT_SHOCKWAVE), 0);
    place(SIEGE_MITE, 0, 100);
    fire_once();
    const SiegeBody *mite = place(SIEGE_MITE, 0, 100);
    place(SIEGE_GLOB, 100, 0);
    play_ticks(&run, shockwave, 30);
    assert_near(mite->distance / 65536.0, 250, 1);
    assert_int_equal(count_of(SIEGE_GLOB), 0);
    fire_once();
    assert_int_equal(siege->score.parts[SIEGE_POINTS_AIR], 10);
    assert_int_equal(run.status.stats[TURRET_STAT_AIRBORNE], 1);
}

TEST(a_rock_stops_shots_and_bugs_walk_round_it)
{
    start_empty("");
    const SiegeBody *rock = place(SIEGE_ROCK, 0, 195), *mite = place_walking(SIEGE_MITE, 310);
    fire_once();
    assert_int_equal(siege->kills, 0);
    for (; mite->serial != 0; play_ticks(&run, hands_off, 1))
        assert_false(point_within(mite->at, rock->at, fixed_from_int(rock->radius)));
    assert_int_equal(siege->health, 9);
}

TEST(a_barrel_takes_what_is_near_and_sets_off_the_next)
{
    start_empty("");
    place(SIEGE_BARREL, 0, 195);
    place(SIEGE_BARREL, 100, 195);
    place(SIEGE_MITE, 190, 195);
    place(SIEGE_MITE, -130, 195);
    fire_once();
    assert_int_equal(run.status.stats[TURRET_STAT_BARRELS], 2);
    assert_int_equal(siege->kills, 1);
}

TEST(no_shot_meets_a_barrel_while_it_falls_and_lightning_never_leaps_to_one)
{
    start_grid("", "x\n. x99");
    play_ticks(&run, fire, 1);
    play_until(&run, hands_off, SIEGE_EVENT_LANDED);
    equip(SIEGE_LIGHTNING, 1);
    place(SIEGE_MITE, 0, 130);
    place(SIEGE_MITE, 0, 135);
    fire_once();
    assert_int_equal(siege->kills, 2);
    assert_int_equal(siege->barrels, 0);
    fire_once();
    assert_int_equal(siege->barrels, 1);
}

TEST(a_splitter_leaves_two_splitlings)
{
    start_empty("splitter_health = 1");
    place(SIEGE_SPLITTER, 0, 280);
    fire_once();
    assert_int_equal(count_of(SIEGE_SPLITLING), 2);
}

TEST(a_dart_weaves_to_both_sides)
{
    start_empty("dart_weave = 10");
    const SiegeBody *dart = place_walking(SIEGE_DART, 300);
    play_ticks(&run, hands_off, SECOND / 2);
    assert_true(dart->at.x > FIXED(30));
    play_ticks(&run, hands_off, SECOND);
    assert_true(dart->at.x < -FIXED(20));
}

TEST(a_rows_words_set_its_spiral_its_pace_and_its_ring_and_sweep_the_field)
{
    start_grid("", "T clockwise\nT counter\nT rush\nO near\nO far\n. x2\nx sweep\n. x9");
    const SiegeBody *bodies = siege->bodies;
    play_ticks(&run, hands_off, 3 * SECOND);
    assert_true(bodies[0].at.x > FIXED(30) && bodies[1].at.x < -FIXED(30));
    assert_true(bodies[2].step > bodies[0].step * 5 / 4);
    assert_true(bodies[3].distance == FIXED(130) && bodies[4].distance == FIXED(260));
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(count_of(SIEGE_ROCK), 0);
    assert_int_equal(count_of(SIEGE_BARREL), 1);
}

TEST(a_blast_that_kills_a_horde_leaves_room_for_the_ticks_other_events)
{
    start_empty("picks = 1\nfirst_pick = 1");
    place(SIEGE_BARREL, 0, 150);
    for (int i = 0; i < 2 * EVENTS_MAX; i++)
        place(SIEGE_MITE, 40, 200);
    play_ticks(&run, fire, 1);
    assert_int_equal(play_count(&run, hands_off, SECOND, SIEGE_EVENT_OFFERED), 1);
    assert_int_equal(siege->kills, 2 * EVENTS_MAX);
}

TEST(a_spitter_stops_to_spit_globs_that_can_be_shot_and_walks_on_in_the_end)
{
    start_empty("");
    const SiegeBody *spitter = place_walking(SIEGE_SPITTER, 260);
    play_until(&run, hands_off, SIEGE_EVENT_SPAT);
    assert_near(spitter->distance / 65536.0, SIEGE_SPIT_FROM, 1);
    fire_once();
    assert_int_equal(count_of(SIEGE_GLOB), 0);
    play_ticks(&run, hands_off, 30 * SECOND);
    assert_int_equal(siege->bug_count, 0);
    assert_int_equal(siege->damage, 3 + 2);
}

TEST(a_burrower_is_safe_until_it_surfaces_close)
{
    start_empty("");
    const SiegeBody *burrower = place_walking(SIEGE_BURROWER, 300);
    play_until(&run, fire, SIEGE_EVENT_SURFACED);
    assert_near(burrower->distance / 65536.0, SIEGE_SURFACE_AT, 2);
    assert_true(wounds_of(burrower) <= 1);
    play_until(&run, fire, SIEGE_EVENT_KILLED);
}

TEST(a_healer_mends_only_its_neighbours)
{
    start_empty("");
    SiegeBody *near = place(SIEGE_TANK, 0, 200), *far = place(SIEGE_TANK, 150, 200);
    near->health = far->health = 1;
    place(SIEGE_HEALER, 0, 240);
    play_ticks(&run, hands_off, 4 * SECOND);
    assert_int_equal(wounds_of(near), 0);
    assert_int_equal(far->health, 1);
}

TEST(cells_wait_for_room_so_that_no_bug_is_lost_even_of_a_row_too_big_for_the_field)
{
    start_grid("health = 1000\nsplitter_health = 1", "ZZZZZZZZZZZZ clear\npppppppppppp x9");
    while (!run_over(&run))
        play_ticks(&run, fire, 1);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
    /* Every serial went to a bug of the grid, or to a half of a splitter that was shot. */
    int splitlings = (int)siege->serial - (12 * 25 + 9 * 12);
    assert_true(splitlings > 0 && splitlings % 2 == 0);
    assert_int_equal(siege->load, 0);
    assert_int_equal(siege->bugs_gone, siege->stage_bugs);
}

TEST(a_pair_meets_half_as_many_bugs_again_from_the_opposite_side)
{
    RunSetup setup = play_setup(&turret_rules, "[grid test]\nM\nT x2\nO\n. x99", 1);
    setup.players = 2;
    run_start(&run, &setup);
    play_ticks(&run, hands_off, 2 * SECOND);
    int below = 0;
    for (int i = 0; i < siege->body_end; i++)
        below += siege->bodies[i].at.y > 0;
    assert_true(count_of(SIEGE_MITE) == 18 && count_of(SIEGE_TANK) == 3 && count_of(SIEGE_ROCK) == 1);
    assert_int_equal(below, 7);
}

TEST(a_pair_has_a_barrel_and_heat_each)
{
    RunSetup setup = play_setup(&turret_rules, "heat = 55\n[grid test]\n. x99", 1);
    setup.players = 2;
    run_start(&run, &setup);
    place(SIEGE_MITE, 0, -100);
    for (int i = 0; i < 2 * SECOND; i++)
        run_tick_all(&run, (Inputs){{hands_off, fire}});
    assert_int_equal(siege->kills, 1);
    assert_int_equal(siege->gunners[0].heat, 0);
    assert_true(siege->gunners[1].heat > 0);
}
