/* The rules that Alien Landing's Adventure adds, one at a time. Its bosses are in aliens_boss_test.c. */
#include "stage.h"

#include "games/aliens/craft.h"
#include "games/aliens/paths.h"
#include "games/aliens/people.h"
#include "games/aliens/sky.h"

static AliensUfo *const ufos = ((Aliens *)run.state.bytes)->ufos;
static AliensLauncher *const launcher = ((Aliens *)run.state.bytes)->launchers;
static const Input fire = {.buttons = ALIENS_FIRE};

static void settle(const char *keys, const char *rows)
{
    start_stage(label("hold = 60\npoints = 100\nbomb_interval = 30\n%s", keys).text, rows);
    play_ticks(&run, aside, 2 * SECOND);
}

static void shoot(const AliensUfo *ufo, int32_t off_centre)
{
    shoot_at((Point){ufo->at.x + fixed_from_int(off_centre), ufo->at.y}, aside);
}

static int count_flying(AliensKind kind)
{
    int count = 0;
    for (int i = 0; i < ALIENS_UFO_SLOTS; i++)
        count += aliens_is_flying(&ufos[i]) && ufos[i].kind == kind;
    return count;
}

static void play_out(Input input)
{
    while (!run_over(&run) && run.ticks < 30 * 60 * SECOND)
        run_tick(&run, input);
}

/* ---- Rows ---- */

TEST(rows_come_every_half_second_and_settle_one_below_the_other)
{
    start_stage("hold = 60", "s\n.s\n.\n..s");
    play_ticks(&run, aside, SECOND / 2);
    assert_int_equal(game->ufos_sent, 1);
    run_tick(&run, aside);
    assert_int_equal(game->ufos_sent, 2);
    play_ticks(&run, aside, 3 * SECOND);
    const int ranks[] = {0, 1, 0};
    for (int i = 0; i < COUNT_OF(ranks); i++) {
        Point place = aliens_swayed(aliens_home(i, ranks[i]), game->ticks);
        assert_true(ufos[i].at.x == place.x && ufos[i].at.y == place.y);
    }
}

TEST(a_taken_place_sends_a_row_to_the_next_rank)
{
    settle("", "s\n.\ns");
    assert_int_equal(ufos[1].at.y, aliens_home(0, 1).y);
}

TEST(clear_waits_for_an_empty_sky_and_the_last_kill_wins)
{
    start_for(1, "hold = 60", "s\n.s clear");
    play_ticks(&run, aside, 5 * SECOND);
    assert_int_equal(game->ufos_sent, 1);
    shoot(&ufos[0], 0);
    play_ticks(&run, aside, 2 * SECOND);
    assert_true(game->ufos_sent == 2 && !run_over(&run));
    shoot(&ufos[1], 0);
    play_ticks(&run, aside, SECOND);
    assert_string_equal(run.status.ending, "cleared");
}

TEST(a_saucer_holds_its_place_then_follows_its_own_mind_then_leaves)
{
    start_stage("hold = 2\nstay = 3\nchange_chance = 0", "s");
    play_ticks(&run, aside, 2 * SECOND);
    assert_int_equal(ufos[0].phase, ALIENS_IN_FORMATION);
    play_ticks(&run, aside, 2 * SECOND);
    assert_true(ufos[0].phase == ALIENS_FREE && ufos[0].state == ALIENS_STANDBY && ufos[0].velocity.x != 0);
    play_ticks(&run, aside, 4 * SECOND);
    assert_true(ufos[0].serial == 0 && game->kills == 0);
}

TEST(the_fullest_grids_lose_no_craft_and_come_to_an_end)
{
    const char *const rows[] = {"CCCCCCCCCCC", "bbbbbbbbbbb", "***********", "WWWWWWWWWWW", "mmmmmmmmmmm zigzag"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        start_for(1, "touch_cost = 0\nbomb_cost = 0\nmeteor_cost = 0\nattack_chance = 100",
                  label("%s x20", rows[i]).text);
        play_out(aside);
        assert_int_equal(run.status.outcome, OUTCOME_WON);
        assert_int_equal(game->ufos_sent, 220 * (i == 0 ? 1 + ALIENS_CARRIER_MINIS : 1));
        assert_int_equal(game->targets, game->ufos_sent);
    }
}

