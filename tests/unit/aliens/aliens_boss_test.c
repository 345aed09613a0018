/* Each phase of Alien Landing's three bosses. */
#include "stage.h"

#include "games/aliens/dreadnought.h"
#include "games/aliens/harvester.h"
#include "games/aliens/serpent.h"

static AliensFight *const fight = &((Aliens *)run.state.bytes)->fight;
static Boss *const boss = &((Aliens *)run.state.bytes)->fight.boss;

/* Only the boss's own blows hurt. */
static void start_fight(const char *keys, const char *row)
{
    start_for(1, label("energy = 9999\nbomb_cost = 0\ntouch_cost = 0\nlandings = 12\n%s", keys).text, row);
}

static void play_to_beat(BossBeat beat, Input input)
{
    while (play_until(&run, input, ALIENS_EVENT_BOSS_BEAT).value != (int32_t)beat)
        continue;
}

/* Returns whether it hurt. */
static bool shoot_part(int part)
{
    int32_t health = boss->parts[part].health;
    shoot_at(boss->parts[part].at, hands_off);
    return boss->parts[part].health < health;
}

static void break_part(int part)
{
    while (!boss->parts[part].exposed)
        run_tick(&run, hands_off);
    boss->parts[part].health = 1;
    assert_true(shoot_part(part));
}

/* Follows one attack from its tell, standing in the middle until the tell has stopped following. */
static int wounds_from_attack(int16_t run_to)
{
    play_to_beat(BOSS_TELLING, hands_off);
    int32_t before = game->hurts;
    play_ticks(&run, hands_off, boss->beat_length / 2);
    assert_true(fight->zone_count > 0 && game->hurts == before);
    play_to_beat(BOSS_OPEN, (Input){.aim = run_to});
    return game->hurts - before;
}

/* The first part can be hurt only in the opening, and its death is a finale that wins. */
static void check_opening_and_finale(void)
{
    play_to_beat(BOSS_TELLING, hands_off);
    assert_false(shoot_part(0));
    play_to_beat(BOSS_OPEN, hands_off);
    assert_true(shoot_part(0));
    break_part(0);
    assert_true(boss->beat == BOSS_DYING && !run_over(&run) && game->score.parts[ALIENS_PART_BOSS] > 5000);
    assert_true(play_count(&run, hands_off, BOSS_DYING_TICKS + SECOND, ALIENS_EVENT_BOSS_QUAKED) > 5);
    assert_string_equal(run.status.ending, "boss");
}

static int count_people(AliensFate fate)
{
    int count = 0;
    for (int i = 0; i < game->level.people; i++)
        count += game->people[i].fate == fate;
    return count;
}

TEST(the_harvesters_pods_take_turns_to_beam_people_up)
{
    start_fight("people = 6", "H");
    play_to_beat(BOSS_TELLING, hands_off);
    assert_true(fight->acting == HARVESTER_LEFT_POD && count_people(ALIENS_LIFTED) == 0);
    assert_false(shoot_part(HARVESTER_LEFT_POD));
    play_to_beat(BOSS_OPEN, hands_off);
    assert_true(game->people_left < 6 && game->people[5].fate == ALIENS_WALKING);
    play_to_beat(BOSS_TELLING, hands_off);
    assert_int_equal(fight->acting, HARVESTER_RIGHT_POD);
}

TEST(enough_hits_on_a_beaming_pod_drop_its_people)
{
    start_fight("people = 6", "H");
    play_to_beat(BOSS_ATTACKING, hands_off);
    play_ticks(&run, hands_off, SECOND);
    assert_false(shoot_part(HARVESTER_RIGHT_POD) || shoot_part(HARVESTER_CORE));
    for (int hit = 0; hit < HARVESTER_BEAM_HITS; hit++) {
        assert_true(count_people(ALIENS_LIFTED) > 0 && count_people(ALIENS_FALLING) == 0);
        assert_true(shoot_part(HARVESTER_LEFT_POD));
    }
    assert_true(boss->beat == BOSS_OPEN && count_people(ALIENS_LIFTED) == 0 && count_people(ALIENS_FALLING) > 0);
}

TEST(with_no_pods_the_harvester_slams_where_it_warned_and_then_is_open)
{
    start_fight("", "H");
    break_part(HARVESTER_LEFT_POD);
    assert_int_equal(boss->phase, HARVESTER_BEAMS);
    break_part(HARVESTER_RIGHT_POD);
    assert_int_equal(boss->phase, HARVESTER_SLAMS);
    assert_int_equal(wounds_from_attack(0), 1);
    assert_int_equal(wounds_from_attack(110), 0);
    check_opening_and_finale();
}

static int count_drops(AliensDropKind kind)
{
    int count = 0;
    for (int i = 0; i < ALIENS_DROP_SLOTS; i++)
        count += game->drops[i].serial != 0 && game->drops[i].kind == kind;
    return count;
}

