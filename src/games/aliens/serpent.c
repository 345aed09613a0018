#include "games/aliens/serpent.h"

#include "games/aliens/drops.h"

enum {
    HEAD_HITS = 26,
    SEGMENT_HITS = 4,
    TRACK_Y = 180,
    RADIUS = 96,
    CIRCLE = 603, /* its length */
    ENTRY = 260,  /* of straight track, down from above the field */
    NECK = 49,
    SEGMENT = 34,
    SPIT_EVERY_TICKS = 32,
    SPIT_GAP = 130,
    LUNGE_HALF_WIDTH = 44,
    LUNGE_Y = 470,
};

static const BossTempo tempos[] = {
    [SERPENT_SWIMS] = {.rest_ticks = 120, .tell_ticks = 55, .attack_ticks = 64, .open_ticks = 110},
    [SERPENT_LUNGES] = {.rest_ticks = 100, .tell_ticks = 80, .attack_ticks = 60, .open_ticks = 150},
};

/* The track is two circles that touch in the middle of the field, where it always heads down. */
static bool is_on_left_circle(Fixed travelled)
{
    return travelled / FIXED(CIRCLE) % 2 == 0;
}

static Angle turned(Fixed travelled)
{
    return (Angle)(((int64_t)(travelled % FIXED(CIRCLE)) << 32) / FIXED(CIRCLE));
}

Angle aliens_serpent_heading(Fixed travelled)
{
    if (travelled < 0)
        return ANGLE_HALF;
    return is_on_left_circle(travelled) ? ANGLE_HALF + turned(travelled) : ANGLE_HALF - turned(travelled);
}

Point aliens_serpent_place(Fixed travelled)
{
    if (travelled < 0)
        return (Point){FIXED(ALIENS_WIDTH) / 2, FIXED(TRACK_Y) + travelled};
    Fixed aside = RADIUS * (FIXED_ONE - angle_cos(turned(travelled)));
    return (Point){FIXED(ALIENS_WIDTH) / 2 + (is_on_left_circle(travelled) ? -aside : aside),
                   FIXED(TRACK_Y) + RADIUS * angle_sin(turned(travelled))};
}

Fixed aliens_serpent_speed(const Aliens *game)
{
    const Boss *boss = &game->fight.boss;
    bool is_lunging = boss->phase == SERPENT_LUNGES && (boss->beat == BOSS_TELLING || boss->beat == BOSS_ATTACKING);
    if (is_lunging || boss->beat == BOSS_DYING)
        return 0;
    if (boss->beat == BOSS_OPEN)
        return FIXED(0.8);
    /* It gets faster as it gets shorter. */
    return fixed_scale(FIXED(2.6) + FIXED(0.12) * (SERPENT_TAIL - boss_limbs_left(boss)), game->level.boss_pace,
                       100);
}

static void start(Aliens *game)
{
    aliens_add_boss_part(game, HEAD_HITS);
    for (int part = 1; part <= SERPENT_TAIL; part++) {
        aliens_add_boss_part(game, SEGMENT_HITS);
        game->fight.behind[part] = fixed_from_int(NECK + (part - 1) * SEGMENT);
    }
    game->fight.travelled = -FIXED(ENTRY);
}

static void begin_beat(Aliens *game, Events *events)
{
    const AliensFight *fight = &game->fight;
    if (fight->boss.beat != BOSS_RESTING)
        return;
    if (fight->boss.phase == SERPENT_LUNGES)
        aliens_drop_fan(game, ALIENS_SPARK, fight->at, 5, SPIT_GAP, events);
    else if (fight->boss.round % 2 == 1)
        aliens_call_lander(game, aliens_boss_lane(game, 0));
}

static void swim(Aliens *game)
{
    AliensFight *fight = &game->fight;
    fight->travelled += aliens_serpent_speed(game);
    /* Taking off a whole lap moves nothing, and keeps the number small. */
    if (fight->travelled > 4 * FIXED(CIRCLE))
        fight->travelled -= 2 * FIXED(CIRCLE);
    fight->at = aliens_serpent_place(fight->travelled);
    Fixed behind = FIXED(NECK);
    for (int i = 1; i <= SERPENT_TAIL; i++) {
        BossPart *part = &fight->boss.parts[i];
        if (part->health == 0)
            continue;
        fight->behind[i] = fixed_approach(fight->behind[i], behind, FIXED(1));
        part->at = aliens_serpent_place(fight->travelled - fight->behind[i]);
        part->exposed = boss_is_fighting(&fight->boss);
        behind += FIXED(SEGMENT);
    }
}

static void lunge(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    if (aliens_boss_is_tracking(game)) {
        fight->goal_x = aliens_boss_victim_x(game);
        fight->zones[0] = (AliensZone){.x = fight->goal_x, .half_width = FIXED(LUNGE_HALF_WIDTH)};
        fight->zone_count = 1;
    }
    if (fight->boss.beat != BOSS_ATTACKING)
        return;
    Fixed share = boss_beat_share(&fight->boss), reach = angle_sin((Angle)share << 15);
    fight->at.x += fixed_mul(fight->goal_x - fight->at.x, reach);
    fight->at.y += fixed_mul(FIXED(LUNGE_Y) - fight->at.y, reach);
    if (share >= FIXED(0.45) && fight->zone_count > 0) {
        aliens_boss_strike(game, fight->goal_x, FIXED(LUNGE_HALF_WIDTH), events);
        events_add(events, (Event){ALIENS_EVENT_BOSS_STRUCK, {fight->goal_x, fixed_from_int(ALIENS_GROUND)}});
        fight->zone_count = 0;
    }
}

static void move(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    swim(game);
    if (boss->phase == SERPENT_LUNGES)
        lunge(game, events);
    else if (boss->beat == BOSS_ATTACKING && boss->beat_ticks % SPIT_EVERY_TICKS == 0)
        aliens_drop_fan(game, ALIENS_SPARK, fight->at, 3, SPIT_GAP, events);
    if (boss->beat == BOSS_DYING)
        fight->at.y += aliens_boss_height(game, 0);
    boss->parts[SERPENT_HEAD].at = fight->at;
    boss->parts[SERPENT_HEAD].exposed = boss->phase == SERPENT_LUNGES && boss->beat == BOSS_OPEN;
}

static void on_hurt(Aliens *game, int part, Events *events)
{
    const Boss *boss = &game->fight.boss;
    if (part == SERPENT_HEAD || boss->parts[part].health > 0)
        return;
    aliens_drop_bomb(game, ALIENS_WRECKAGE, boss->parts[part].at, 0, events);
    if (boss_limbs_left(boss) == 0)
        aliens_enrage_boss(game, events);
}

static AliensSize part_size(int part)
{
    return part == SERPENT_HEAD ? (AliensSize){34, 30} : (AliensSize){22, 22};
}

const AliensBossRules aliens_serpent = {
    .start = start,
    .tempos = tempos,
    .begin_beat = begin_beat,
    .move = move,
    .on_hurt = on_hurt,
    .part_size = part_size,
};
