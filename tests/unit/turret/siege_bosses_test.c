/* Each phase of the Worm, the Hive and the Titan. */
#include "games/turret/siege/hive.h"
#include "games/turret/siege/scoring.h"
#include "games/turret/siege/titan.h"
#include "siege_field.h"

static const Boss *boss;

static void start_fight(const char *cell)
{
    start_grid("health = 1000\nshockwave = 1\nboss_damage = 100", cell);
    boss = &siege->fight.boss;
}

static void wait_for(BossBeat beat)
{
    while (play_until(&run, hands_off, SIEGE_EVENT_BOSS_BEAT).value != (int32_t)beat)
        assert_false(run_over(&run));
}

static void hurt(int part, int32_t damage)
{
    assert_true(boss->parts[part].exposed);
    siege_hurt_boss(siege, &siege->bodies[siege->fight.slots[part]], damage, &(Events){0});
    play_ticks(&run, hands_off, 1);
}

static void wait_for_opening(void)
{
    wait_for(BOSS_OPEN);
    play_ticks(&run, hands_off, SECOND / 2);
}

static void take_a_third(void)
{
    hurt(0, boss->parts[0].full_health / 3 + 1);
}

static void assert_finale_wins(void)
{
    assert_int_equal(boss->beat, BOSS_DYING);
    assert_int_equal(siege->bug_count, 0);
    play_ticks(&run, hands_off, BOSS_DYING_TICKS + 1);
    assert_string_equal(run.status.ending, "boss");
}

TEST(the_worm_is_open_only_as_it_rears_and_then_bites_unless_it_is_stunned)
{
    start_fight("W");
    wait_for(BOSS_ATTACKING);
    play_ticks(&run, hands_off, SECOND);
    assert_false(boss->parts[0].exposed);
    wait_for(BOSS_RESTING);
    assert_int_equal(siege->damage / 100, 1);
    wait_for_opening();
    hurt(0, siege_stagger_needed(siege));
    wait_for(BOSS_RESTING);
    assert_int_equal(siege->damage / 100, 1);
    assert_int_equal(run.status.stats[TURRET_STAT_STUNS], 1);
}

TEST(the_worm_adds_globs_and_then_burrowers)
{
    start_fight("W");
    wait_for_opening();
    assert_int_equal(count_of(SIEGE_GLOB), 0);
    take_a_third();
    wait_for_opening();
    assert_int_equal(count_of(SIEGE_GLOB), 2);
    assert_int_equal(count_of(SIEGE_BURROWER), 0);
    take_a_third();
    wait_for_opening();
    assert_int_equal(count_of(SIEGE_BURROWER), 2);
    take_a_third();
    assert_finale_wins();
}

TEST(the_hives_plates_cover_its_eye_as_they_turn_and_stop_with_a_gap)
{
    start_fight("H");
    wait_for(BOSS_RESTING);
    int open_ticks = 0, ticks = 0;
    for (; boss->beat != BOSS_OPEN; ticks++, play_ticks(&run, hands_off, 1))
        open_ticks += boss->parts[0].exposed;
    assert_true(open_ticks > 0 && open_ticks < ticks / 2);
    for (play_ticks(&run, hands_off, SECOND / 2); boss->beat == BOSS_OPEN; play_ticks(&run, hands_off, 1))
        assert_true(boss->parts[0].exposed);
}

TEST(the_hive_regrows_its_plates_and_adds_darts_and_then_globs)
{
    start_fight("H");
    wait_for_opening();
    hurt(1, 1000);
    assert_int_equal(boss_limbs_left(boss), SIEGE_HIVE_PLATES - 1);
    assert_int_equal(count_of(SIEGE_DART), 0);
    take_a_third();
    assert_int_equal(boss_limbs_left(boss), SIEGE_HIVE_PLATES);
    wait_for_opening();
    assert_int_equal(count_of(SIEGE_DART), 3);
    assert_int_equal(count_of(SIEGE_GLOB), 0);
    take_a_third();
    wait_for_opening();
    assert_int_equal(count_of(SIEGE_GLOB), 3);
    take_a_third();
    assert_finale_wins();
}

TEST(the_titans_charge_lands_unless_a_shockwave_breaks_it)
{
    start_fight("K");
    wait_for(BOSS_OPEN);
    assert_int_equal(siege->damage / 100, 1);
    wait_for(BOSS_ATTACKING);
    siege->charge = siege_full_charge(siege);
    assert_int_equal(play_count(&run, (Input){.buttons = SIEGE_SHOCKWAVE}, 1, SIEGE_EVENT_BOSS_BROKEN), 1);
    wait_for(BOSS_OPEN);
    assert_int_equal(siege->damage / 100, 1);
}

TEST(the_titan_loses_its_legs_and_then_its_shell_and_erupts_at_half)
{
    start_fight("K");
    wait_for_opening();
    for (int leg = 1; leg <= SIEGE_TITAN_LEGS; leg++) {
        assert_false(boss->parts[0].exposed);
        hurt(leg, 1000);
    }
    assert_int_equal(boss->phase, 1);
    assert_int_equal(count_of(SIEGE_TANK), 1);
    wait_for_opening();
    assert_int_equal(count_of(SIEGE_GLOB), 0);
    hurt(0, boss->parts[0].full_health / 2);
    assert_int_equal(count_of(SIEGE_GLOB), 5);
    wait_for_opening();
    hurt(0, 1000);
    assert_finale_wins();
}

TEST(a_brood_pays_nothing_in_a_fight_that_drags_on)
{
    start_fight("H");
    play_ticks(&run, hands_off, 21 * SECOND);
    uint32_t newest = siege->serial;
    wait_for(BOSS_ATTACKING);
    const SiegeBody *mite = siege->bodies;
    while (mite->serial <= newest)
        mite++;
    siege_score_kill(siege, mite, &(SiegeHaul){0}, &(Events){0});
    assert_int_equal(siege->kills, 1);
    assert_int_equal(siege->score.total, 0);
}
