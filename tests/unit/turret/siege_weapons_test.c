/* Each upgrade, weapon and fusion of Turret's stages. Every pull of the trigger also fires a bullet. */
#include "games/turret/siege/scoring.h"
#include "siege_field.h"

TEST(servos_the_autoloader_twin_barrels_and_repairs_rise_by_rank)
{
    start_empty("");
    equip(SIEGE_TURN, 2);
    equip(SIEGE_FIRE, 2);
    equip(SIEGE_REPAIR, 1);
    assert_int_equal(siege->gunners[0].gun.turn_rate, FIXED(288));
    assert_int_equal(siege->health, 13);
    assert_near(play_count(&run, fire, 10 * SECOND, SIEGE_EVENT_FIRED), 120, 1);
    equip(SIEGE_TWIN, 3);
    assert_int_equal(play_until(&run, fire, SIEGE_EVENT_FIRED).value, 4);
}

TEST(cooling_sheds_heat_faster)
{
    start_empty("heat = 55");
    equip(SIEGE_COOLING, 2);
    siege->gunners[0].heat = FIXED(90);
    play_ticks(&run, hands_off, SECOND);
    assert_near(siege->gunners[0].heat / 65536.0, 90 - 48, 0.1);
}

TEST(the_upgraded_shockwave_hurts_what_is_near)
{
    start_empty("shockwave = 10");
    equip(SIEGE_WAVE, 1);
    siege->charge = siege_full_charge(siege);
    place(SIEGE_MITE, 100, 0);
    place(SIEGE_MITE, 200, 0);
    play_ticks(&run, (Input){.buttons = SIEGE_SHOCKWAVE}, 1);
    assert_int_equal(siege->kills, 1);
}

static void place_mites_beside(int up)
{
    for (int i = 1; i <= 8; i++)
        place(SIEGE_MITE, 10 + 25 * i, up);
}

TEST(lightning_leaps_four_times_at_its_first_rank)
{
    start_empty("");
    equip(SIEGE_LIGHTNING, 1);
    place(SIEGE_TANK, 0, 200);
    place_mites_beside(200);
    fire_once();
    assert_int_equal(siege->kills, 4);
}

TEST(a_shield_stops_a_bullet_but_not_lightning)
{
    start_empty("shield_arc = 330\nshield_spin = 10");
    equip(SIEGE_LIGHTNING, 1);
    const SiegeBody *shielded = place(SIEGE_SHIELDED, 0, 150);
    fire_once();
    assert_int_equal(wounds_of(shielded), 1);
    assert_int_equal(siege->shots_scored, 0);
}

TEST(the_mortar_lobs_a_blast_over_a_rock)
{
    start_empty("");
    equip(SIEGE_MORTAR, 1);
    place(SIEGE_ROCK, 0, 130);
    place(SIEGE_MITE, 0, 280);
    place(SIEGE_MITE, 35, 280);
    place(SIEGE_MITE, 90, 280);
    fire_once();
    assert_int_equal(siege->kills, 2);
}

TEST(frost_stops_a_bug_which_then_takes_double)
{
    start_empty("tank_health = 50");
    equip(SIEGE_FROST, 1);
    const SiegeBody *tank = place_walking(SIEGE_TANK, 290);
    play_ticks(&run, fire, 1);
    play_ticks(&run, hands_off, 35);
    Fixed distance = tank->distance;
    int wounds = wounds_of(tank);
    play_ticks(&run, fire, 1);
    play_ticks(&run, hands_off, 35);
    assert_int_equal(tank->distance, distance);
    assert_int_equal(wounds_of(tank), wounds + 2);
}

TEST(the_railgun_cuts_through_a_line_as_far_as_a_rock)
{
    start_empty("");
    equip(SIEGE_RAILGUN, 1);
    for (int up = 80; up <= 200; up += 30)
        place(SIEGE_MITE, 0, up);
    place(SIEGE_ROCK, 0, 250);
    place(SIEGE_MITE, 0, 300);
    play_ticks(&run, fire, 1);
    assert_int_equal(siege->kills, 5);
}

