#include "games/turret/siege/fight.h"

#include "games/turret/siege/bodies.h"
#include "games/turret/siege/scoring.h"

enum {
    PAYING_TICKS = 20 * TICKS_PER_SECOND, /* after so long, broods and broken attacks pay nothing */
    QUICK_TICKS = 80 * TICKS_PER_SECOND,  /* and after so long, the win pays no bonus */
    BROOD_ABREAST = 8,
    BROOD_GAP = 34, /* px */
    PART_POINTS = 300,
    BREAK_POINTS = 500,
    QUICK_TIMES = 60, /* an instant win would pay so many times the boss's points again */
};

void siege_add_part(Siege *siege, int32_t health, int32_t radius)
{
    SiegeFight *fight = &siege->fight;
    int part = fight->boss.part_count;
    int32_t scaled = health * siege->level.boss_health * (1 + siege->player_count) / 200;
    boss_add_part(&fight->boss, health > 0 ? int_max(scaled, SIEGE_PHASES) : 0);
    SiegeBody *body = siege_add_body(siege, SIEGE_PART, ANGLE_UP, fixed_from_int(SIEGE_REACH));
    body->part = (uint8_t)part;
    body->radius = (uint8_t)radius;
    body->hidden = true;
    fight->slots[part] = (uint8_t)(body - siege->bodies);
}

void siege_place_part(Siege *siege, int part, Point at, bool is_there, bool is_exposed)
{
    Boss *boss = &siege->fight.boss;
    BossPart *placed = &boss->parts[part];
    SiegeBody *body = &siege->bodies[siege->fight.slots[part]];
    siege_place_body(body, at);
    body->hidden = !is_there || (placed->full_health > 0 && placed->health == 0);
    placed->at = at;
    placed->exposed = is_exposed && !body->hidden && placed->health > 0 && boss_is_fighting(boss);
}

void siege_let_out(Siege *siege, SiegeKind kind, int count, Angle bearing, Fixed distance)
{
    Random random = random_keyed(siege->seed, SIEGE_STREAM_BROOD, siege->serial);
    SiegeCrowd brood = {.kind = kind,
                        .count = count,
                        .abreast = int_min(count, BROOD_ABREAST),
                        .gap = kind == SIEGE_MITE ? BROOD_GAP : 2 * BROOD_GAP,
                        .worthless = siege->fight.boss.age_ticks > PAYING_TICKS};
    siege_add_crowd(siege, brood, bearing, distance, &random);
}

bool siege_boss_threatens(const SiegeFight *fight)
{
    BossBeat beat = fight->boss.beat;
    if (fight->is_broken || fight->kind == SIEGE_HIVE)
        return false;
    return fight->kind == SIEGE_WORM ? beat == BOSS_OPEN : beat == BOSS_TELLING || beat == BOSS_ATTACKING;
}

int32_t siege_stagger_needed(const Siege *siege)
{
    return siege->level.boss_stagger;
}

static int32_t pay(Siege *siege, int32_t points)
{
    return score_pay_chained(&siege->score, SIEGE_POINTS_BOSS, points, &siege->chain);
}

void siege_break_boss_attack(Siege *siege, Events *events)
{
    SiegeFight *fight = &siege->fight;
    if (!siege_boss_threatens(fight))
        return;
    fight->is_broken = true;
    siege->stuns++;
    int32_t points = fight->boss.age_ticks > PAYING_TICKS ? 0 : pay(siege, BREAK_POINTS);
    events_add(events, (Event){SIEGE_EVENT_BOSS_BROKEN, fight->boss.parts[0].at, points});
}

void siege_boss_strikes(Siege *siege, Events *events)
{
    if (!siege->fight.is_broken)
        siege_damage_base(siege, siege->level.boss_damage, siege->fight.boss.parts[0].at, events);
    siege->fight.is_broken = true;
}

static int32_t pay_for_boss(Siege *siege)
{
    int32_t points = siege->level.boss_points, spare_ticks = int_max(QUICK_TICKS - siege->fight.boss.age_ticks, 0);
    return pay(siege, points) +
           score_pay(&siege->score, SIEGE_POINTS_BOSS, (int64_t)points * QUICK_TIMES * spare_ticks / QUICK_TICKS);
}

void siege_hurt_boss(Siege *siege, SiegeBody *part, int32_t damage, Events *events)
{
    SiegeFight *fight = &siege->fight;
    siege_refresh_chain(siege);
    fight->stagger += siege_boss_threatens(fight) ? damage : 0;
    if (fight->stagger >= siege_stagger_needed(siege))
        siege_break_boss_attack(siege, events);
    if (!boss_hurt(&fight->boss, part->part, damage, siege->ticks)) {
        events_add(events, (Event){SIEGE_EVENT_HIT, part->at, .detail = SIEGE_PART});
        return;
    }
    int32_t points = part->part == 0 ? pay_for_boss(siege) : pay(siege, PART_POINTS);
    events_add(events, (Event){SIEGE_EVENT_PART_BROKE, part->at, points, part->part});
    siege_break_boss_attack(siege, events);
    for (int i = 0; i < fight->boss.part_count && part->part == 0; i++)
        fight->boss.parts[i].exposed = false;
}

int32_t siege_phase_by_thirds(const Boss *boss)
{
    const BossPart *heart = &boss->parts[0];
    return int_min((heart->full_health - heart->health) * SIEGE_PHASES / heart->full_health, SIEGE_PHASES - 1);
}