TEST(a_pickup_with_no_room_to_fall_is_given)
{
    start_stage("", "+++++++++++ x5");
    assert_int_equal(play_count(&run, (Input){0}, 2 * SECOND + 1, ALIENS_EVENT_PICKED), 55 - ALIENS_DROP_SLOTS);
}

/* ---- The magazine, the launcher and the chain ---- */

TEST(a_miss_reloads_in_its_time_one_at_a_time_and_an_empty_magazine_clicks)
{
    start_stage("magazine = 2\nfire_interval = 0.05", ".");
    assert_int_equal(play_count(&run, fire, 20, ALIENS_EVENT_FIRED), 2);
    run_tick(&run, hands_off);
    assert_int_equal(play_count(&run, fire, 1, ALIENS_EVENT_EMPTY), 1);
    while (launcher->missed == 0)
        run_tick(&run, hands_off);
    for (int32_t missed_at = run.ticks, i = 1; i <= 2; i++) {
        play_until(&run, hands_off, ALIENS_EVENT_RELOADED);
        assert_true(run.ticks == missed_at + 48 * i && launcher->loaded == i);
    }
}

TEST(a_hit_comes_back_at_once)
{
    settle("magazine = 1", ".....a.....");
    shoot(&ufos[0], 0);
    assert_true(launcher->loaded == 1 && launcher->missed == 0 && ufos[0].hits_left == 2);
}

TEST(a_press_during_the_cooldown_fires_when_it_ends)
{
    start_stage("magazine = 6", ".");
    run_tick(&run, fire);
    run_tick(&run, hands_off);
    run_tick(&run, fire);
    assert_int_equal(play_count(&run, hands_off, SECOND, ALIENS_EVENT_FIRED), 1);
}

TEST(the_launcher_has_a_top_speed)
{
    start_stage("launcher_speed = 600", ".");
    play_ticks(&run, aside, 6);
    assert_int_equal(launcher->x, FIXED(180));
}

TEST(hits_build_the_chain_and_a_miss_or_a_wound_halves_it)
{
    settle("chain_step = 1\narmour = 20", ".....a.....");
    for (int i = 0; i < 9; i++)
        shoot(&ufos[0], 0);
    assert_int_equal(game->chain.multiplier, 8);
    shoot_at(aliens_point(20, 0), aside);
    play_ticks(&run, aside, 2);
    assert_int_equal(game->chain.multiplier, 4);
    game->drops[0] = (AliensDrop){.serial = 99, .at = {launcher->x, FIXED(ALIENS_LAUNCHER_Y)}, .kind = ALIENS_BOMB};
    run_tick(&run, aside);
    assert_int_equal(game->chain.multiplier, 2);
    ufos[0].hits_left = 1;
    shoot(&ufos[0], 0);
    assert_true(game->score.parts[ALIENS_PART_KILLS] == 250 && game->score.parts[SCORE_PART_CHAIN] == 500);
}

TEST(the_wind_bends_missiles_and_rows_turn_it)
{
    const char *const words[] = {"east", "calm", "west"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        start_stage("wind = 900", label(". %s", words[i]).text);
        play_ticks(&run, hands_off, SECOND);
        run_tick(&run, fire);
        play_ticks(&run, hands_off, 29);
        assert_between(fixed_round(game->missiles[0].at.x) - 240, (1 - i) * 116 - 1, (1 - i) * 116 + 1);
    }
}

/* ---- Blasts ---- */

TEST(a_blast_kills_the_neighbours_for_more_points_and_goes_no_further)
{
    settle("blast = 44", "...sssss...");
    shoot(&ufos[2], 10);
    play_ticks(&run, aside, SECOND);
    assert_true(game->kills == 3 && aliens_is_flying(&ufos[0]) && aliens_is_flying(&ufos[4]));
    assert_true(game->score.total == 100 + 125 + 150 && game->best_haul == 3);
}

TEST(a_bombers_blast_is_large_and_sets_off_other_bombers)
{
    settle("blast = 44", "b.b.b.s.s..");
    shoot(&ufos[0], 10);
    play_ticks(&run, aside, SECOND);
    assert_true(game->kills == 4 && aliens_is_flying(&ufos[4]));
}