TEST(a_blade_bounces_off_a_rock_and_on_from_bug_to_bug)
{
    start_empty("");
    equip(SIEGE_RICOCHET, 1);
    place(SIEGE_ROCK, 0, 150);
    for (int right = 70; right <= 280; right += 70)
        place(SIEGE_MITE, right, 130);
    fire_once();
    assert_int_equal(siege->kills, 3);
}

/* Gives the gun both weapons of a fusion, of which only one is loaded. */
static void fuse(SiegeFusion fusion, SiegeUpgrade loaded)
{
    start_empty("tank_health = 50");
    const SiegeUpgrade *pair = siege_fusion_pairs[fusion];
    equip(pair[0], 2);
    equip(pair[1], 1);
    assert_false(siege_has_fusion(siege, fusion));
    assert_int_equal(siege_fusion_made_by(siege, pair[1]), fusion);
    equip(pair[1], 1);
    siege->gunners[0].reload_ticks[pair[pair[0] == loaded] - SIEGE_LIGHTNING] = SECOND;
}

TEST(the_thunderlance_sends_lightning_from_what_its_beam_hits)
{
    fuse(SIEGE_THUNDERLANCE, SIEGE_RAILGUN);
    place(SIEGE_TANK, 0, 200);
    place_mites_beside(200);
    assert_int_equal(play_count(&run, fire, 1, SIEGE_EVENT_ARC), 5);
    assert_int_equal(run.status.stats[TURRET_STAT_FUSIONS], 1);
}

TEST(the_hailstorm_freezes_all_in_a_wider_blast)
{
    fuse(SIEGE_HAILSTORM, SIEGE_MORTAR);
    place(SIEGE_TANK, 0, 200);
    const SiegeBody *outer = place(SIEGE_TANK, 105, 200);
    fire_once();
    assert_int_equal(wounds_of(outer), 4);
    assert_true(outer->frozen_ticks > 0);
}

TEST(the_cluster_bomb_throws_blades_beyond_its_blast)
{
    fuse(SIEGE_CLUSTER, SIEGE_MORTAR);
    place(SIEGE_MITE, 0, 150);
    place(SIEGE_MITE, 94, 242);
    place(SIEGE_MITE, -94, 242);
    fire_once();
    assert_int_equal(siege->kills, 3);
}

/* The kills in ten seconds of turning the gun through a swarm that comes back whole every second. */
static int32_t kills_in_a_swarm(void)
{
    Random random = random_keyed(1, 0, 0);
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        for (int slot = 0; slot < siege->body_end && tick % SECOND == 0; slot++) {
            if (siege->bodies[slot].serial != 0)
                siege_remove_body(siege, &siege->bodies[slot]);
        }
        for (int lane = -2; lane <= 2 && tick % SECOND == 0; lane++)
            siege_add_crowd(siege, (SiegeCrowd){SIEGE_MITE, 30, 4, 30},
                            siege->gunners[0].gun.facing + angle_share(lane + 1, SIEGE_LANES), FIXED(130), &random);
        play_ticks(&run, (Input){TURRET_POINT, (int16_t)(tick * 3 % ANGLE_STEPS)}, 1);
    }
    return siege->kills;
}

TEST(six_picks_in_a_fusion_kill_a_swarm_at_least_eight_times_as_fast_as_the_plain_gun)
{
    start_empty("");
    int32_t plain = kills_in_a_swarm();
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++) {
        start_empty("");
        equip(siege_fusion_pairs[fusion][0], SIEGE_RANK_MAX);
        equip(siege_fusion_pairs[fusion][1], SIEGE_RANK_MAX);
        int32_t fused = kills_in_a_swarm();
        print_message("%s: %d kills against %d\n", siege_fusion_names[fusion], fused, plain);
        assert_true(fused >= 8 * plain);
    }
}
