#include "games/turret/siege/titan.h"

enum {
    SHELL_HEALTH = 380,
    LEG_HEALTH = 60,
    SHELL_RADIUS = 58,
    LEG_RADIUS = 27,
    PROWL = 235, /* px from the turret */
    RAM = 135,
    ARRIVES_FROM = 480,
    FLANK_DEGREES = 70,
};

/* Where each leg's weak spot is, from the shell and its heading. */
static const struct {
    int32_t degrees, distance;
} legs[SIEGE_TITAN_LEGS] = {{56, 82}, {126, 84}, {-56, 82}, {-126, 84}};

static void arrive(Siege *siege)
{
    siege_add_part(siege, SHELL_HEALTH, SHELL_RADIUS);
    for (int leg = 0; leg < SIEGE_TITAN_LEGS; leg++)
        siege_add_part(siege, LEG_HEALTH, LEG_RADIUS);
    siege->fight.distance = FIXED(ARRIVES_FROM);
}

static void begin_beat(Siege *siege, Events *events)
{
    SiegeFight *fight = &siege->fight;
    int32_t phase = fight->boss.phase;
    if (fight->boss.beat == BOSS_OPEN) {
        siege_boss_strikes(siege, events);
    } else if (fight->boss.beat == BOSS_RESTING) {
        if (phase >= 1)
            siege_let_out(siege, SIEGE_TANK, 1, fight->bearing + ANGLE_HALF, FIXED(SIEGE_REACH));
        if (phase == 2)
            siege_let_out(siege, SIEGE_GLOB, 5, fight->bearing, FIXED(PROWL - 20));
        for (int third = 1; third <= 2; third++)
            siege_let_out(siege, SIEGE_MITE, 40 + 8 * phase, fight->bearing + angle_share(third, 3),
                          FIXED(SIEGE_REACH));
    }
}

/* It walks sideways on to the turret, which shows the legs of one flank. */
static Angle flank_shown(const Boss *boss)
{
    if (boss_limbs_left(boss) == 0)
        return ANGLE_UP;
    bool has_right_legs = boss->parts[1].health > 0 || boss->parts[2].health > 0;
    return angle_from_degrees(has_right_legs ? -FIXED(FLANK_DEGREES) : FIXED(FLANK_DEGREES));
}

static void walk(SiegeFight *fight)
{
    const Boss *boss = &fight->boss;
    bool charges = boss->beat == BOSS_ATTACKING && !fight->is_broken;
    if (charges)
        fight->distance = fixed_approach(fight->distance, FIXED(RAM), FIXED(PROWL - RAM) / boss->beat_length + 1);
    else
        fight->distance = fixed_approach(fight->distance, FIXED(PROWL), FIXED(2));
    fight->turn = angle_approach(fight->turn, flank_shown(boss), (Angle)turret_turn_step(FIXED(80)));
    if (boss->beat == BOSS_RESTING)
        fight->bearing -= (Angle)((angle_turn(0, fight->turn) > 0 ? 1 : -1) * turret_turn_step(FIXED(20)));
}

static void move(Siege *siege)
{
    SiegeFight *fight = &siege->fight;
    if (fight->boss.beat != BOSS_DYING)
        walk(fight);
    Point shell = angle_point(fight->bearing, fight->distance);
    siege_place_part(siege, 0, shell, true, fight->boss.phase > 0 && fight->boss.beat != BOSS_RESTING);
    for (int leg = 0; leg < SIEGE_TITAN_LEGS; leg++) {
        Angle angle = siege_titan_heading(fight) + angle_from_degrees(fixed_from_int(legs[leg].degrees));
        siege_place_part(siege, leg + 1, point_add(shell, angle_point(angle, fixed_from_int(legs[leg].distance))),
                         true, true);
    }
}

static int32_t phase_due(const Boss *boss)
{
    if (boss_limbs_left(boss) > 0)
        return 0;
    return boss->parts[0].health * 2 > boss->parts[0].full_health ? 1 : 2;
}

const SiegeBossRules siege_titan = {
    .tempos = {{200, 70, 110, 90}, {190, 60, 100, 110}, {180, 50, 90, 110}},
    .arrive = arrive,
    .begin_beat = begin_beat,
    .move = move,
    .phase_due = phase_due,
};
