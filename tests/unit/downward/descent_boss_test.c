/* Each phase of Downward's three bosses, and what their fights share. */
#include "shaft.h"

#include "games/downward/descent/fight.h"

static Boss *const boss = &((Descent *)&run.state)->fight.boss;

/* The miner falls down the left wall, out of harm's reach. */
static void await_beat(BossBeat beat)
{
    for (int i = 0; boss->beat != beat; i++) {
        assert_true(i < 30 * SECOND && !run_over(&run));
        miner->safe_tick = game->ticks + 2;
        miner->body.at.x = DESCENT_HALF_WIDTH;
        run_tick(&run, miner->body.underfoot == DESCENT_CRUMBLY ? DIVE : STILL);
    }
    miner->safe_tick = 0;
}

static void meet(char kind, int health, int phase)
{
    drop_into(0, label("boss_health = %d", health).text, label("%c", kind).text);
    await_beat(BOSS_RESTING);
    while (boss->phase < phase)
        descent_hit_boss(game, 0, &(Events){.count = 0});
}

static void put_above_goal(Fixed height)
{
    miner->body = (DescentBody){.at = {game->fight.goal.x, game->fight.goal.y - height}};
}

static int rows_with(DescentCell cell)
{
    int count = 0;
    for (int32_t row = game->first_row; row < game->end_row; row++) {
        bool has = false;
        for (int lane = 0; lane < DESCENT_LANES; lane++)
            has = has || descent_cell(game, row, lane) == cell;
        count += has;
    }
    return count;
}

TEST(the_mole_tells_and_then_digs_across_hurting_and_leaving_crumbly_blocks)
{
    meet('M', 6, 0);
    await_beat(BOSS_TELLING);
    assert_true(boss->beat_length >= SECOND / 2 && rows_with(DESCENT_CRUMBLY) == 0);
    await_beat(BOSS_ATTACKING);
    play_ticks(&run, STILL, 50);
    assert_int_equal(rows_with(DESCENT_CRUMBLY), 1);
    miner->body = (DescentBody){.at = {boss->parts[0].at.x, boss->parts[0].at.y - DESCENT_PX(19)}};
    game->view_y = game->ceiling_y = miner->body.at.y - fixed_from_int(5);
    assert_int_equal(play_until(&run, STILL, DESCENT_EVENT_HURT).value, DESCENT_BY_BOSS);
}

TEST(the_mole_comes_up_on_a_mound_and_a_stomp_ends_the_opening)
{
    meet('M', 6, 0);
    await_beat(BOSS_OPEN);
    assert_int_equal(descent_cell(game, fixed_floor(game->fight.goal.y), fixed_floor(game->fight.goal.x)),
                     DESCENT_GROUND);
    put_above_goal(fixed_from_int(3));
    play_until(&run, STILL, DESCENT_EVENT_BOSS_HIT);
    run_tick(&run, STILL);
    assert_true(boss->parts[0].health == 5 && boss->beat == BOSS_RESTING &&
                game->score.parts[DESCENT_PART_BOSS] == 100);
}

TEST(in_its_second_phase_the_mole_digs_twice_before_it_comes_up)
{
    meet('M', 6, 1);
    await_beat(BOSS_OPEN);
    int32_t way = game->fight.way;
    assert_false(boss->parts[0].exposed);
    await_beat(BOSS_TELLING);
    await_beat(BOSS_OPEN);
    assert_true(boss->parts[0].exposed && game->fight.way == -way);
}

TEST(in_its_third_phase_only_a_dive_cracks_the_moles_shell)
{
    meet('M', 6, 2);
    await_beat(BOSS_OPEN);
    await_beat(BOSS_TELLING);
    await_beat(BOSS_OPEN);
    put_above_goal(fixed_from_int(3));
    play_until(&run, STILL, DESCENT_EVENT_CLANGED);
    assert_int_equal(boss->parts[0].health, 2);
    play_until(&run, DIVE, DESCENT_EVENT_BOSS_HIT);
    assert_int_equal(boss->parts[0].health, 1);
}

TEST(the_moth_sheds_a_row_more_of_urchins_in_each_phase)
{
    for (int phase = 0; phase < DESCENT_PHASES; phase++) {
        meet('W', 9, phase);
        await_beat(BOSS_ATTACKING);
        await_beat(BOSS_OPEN);
        assert_int_equal(rows_with(DESCENT_URCHIN), phase + 1);
    }
}

TEST(the_moth_is_stomped_only_while_open_three_times_running_as_it_darts_down)
{
    meet('W', 30, 0);
    DescentBody on_its_back = {.at = boss->parts[0].at};
    assert_int_equal(descent_meet_boss(game, &on_its_back, 0, 0), DESCENT_MEETS_NOTHING);
    await_beat(BOSS_OPEN);
    for (int hit = 0; hit < 3; hit++) {
        Fixed y = game->fight.goal.y;
        miner->safe_tick = INT32_MAX;
        put_above_goal(fixed_from_int(3));
        play_until(&run, STILL, DESCENT_EVENT_BOSS_HIT);
        run_tick(&run, STILL);
        assert_true(hit == 2 ? boss->beat == BOSS_RESTING : game->fight.goal.y > y + fixed_from_int(4));
    }
    assert_true(boss->parts[0].health == 27 && game->chain == 3);
}

TEST(the_drill_lunges_then_pours_down_the_miners_lane_and_then_does_both)
{
    for (int phase = 0; phase < DESCENT_PHASES; phase++) {
        meet('D', 3, phase);
        assert_true(game->fight.overhang > FIXED_ONE);
        await_beat(BOSS_TELLING);
        assert_int_equal(play_count(&run, STILL, boss->beat_length - 1, DESCENT_EVENT_HURT), 0);
        assert_int_equal(play_count(&run, STILL, 5, DESCENT_EVENT_HURT), phase > 0);
        assert_int_equal(game->fight.haste > 0, phase != 1);
    }
}

TEST(the_drill_is_hurt_by_a_blast_only_while_it_is_open_and_drops_a_keg_for_one)
{
    meet('D', 6, 0);
    descent_put(game, fixed_floor(miner->body.at.y) + 2, 0, DESCENT_TNT);
    play_until(&run, DIVE, DESCENT_EVENT_BLAST);
    assert_int_equal(boss->parts[0].health, 6);
    await_beat(BOSS_OPEN);
    put_above_goal(fixed_from_int(2));
    play_until(&run, DIVE, DESCENT_EVENT_BLAST);
    assert_int_equal(boss->parts[0].health, 5);
}

TEST(a_bosss_rows_come_round_and_pay_nothing_until_it_is_beaten_and_the_floor_comes)
{
    drop_into(0, "boss_health = 1", "W\n. x20\n*\nb\n..........u");
    miner->safe_tick = INT32_MAX;
    play_ticks(&run, STILL, 25 * SECOND);
    assert_true(game->laps >= 2 && game->gems == 1 && game->stomps == 1 && game->floor_row == 0);
    while (rows_with(DESCENT_URCHIN) == 0)
        run_tick(&run, STILL);
    descent_hit_boss(game, 0, &(Events){.count = 0});
    assert_int_equal(rows_with(DESCENT_URCHIN), 0);
    play_until(&run, STILL, DESCENT_EVENT_ARRIVED);
    assert_string_equal(run.status.ending, "boss");
}