TEST(a_bullseye_triples_the_points_and_reaches_the_diagonals)
{
    for (int off_centre = 0; off_centre <= 10; off_centre += 10) {
        settle("blast = 44\nbullseye = 5", "s\n.s");
        shoot(&ufos[1], off_centre);
        play_ticks(&run, aside, SECOND);
        assert_int_equal(game->score.total, off_centre == 0 ? 3 * (100 + 125) : 100);
    }
}

TEST(one_missile_that_a_blast_beats_to_its_target_is_no_miss)
{
    settle("blast = 44\nmagazine = 3\nchain_step = 1", "ss");
    shoot(&ufos[0], 0);
    play_ticks(&run, aside, 10);
    shoot(&ufos[1], 0);
    play_ticks(&run, aside, 8);
    assert_true(launcher->loaded == 3 && game->shots == 1 && game->chain.multiplier == 2);
    shoot(&ufos[1], 0);
    play_ticks(&run, aside, 8);
    assert_true(launcher->missed == 1 && game->chain.multiplier == 1);
}

/* ---- Squads ---- */

TEST(every_path_starts_out_of_sight_never_jumps_keeps_off_the_launcher_and_ends_at_home)
{
    for (AliensPath path = ALIENS_SWOOP; path <= ALIENS_STRAIGHT; path++) {
        for (int place = 0; place < 2 * ALIENS_LANES * ALIENS_RANKS; place++) {
            AliensFlight flight = {.path = path, .mirrored = place % 2 == 1};
            Point home = aliens_home(place / 2 % ALIENS_LANES, place / 2 / ALIENS_LANES),
                  at = aliens_fly(&flight, home, 0);
            assert_true(at.y < -FIXED(20) || at.x < -FIXED(20) || at.x > FIXED(ALIENS_WIDTH + 20));
            for (int tick = 0; !aliens_flight_is_over(&flight); tick++) {
                Point next = aliens_fly(&flight, home, FIXED(3));
                assert_true(point_within(at, next, FIXED(9)) && next.y < FIXED(ALIENS_MUZZLE_Y - 30) &&
                            tick < 12 * SECOND);
                at = next;
            }
            assert_true(at.x == home.x && at.y == home.y);
        }
    }
}

TEST(a_squad_downed_whole_on_its_way_in_pays_double_and_a_bonus_and_drops_a_pickup)
{
    start_stage("points = 100", "sss swoop");
    play_ticks(&run, aside, 100);
    for (int i = 0; i < 3; i++)
        shoot(&ufos[i], 0);
    assert_int_equal(play_events(&run, ALIENS_EVENT_SQUAD_DOWNED), 1);
    assert_true(game->score.parts[ALIENS_PART_KILLS] == 600 && game->score.parts[ALIENS_PART_SQUADS] == 300);
    assert_true(game->drops[0].serial != 0 && !aliens_drop_hurts(&game->drops[0]));
}

TEST(once_one_has_settled_it_is_too_late)
{
    start_stage("", "sss swoop");
    while (ufos[0].phase != ALIENS_IN_FORMATION)
        run_tick(&run, aside);
    for (int i = 2; i >= 0; i--)
        shoot(&ufos[i], 0);
    assert_true(game->kills == 3 && game->squads == 0);
}

/* ---- People ---- */

static AliensPerson *lift_high(const char *keys)
{
    start_stage(keys, ".....L.....");
    AliensPerson *person = &game->people[play_until(&run, aside, ALIENS_EVENT_LIFTED).detail];
    while (person->at.y > FIXED(250))
        run_tick(&run, aside);
    return person;
}

TEST(a_lander_carries_a_person_off_and_losing_the_last_loses)
{
    lift_high("people = 1");
    play_until(&run, aside, ALIENS_EVENT_PERSON_LOST);
    assert_true(run.status.outcome == OUTCOME_LOST && game->landings == 0);
    assert_string_equal(run.status.ending, "abducted");
}

TEST(a_person_who_is_shot_free_and_caught_pays)
{
    AliensPerson *person = lift_high("people = 2\nlander_hits = 2");
    shoot(&ufos[0], 0);
    assert_int_equal(person->fate, ALIENS_LIFTED);
    shoot(&ufos[0], 0);
    assert_int_equal(play_until(&run, under(aliens_landing_x(person)), ALIENS_EVENT_RESCUED).value, 500);
    assert_true(person->fate == ALIENS_WALKING && game->people_left == 2 && game->rescues == 1);
}

