#include "engine/boss.h"

static void begin(Boss *boss, BossBeat beat, int32_t length)
{
    boss->beat = beat;
    boss->beat_ticks = 0;
    boss->beat_length = int_max(length, 1);
}

void boss_arrive(Boss *boss)
{
    *boss = (Boss){0};
    begin(boss, BOSS_ARRIVING, BOSS_ARRIVAL_TICKS);
}

void boss_add_part(Boss *boss, int32_t health)
{
    boss->parts[boss->part_count++] = (BossPart){.health = health, .full_health = health, .hit_tick = TICK_NEVER};
}

bool boss_tick(Boss *boss, BossTempo tempo)
{
    boss->age_ticks++;
    for (int i = 0; i < boss->part_count; i++)
        boss->parts[i].was = boss->parts[i].at;
    if (++boss->beat_ticks < boss->beat_length)
        return false;
    switch (boss->beat) {
    case BOSS_ARRIVING:
    case BOSS_OPEN: begin(boss, BOSS_RESTING, tempo.rest_ticks); break;
    case BOSS_RESTING:
        boss->round++;
        begin(boss, BOSS_TELLING, tempo.tell_ticks);
        break;
    case BOSS_TELLING: begin(boss, BOSS_ATTACKING, tempo.attack_ticks); break;
    case BOSS_ATTACKING: begin(boss, BOSS_OPEN, tempo.open_ticks); break;
    case BOSS_DYING: begin(boss, BOSS_DEAD, 1); break;
    case BOSS_ABSENT:
    case BOSS_DEAD: return false;
    }
    return true;
}

void boss_cut_beat_short(Boss *boss)
{
    boss->beat_ticks = boss->beat_length;
}

void boss_next_phase(Boss *boss, int32_t rest_ticks)
{
    boss->phase++;
    boss->round = 0;
    begin(boss, BOSS_RESTING, rest_ticks);
}

bool boss_hurt(Boss *boss, int part, int32_t damage, int32_t tick)
{
    BossPart *hurt = &boss->parts[part];
    if (hurt->health == 0)
        return false;
    hurt->health = int_max(hurt->health - damage, 0);
    hurt->hit_tick = tick;
    if (hurt->health > 0)
        return false;
    hurt->exposed = false;
    if (part == 0)
        begin(boss, BOSS_DYING, BOSS_DYING_TICKS);
    return true;
}

int boss_limbs_left(const Boss *boss)
{
    int left = 0;
    for (int i = 1; i < boss->part_count; i++)
        left += boss->parts[i].health > 0;
    return left;
}

Fixed boss_beat_share(const Boss *boss)
{
    return fixed_scale(FIXED_ONE, boss->beat_ticks, int_max(boss->beat_length, 1));
}

void boss_hash(const Boss *boss, Hash *hash)
{
    HASH_FIELDS(hash, boss->beat, boss->beat_ticks, boss->beat_length, boss->phase, boss->round, boss->age_ticks);
    for (const BossPart *part = boss->parts; part < boss->parts + boss->part_count; part++)
        HASH_FIELDS(hash, part->at.x, part->at.y, part->health, part->hit_tick, part->exposed);
}
