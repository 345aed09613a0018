#include "games/turret/siege/worm.h"

#include "base/random.h"
#include "games/turret/siege/bodies.h"

enum {
    HEALTH = 240,
    HEAD_RADIUS = 42,
    SEGMENT_RADIUS = 30,
    OUTER = 265, /* px from the turret, until it curls */
    INNER = 180,
    CURL_FROM = 230, /* px along its way */
    REAR_AT = 400,
    NECK = 46,
    SEGMENT_GAP = 31,
    LENGTH = NECK + SEGMENT_GAP * SIEGE_WORM_PARTS,
    LUNGE_TICKS = 14,
    LUNGE = 85,
};

Point siege_worm_way(const SiegeFight *fight, Fixed along)
{
    Fixed curl = int_clamp(along - FIXED(CURL_FROM), 0, FIXED(SIEGE_WORM_DIVE - CURL_FROM));
    Angle round = (Angle)((int64_t)siege_angle_at(FIXED(OUTER - 25), FIXED_ONE) * along / FIXED_ONE * fight->side);
    return angle_point(fight->bearing + round,
                       FIXED(OUTER) - fixed_scale(curl, OUTER - INNER, REAR_AT - CURL_FROM));
}

Fixed siege_worm_along(const SiegeFight *fight, int part)
{
    return part == 0 ? fight->distance : fight->distance - fixed_from_int(NECK + (part - 1) * SEGMENT_GAP);
}

static void arrive(Siege *siege)
{
    siege_add_part(siege, HEALTH, HEAD_RADIUS);
    for (int part = 1; part < SIEGE_WORM_PARTS; part++)
        siege_add_part(siege, 0, SEGMENT_RADIUS);
    siege->fight.distance = fixed_from_int(SIEGE_WORM_DIVE + LENGTH);
}

static void begin_beat(Siege *siege, Events *events)
{
    SiegeFight *fight = &siege->fight;
    int32_t phase = fight->boss.phase;
    Angle head = angle_of(fight->boss.parts[0].at);
    if (fight->boss.beat == BOSS_TELLING) {
        Random random = random_keyed(siege->seed, SIEGE_STREAM_BOSS, (uint32_t)(phase * 100 + fight->boss.round));
        fight->bearing += angle_from_degrees(random_between(&random, FIXED(110), FIXED(250)));
        fight->side = -fight->side;
        fight->distance = -FIXED_ONE;
        siege_let_out(siege, SIEGE_MITE, 24 + 8 * phase, fight->bearing + ANGLE_HALF, FIXED(SIEGE_REACH));
    } else if (fight->boss.beat == BOSS_ATTACKING) {
        siege_let_out(siege, SIEGE_MITE, 24 + 8 * phase, fight->bearing - (Angle)fight->side * (ANGLE_QUARTER / 3),
                      FIXED(OUTER));
        if (phase == 2)
            siege_let_out(siege, SIEGE_BURROWER, 2, fight->bearing + ANGLE_HALF, FIXED(SIEGE_REACH));
    } else if (fight->boss.beat == BOSS_OPEN && phase > 0) {
        siege_let_out(siege, SIEGE_GLOB, 2, head, FIXED(INNER));
    } else if (fight->boss.beat == BOSS_RESTING && fight->distance == FIXED(REAR_AT)) {
        siege_boss_strikes(siege, events);
    }
}

static void move(Siege *siege)
{
    SiegeFight *fight = &siege->fight;
    const Boss *boss = &fight->boss;
    if (boss->beat == BOSS_ATTACKING)
        fight->distance = REAR_AT * boss_beat_share(boss);
    else if (boss->beat == BOSS_OPEN)
        fight->distance = FIXED(REAR_AT);
    else if (boss->beat == BOSS_RESTING)
        fight->distance = int_min(fight->distance + FIXED(6), fixed_from_int(SIEGE_WORM_DIVE + LENGTH));
    int32_t lunging =
        siege_boss_threatens(fight) ? int_max(boss->beat_ticks + LUNGE_TICKS - boss->beat_length, 0) : 0;
    for (int part = 0; part < SIEGE_WORM_PARTS; part++) {
        Fixed along = siege_worm_along(fight, part);
        Point at = siege_worm_way(fight, along);
        if (lunging > 0)
            at = point_sub(at, angle_point(angle_of(at), FIXED(LUNGE) * lunging / LUNGE_TICKS / (1 + part)));
        siege_place_part(siege, part, at, along >= 0 && along <= FIXED(SIEGE_WORM_DIVE), boss->beat == BOSS_OPEN);
    }
}

const SiegeBossRules siege_worm = {
    .tempos = {{80, 60, 120, 190}, {80, 50, 100, 180}, {75, 40, 80, 160}},
    .arrive = arrive,
    .begin_beat = begin_beat,
    .move = move,
    .phase_due = siege_phase_by_thirds,
};
