#include "games/turret/siege/hive.h"

enum {
    EYE_HEALTH = 210,
    PLATE_HEALTH = 45,
    EYE_RADIUS = 40,
    PLATE_RADIUS = 27,
    RING = 80,   /* px from the eye to a plate */
    ORBIT = 225, /* px from the turret */
    ARRIVES_FROM = 460,
    PLACES = 8,
    COVER_DEGREES = 24, /* a plate this near the line to the turret covers the eye */
};

/* Places 0 and 4 are the gaps. With no turn, place 0 faces the turret. */
Angle siege_hive_plate_angle(const SiegeFight *fight, int plate)
{
    return fight->bearing + ANGLE_HALF + fight->turn + angle_share(plate <= 3 ? plate : plate + 1, PLACES);
}

static void arrive(Siege *siege)
{
    siege_add_part(siege, EYE_HEALTH, EYE_RADIUS);
    for (int plate = 1; plate <= SIEGE_HIVE_PLATES; plate++)
        siege_add_part(siege, PLATE_HEALTH, PLATE_RADIUS);
    siege->fight.distance = FIXED(ARRIVES_FROM);
}

static void regrow(SiegeFight *fight)
{
    fight->side = -fight->side;
    for (int plate = 1; plate <= SIEGE_HIVE_PLATES; plate++)
        fight->boss.parts[plate].health = fight->boss.parts[plate].full_health;
}

static void begin_beat(Siege *siege, Events *events)
{
    (void)events;
    SiegeFight *fight = &siege->fight;
    int32_t phase = fight->boss.phase;
    if (fight->boss.beat == BOSS_RESTING && fight->boss.round == 0)
        regrow(fight);
    if (fight->boss.beat == BOSS_RESTING)
        siege_let_out(siege, SIEGE_MITE, 24, fight->bearing + ANGLE_HALF, FIXED(SIEGE_REACH));
    if (fight->boss.beat != BOSS_ATTACKING)
        return;
    for (int side = -1; side <= 1; side += 2)
        siege_let_out(siege, SIEGE_MITE, 16 + 4 * phase + int_min(fight->boss.round, 20),
                      fight->bearing + (Angle)side * (ANGLE_HALF / 4), FIXED(ORBIT + 30));
    if (phase >= 1)
        siege_let_out(siege, SIEGE_DART, 3, fight->bearing + ANGLE_HALF, FIXED(SIEGE_REACH));
    if (phase == 2)
        siege_let_out(siege, SIEGE_GLOB, 3, fight->bearing, FIXED(ORBIT - 30));
}

static void turn_ring(SiegeFight *fight)
{
    const Boss *boss = &fight->boss;
    if (boss->beat == BOSS_OPEN) {
        Angle gap = angle_between(fight->turn, ANGLE_UP) < ANGLE_QUARTER ? ANGLE_UP : ANGLE_HALF;
        fight->turn = angle_approach(fight->turn, gap, (Angle)turret_turn_step(FIXED(240)));
        return;
    }
    Fixed rate = boss->beat == BOSS_TELLING ? FIXED(300) : FIXED(40) + boss->phase * FIXED(20);
    fight->turn += (Angle)(fight->side * turret_turn_step(rate));
    fight->bearing += (Angle)(fight->side * turret_turn_step(FIXED(11)));
}

static void move(Siege *siege)
{
    SiegeFight *fight = &siege->fight;
    if (fight->boss.beat != BOSS_DYING)
        turn_ring(fight);
    fight->distance = fixed_approach(fight->distance, FIXED(ORBIT), FIXED(2));
    Point eye = angle_point(fight->bearing, fight->distance);
    bool is_covered = false;
    for (int plate = 1; plate <= SIEGE_HIVE_PLATES; plate++) {
        Angle angle = siege_hive_plate_angle(fight, plate);
        siege_place_part(siege, plate, point_add(eye, angle_point(angle, FIXED(RING))), true, true);
        if (fight->boss.parts[plate].health > 0 &&
            angle_between(angle, fight->bearing + ANGLE_HALF) < angle_from_degrees(FIXED(COVER_DEGREES)))
            is_covered = true;
    }
    siege_place_part(siege, 0, eye, true, !is_covered);
}

const SiegeBossRules siege_hive = {
    .tempos = {{130, 60, 90, 130}, {120, 55, 90, 120}, {100, 50, 90, 110}},
    .arrive = arrive,
    .begin_beat = begin_beat,
    .move = move,
    .phase_due = siege_phase_by_thirds,
};