TEST(the_serpent_spits_after_a_tell_and_then_slows)
{
    start_fight("", "Z");
    play_to_beat(BOSS_TELLING, hands_off);
    Fixed speed = aliens_serpent_speed(game);
    assert_int_equal(count_drops(ALIENS_SPARK), 0);
    play_to_beat(BOSS_OPEN, hands_off);
    assert_true(count_drops(ALIENS_SPARK) == 6 && aliens_serpent_speed(game) < speed / 2);
    assert_false(shoot_part(SERPENT_HEAD));
}

TEST(a_segment_falls_as_wreckage_and_the_rest_close_up_and_swim_faster)
{
    start_fight("", "Z");
    play_to_beat(BOSS_RESTING, hands_off);
    while (boss->parts[3].at.y < boss->parts[2].at.y || boss->parts[3].at.y < boss->parts[4].at.y)
        run_tick(&run, hands_off);
    boss->beat_ticks = 0;
    Fixed speed = aliens_serpent_speed(game), place = fight->behind[3];
    break_part(3);
    play_ticks(&run, hands_off, 40);
    assert_true(count_drops(ALIENS_WRECKAGE) == 1 && fight->behind[4] == place &&
                aliens_serpent_speed(game) > speed);
}

TEST(the_serpents_track_is_unbroken_and_stays_in_the_field)
{
    for (Fixed travelled = 0; travelled < FIXED(2500); travelled += FIXED(2)) {
        Point at = aliens_serpent_place(travelled);
        assert_true(point_within(at, aliens_serpent_place(travelled - FIXED(2)), FIXED(2.1)));
        assert_between(at.x, FIXED(40), FIXED(ALIENS_WIDTH - 40));
    }
}

TEST(the_serpents_head_alone_lunges_where_it_warned_and_then_is_open)
{
    start_fight("boss_health = 10", "Z");
    play_to_beat(BOSS_RESTING, hands_off);
    for (int part = 1; boss_limbs_left(boss) > 0; part = part % SERPENT_TAIL + 1)
        shoot_part(part);
    assert_int_equal(boss->phase, SERPENT_LUNGES);
    assert_int_equal(wounds_from_attack(0), 1);
    assert_int_equal(wounds_from_attack(-80), 0);
    check_opening_and_finale();
}

TEST(a_dreadnoughts_gun_fires_where_it_warned_and_can_be_hurt_only_while_it_is_hot)
{
    start_fight("", "D");
    assert_int_equal(wounds_from_attack(0), 1);
    assert_int_equal(wounds_from_attack(50), 0);
    int hot = fight->acting;
    for (int part = DREADNOUGHT_CORE; part <= DREADNOUGHT_GUNS; part++)
        assert_int_equal(shoot_part(part), part == hot);
    play_to_beat(BOSS_RESTING, hands_off);
    assert_false(shoot_part(hot));
}

TEST(its_last_two_guns_fire_together)
{
    start_fight("", "D");
    break_part(1);
    break_part(2);
    play_to_beat(BOSS_ATTACKING, hands_off);
    assert_true(fight->zone_count == 2 && fight->zones[0].part + fight->zones[1].part == 3 + 4);
}

TEST(its_core_sweeps_all_but_the_far_end_and_turns_frantic_at_half_health)
{
    start_fight("", "D");
    for (int gun = 1; gun <= DREADNOUGHT_GUNS; gun++)
        break_part(gun);
    assert_int_equal(boss->phase, DREADNOUGHT_SWEEPS);
    assert_int_equal(wounds_from_attack(-100), 1);
    assert_int_equal(wounds_from_attack(-160), 0);
    boss->parts[DREADNOUGHT_CORE].health = boss->parts[DREADNOUGHT_CORE].full_health / 2 + 1;
    assert_true(shoot_part(DREADNOUGHT_CORE) && boss->phase == DREADNOUGHT_FRANTIC);
    play_to_beat(BOSS_TELLING, hands_off);
    assert_true(boss->beat_length < SECOND);
    check_opening_and_finale();
}

TEST(what_a_boss_calls_scores_nothing_so_no_fight_can_be_farmed)
{
    start_fight("", "D");
    for (int round = 0; round < 5; round++) {
        play_to_beat(BOSS_RESTING, aside);
        play_ticks(&run, aside, SECOND);
        int32_t hits = game->hits;
        for (AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
            if (aliens_is_flying(ufo))
                shoot_at(ufo->at, aside);
        }
        assert_true(game->hits > hits);
    }
    assert_int_equal(game->score.total, 0);
}

TEST(bosses_of_one_row_come_one_after_another)
{
    start_fight("", "D.H");
    play_to_beat(BOSS_RESTING, hands_off);
    assert_int_equal(fight->kind, ALIENS_HARVESTER);
    boss_hurt(boss, 0, 999, game->ticks);
    play_to_beat(BOSS_ARRIVING, hands_off);
    assert_true(fight->kind == ALIENS_DREADNOUGHT && !run_over(&run));
}
