#include "games/aliens/dreadnought.h"

#include "games/aliens/drops.h"

enum {
    CORE_HITS = 44,
    GUN_HITS = 11,
    HOME_Y = 124,
    SWAY = 26,
    CORE_Y = 28,
    SECOND_LASER_ASIDE = 120,
    SWEEP_WIDTH = 350,
    FAN_GAP = 110,
    FRANTIC_BOMB_TICKS = 50,
};

static const struct {
    int32_t x, y;
} offsets[1 + DREADNOUGHT_GUNS] = {{0, CORE_Y}, {-108, 45}, {170, 36}, {-170, 36}, {108, 45}};

static const BossTempo tempos[] = {
    [DREADNOUGHT_GUNS_FIRE] = {.rest_ticks = 80, .tell_ticks = 70, .attack_ticks = 40, .open_ticks = 120},
    [DREADNOUGHT_SWEEPS] = {.rest_ticks = 110, .tell_ticks = 70, .attack_ticks = 80, .open_ticks = 160},
    [DREADNOUGHT_FRANTIC] = {.rest_ticks = 80, .tell_ticks = 52, .attack_ticks = 56, .open_ticks = 150},
};

static void start(Aliens *game)
{
    aliens_add_boss_part(game, CORE_HITS);
    for (int gun = 1; gun <= DREADNOUGHT_GUNS; gun++)
        aliens_add_boss_part(game, GUN_HITS);
}

static int next_gun(const Boss *boss, int after)
{
    int gun = after;
    do
        gun = gun % DREADNOUGHT_GUNS + 1;
    while (boss->parts[gun].health == 0);
    return gun;
}

static void aim_guns(Aliens *game)
{
    AliensFight *fight = &game->fight;
    Fixed x = aliens_boss_victim_x(game), half_width = FIXED(DREADNOUGHT_LASER_HALF_WIDTH);
    fight->zones[0] = (AliensZone){.x = x, .half_width = half_width, .part = fight->acting};
    fight->zone_count = 1;
    if (boss_limbs_left(&fight->boss) != 2)
        return;
    Fixed inward = x < FIXED(ALIENS_WIDTH) / 2 ? FIXED(SECOND_LASER_ASIDE) : -FIXED(SECOND_LASER_ASIDE);
    fight->zones[fight->zone_count++] =
        (AliensZone){.x = x + inward, .half_width = half_width, .part = next_gun(&fight->boss, fight->acting)};
}

/* It sweeps from the side that its victim is on, so the far end of the field is the place to be. */
static void aim_sweep(Aliens *game)
{
    AliensFight *fight = &game->fight;
    bool from_left = aliens_boss_victim_x(game) < FIXED(ALIENS_WIDTH) / 2;
    fight->goal_x = from_left ? 0 : FIXED(ALIENS_WIDTH);
    fight->zones[0] =
        (AliensZone){.x = fixed_from_int(from_left ? SWEEP_WIDTH / 2 : ALIENS_WIDTH - SWEEP_WIDTH / 2),
                     .half_width = FIXED(SWEEP_WIDTH) / 2,
                     .part = DREADNOUGHT_CORE};
    fight->zone_count = 1;
}

static void begin_beat(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    const Boss *boss = &fight->boss;
    bool has_guns = boss->phase == DREADNOUGHT_GUNS_FIRE;
    if (boss->beat == BOSS_RESTING && has_guns) {
        aliens_call_minis(game, boss->parts[DREADNOUGHT_CORE].at, 3);
    } else if (boss->beat == BOSS_RESTING) {
        aliens_drop_fan(game, ALIENS_BOMB, boss->parts[DREADNOUGHT_CORE].at, 5, FAN_GAP, events);
        aliens_call_lander(game, aliens_boss_lane(game, 0));
    } else if (boss->beat == BOSS_TELLING && has_guns) {
        fight->acting = next_gun(boss, fight->acting);
    } else if (boss->beat == BOSS_TELLING) {
        fight->acting = DREADNOUGHT_CORE;
        aim_sweep(game);
    }
}

static void burn(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    const Fixed half_width = FIXED(DREADNOUGHT_LASER_HALF_WIDTH);
    for (const AliensZone *zone = fight->zones; zone < fight->zones + fight->zone_count; zone++) {
        if (zone->part != DREADNOUGHT_CORE) {
            if (fight->boss.parts[zone->part].health > 0)
                aliens_boss_strike(game, zone->x, half_width, events);
            continue;
        }
        Fixed swept = (SWEEP_WIDTH - DREADNOUGHT_LASER_HALF_WIDTH) * boss_beat_share(&fight->boss);
        fight->goal_x = zone->x < FIXED(ALIENS_WIDTH) / 2 ? swept : FIXED(ALIENS_WIDTH) - swept;
        aliens_boss_strike(game, fight->goal_x, half_width, events);
    }
}

static bool is_exposed(const AliensFight *fight, int part)
{
    const Boss *boss = &fight->boss;
    if (part == DREADNOUGHT_CORE)
        return boss->phase != DREADNOUGHT_GUNS_FIRE && boss->beat == BOSS_OPEN;
    bool is_hot = boss->beat == BOSS_ATTACKING || boss->beat == BOSS_OPEN;
    return is_hot && boss->parts[part].health > 0 && (part == fight->acting || boss_limbs_left(boss) <= 2);
}

static void move(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    fight->at =
        (Point){FIXED(ALIENS_WIDTH) / 2 + SWAY * aliens_boss_wave(game, 330), aliens_boss_height(game, HOME_Y)};
    for (int i = 0; i < boss->part_count; i++) {
        boss->parts[i].at = point_add(fight->at, aliens_point(offsets[i].x, offsets[i].y));
        boss->parts[i].exposed = is_exposed(fight, i);
    }
    if (boss->phase == DREADNOUGHT_GUNS_FIRE && aliens_boss_is_tracking(game))
        aim_guns(game);
    if (boss->beat == BOSS_ATTACKING)
        burn(game, events);
    if (boss->phase == DREADNOUGHT_FRANTIC && boss->beat == BOSS_OPEN && boss->beat_ticks % FRANTIC_BOMB_TICKS == 0)
        aliens_drop_fan(game, ALIENS_BOMB, boss->parts[aliens_boss_lane(game, 1) % DREADNOUGHT_GUNS + 1].at, 1, 0,
                        events);
}

static void on_hurt(Aliens *game, int part, Events *events)
{
    const Boss *boss = &game->fight.boss;
    const BossPart *core = &boss->parts[DREADNOUGHT_CORE];
    bool lost_last_gun = part != DREADNOUGHT_CORE && boss_limbs_left(boss) == 0;
    if (lost_last_gun || (boss->phase == DREADNOUGHT_SWEEPS && core->health * 2 <= core->full_health))
        aliens_enrage_boss(game, events);
}

static AliensSize part_size(int part)
{
    return part == DREADNOUGHT_CORE ? (AliensSize){32, 32} : (AliensSize){20, 40};
}

const AliensBossRules aliens_dreadnought = {
    .start = start,
    .tempos = tempos,
    .begin_beat = begin_beat,
    .move = move,
    .on_hurt = on_hurt,
    .part_size = part_size,
    .hull = {220, 24},
};