TEST(a_long_fall_that_nobody_catches_loses_them_and_a_short_one_does_not)
{
    lift_high("people = 1");
    shoot(&ufos[0], 0);
    play_until(&run, aside, ALIENS_EVENT_PERSON_LOST);

    start_stage("people = 1", ".....L.....");
    play_until(&run, aside, ALIENS_EVENT_LIFTED);
    play_ticks(&run, aside, 10);
    shoot(&ufos[0], 0);
    play_ticks(&run, aside, SECOND);
    assert_true(game->people[0].fate == ALIENS_WALKING && game->rescues == 0);
}

TEST(no_two_landers_go_for_one_person)
{
    start_stage("people = 6", "LLL");
    play_ticks(&run, aside, SECOND);
    assert_true(ufos[0].prey != ufos[1].prey && ufos[1].prey != ufos[2].prey && ufos[0].prey != ufos[2].prey);
}

TEST(with_no_people_a_lander_lands)
{
    start_stage("landings = 1", ".....L.....");
    play_until(&run, aside, ALIENS_EVENT_LANDED);
    assert_string_equal(run.status.ending, "invaded");
}

TEST(people_can_be_switched_on_in_a_generated_level)
{
    RunSetup setup = play_setup(&aliens_rules, "people = 2\nattack_chance = 0", 1);
    run_start(&run, &setup);
    play_out(aside);
    assert_string_equal(run.status.ending, "abducted");
}

TEST(a_win_pays_for_survivors_accuracy_and_energy)
{
    start_for(1, "people = 4\nenergy = 50\naccuracy_points = 2\nenergy_points = 3\nhold = 60", "s");
    play_ticks(&run, aside, SECOND);
    shoot(&ufos[0], 0);
    play_out(aside);
    assert_int_equal(game->score.parts[ALIENS_PART_PEOPLE], 4 * 500);
    assert_int_equal(game->score.parts[ALIENS_PART_FINISH], 100 * 2 + 50 * 3);
}

/* ---- The new craft ---- */

TEST(a_diver_aims_at_where_the_launcher_was)
{
    for (int moves = 0; moves <= 1; moves++) {
        start_stage("", "..d");
        play_until(&run, hands_off, ALIENS_EVENT_CHANGED);
        assert_int_equal(play_count(&run, moves ? (Input){.aim = 200} : hands_off, 3 * SECOND, ALIENS_EVENT_HURT),
                         !moves);
    }
}

TEST(a_carrier_bursts_into_minis_at_the_fourth_hit_or_in_its_own_time)
{
    settle("blast = 44", "C");
    for (int hit = 1; hit <= 4; hit++) {
        assert_int_equal(count_flying(ALIENS_MINI), 0);
        shoot(&ufos[0], 0);
    }
    play_ticks(&run, aside, 20);
    assert_int_equal(count_flying(ALIENS_MINI), ALIENS_CARRIER_MINIS);

    settle("carrier_time = 3", "C");
    assert_false(aliens_carrier_is_bursting(game, &ufos[0]));
    play_ticks(&run, aside, SECOND);
    assert_true(aliens_carrier_is_bursting(game, &ufos[0]));
    play_until(&run, aside, ALIENS_EVENT_CARRIER_BURST);
    assert_true(count_flying(ALIENS_MINI) == ALIENS_CARRIER_MINIS && game->score.total == 0);
}

TEST(a_mini_homes_in_on_the_launcher)
{
    start_stage("", "..m");
    assert_int_equal(play_until(&run, hands_off, ALIENS_EVENT_HURT).value, 5);
}

TEST(a_wardens_shield_stops_missiles_and_blasts_but_has_a_gap)
{
    settle("blast = 44\nmagazine = 6", "sWs.b");
    Point below = {ufos[0].at.x, FIXED(130)};
    shoot_at(below, aside);
    assert_int_equal(play_count(&run, aside, 5, ALIENS_EVENT_DEFLECTED), 1);
    assert_int_equal(launcher->missed, 1);
    shoot(&ufos[3], 0);
    play_ticks(&run, aside, 20);
    assert_int_equal(game->kills, 1);
    for (int hit = 0; hit < 3; hit++) {
        shoot_at((Point){ufos[1].at.x, below.y}, aside);
        play_ticks(&run, aside, 10);
    }
    assert_int_equal(game->kills, 4);
}

TEST(a_meteor_is_announced_and_hurts_wherever_it_strikes)
{
    start_stage("", "..........*");
    assert_int_equal(play_count(&run, aside, ALIENS_METEOR_WARNING_TICKS, ALIENS_EVENT_METEOR_CAME), 1);
    assert_int_equal(count_flying(ALIENS_METEOR), 0);
    assert_int_equal(play_until(&run, aside, ALIENS_EVENT_HURT).value, 10);
}

TEST(popping_a_balloon_costs_energy_and_the_whole_chain_but_no_blast_pops_one)
{
    settle("chain_step = 1\nblast = 200", "o\ns");
    ufos[0].at.y = FIXED(150);
    shoot(&ufos[1], 0);
    play_ticks(&run, aside, 10);
    game->chain.multiplier = 8;
    assert_int_equal(count_flying(ALIENS_BALLOON), 1);
    shoot(&ufos[0], 0);
    assert_true(game->balloons == 1 && game->energy == 103 && game->chain.multiplier == 1 && game->kills == 1);
}

TEST(a_gallery_does_no_harm_and_is_won_by_its_share)
{
    for (int kills = 2; kills <= 3; kills++) {
        start_for(1, "gallery = 60\npeople = 1\nhold = 2", "sbLd*");
        play_ticks(&run, hands_off, SECOND);
        for (int i = 0; i < kills; i++)
            shoot(&ufos[i], 0);
        play_out(hands_off);
        assert_string_equal(run.status.ending, kills == 3 ? "sharp" : "escaped");
        assert_true(game->energy == 113 && game->people_left == 1);
    }
}

/* ---- Two players ---- */

TEST(each_of_a_pair_has_a_launcher_and_a_magazine_and_they_earn_stars)
{
    start_for(2, "magazine = 2", ". x4");
    run_tick_all(&run, (Inputs){{{.aim = -100}, {.buttons = ALIENS_FIRE, .aim = 50}}});
    assert_true(launcher[0].x == FIXED(140) && launcher[1].x == FIXED(290));
    assert_true(launcher[0].loaded == 2 && launcher[1].loaded == 1 && game->missiles[0].at.x == FIXED(290));
    play_out(hands_off);
    assert_true(run_players(&run) == 2 && stars_count(run_stars(&run)) == STARS);
}

TEST(a_hit_covers_the_partner_whose_kills_pay_double_and_whose_miss_keeps_the_chain)
{
    const Point sky = {FIXED(5), FIXED(-20)};
    start_for(2, "chain_step = 1", "s....s....s\n. x99");
    play_ticks(&run, aside, 2 * SECOND);
    shoot_at(ufos[0].at, aside);
    assert_true(launcher[0].cover_ticks == 0 && launcher[1].cover_ticks > SECOND);
    assert_int_equal(game->score.parts[ALIENS_PART_TEAMWORK], 0);

    game->launchers[0].cover_ticks = SECOND;
    int32_t before = game->score.total;
    shoot_at(ufos[1].at, aside);
    assert_true(game->kills == 2 && game->score.total - before == 2 * game->score.parts[ALIENS_PART_TEAMWORK]);
    int32_t multiplier = game->chain.multiplier;
    shoot_at(sky, aside);
    assert_true(multiplier > 1 && game->chain.multiplier == multiplier);
    play_ticks(&run, aside, SECOND);
    shoot_at(sky, aside);
    assert_true(game->chain.multiplier < multiplier);
}

TEST(alone_a_second_input_does_nothing_and_a_generated_level_takes_no_second_player)
{
    start_stage("", ".");
    run_tick_all(&run, (Inputs){{hands_off, fire}});
    assert_int_equal(game->shots, 0);
    Error error;
    RunSetup setup = play_setup(&aliens_rules, "", 1);
    assert_false(run_setup_players(&setup, "2", &error));
    assert_contains(error.message, "is for one player");
}
