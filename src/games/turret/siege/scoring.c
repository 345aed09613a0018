#include "games/turret/siege/scoring.h"

#include "games/turret/siege/bodies.h"

enum {
    FAR_STEP = 40,       /* px beyond the level's `far` for which a kill pays once more */
    HAUL_PERCENT = 10,   /* more for each earlier kill of the same shot, */
    HAUL_STEPS_MAX = 10, /* up to so many */
    CHARGE_PER_KILL = 4, /* and one more for each rank of the upgrade */
};

int32_t siege_full_charge(const Siege *siege)
{
    return siege->level.shockwave * CHARGE_PER_KILL;
}

static void charge_wave(Siege *siege, Events *events)
{
    bool was_ready = siege_wave_is_ready(siege);
    siege->charge = int_min(siege->charge + CHARGE_PER_KILL + siege->ranks[SIEGE_WAVE], siege_full_charge(siege));
    if (!was_ready && siege_wave_is_ready(siege))
        events_add(events, (Event){SIEGE_EVENT_CHARGED});
}

static int32_t pay_for_kill(Siege *siege, const SiegeBody *bug, int32_t earlier_kills)
{
    const TurretLevel *level = &siege->level;
    int32_t plain = siege_breed(level, (SiegeKind)bug->kind).points;
    int32_t beyond = level->far > 0 ? int_max(fixed_floor(bug->distance) - level->far, 0) : 0;
    int32_t parts[SIEGE_POINTS_COUNT] = {
        [SIEGE_POINTS_KILLS] = plain,
        [SIEGE_POINTS_FAR] = plain * beyond / FAR_STEP,
        [SIEGE_POINTS_HAULS] = plain * int_min(earlier_kills, HAUL_STEPS_MAX) * HAUL_PERCENT / 100,
    };
    if (bug->air_ticks > 0)
        parts[SIEGE_POINTS_AIR] = plain + parts[SIEGE_POINTS_FAR] + parts[SIEGE_POINTS_HAULS];
    int32_t paid = 0;
    for (int part = SIEGE_POINTS_KILLS; part <= SIEGE_POINTS_AIR; part++)
        paid += score_pay_chained(&siege->score, part, parts[part], &siege->chain);
    return paid;
}

void siege_score_kill(Siege *siege, const SiegeBody *bug, SiegeHaul *haul, Events *events)
{
    bool counts = bug->kind != SIEGE_GLOB;
    int32_t points = counts && !bug->worthless ? pay_for_kill(siege, bug, haul->kills) : 0;
    siege_add_minor_event(events, (Event){SIEGE_EVENT_KILLED, bug->at, points, bug->kind});
    siege_refresh_chain(siege);
    if (!counts)
        return;
    haul->kills++;
    haul->points = score_add(haul->points, points);
    siege->kills++;
    siege->combo++;
    siege->best_combo = int_max(siege->best_combo, siege->combo);
    siege->scrap += siege_scrap_of((SiegeKind)bug->kind);
    if (bug->air_ticks > 0) {
        siege->wave_kills++;
        siege->best_wave = int_max(siege->best_wave, siege->wave_kills);
    } else {
        charge_wave(siege, events);
    }
    if (chain_extend(&siege->chain))
        events_add(events, (Event){SIEGE_EVENT_CHAIN_ROSE, .value = siege->chain.multiplier});
}

void siege_close_haul(Siege *siege, SiegeHaul haul, Point at, Events *events)
{
    siege->best_haul = int_max(siege->best_haul, haul.kills);
    if (haul.kills > 1)
        events_add(events, (Event){SIEGE_EVENT_HAUL, at, haul.points, haul.kills});
}

void siege_refresh_chain(Siege *siege)
{
    siege->chain_ticks = ticks_from_seconds(siege->level.combo_window);
}

void siege_halve_chain(Siege *siege, Events *events)
{
    siege->combo = 0;
    siege_refresh_chain(siege);
    if (chain_halve(&siege->chain))
        events_add(events, (Event){SIEGE_EVENT_CHAIN_FELL, .value = siege->chain.multiplier});
}

static bool anything_to_shoot(const Siege *siege)
{
    for (const SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (siege_is_bug(body) && siege_is_solid(body) && body->distance <= siege->level.shot_range)
            return true;
    }
    return false;
}

/* The clock stops while there is nothing to shoot, so a player isn't punished for clearing the field. */
void siege_run_down_chain(Siege *siege, Events *events)
{
    if (siege->chain_ticks > 0 && anything_to_shoot(siege) && --siege->chain_ticks == 0)
        siege_halve_chain(siege, events);
}

void siege_damage_base(Siege *siege, int32_t damage, Point from, Events *events)
{
    int32_t lost = int_min(damage, siege->health);
    if (lost == 0 || aids_block_wound(&siege->aids))
        return;
    siege->health -= lost;
    siege->damage += lost;
    siege->damaged_tick = siege->ticks;
    siege->boss_struck_last = boss_is_present(&siege->fight.boss);
    events_add(events, (Event){SIEGE_EVENT_DAMAGED, from, lost});
    siege_halve_chain(siege, events);
}

void siege_pay_for_win(Siege *siege)
{
    int32_t accuracy = int_percent(siege->shots_scored, siege->shots_fired);
    score_pay(&siege->score, SIEGE_POINTS_FINISH,
              (int64_t)siege->health * siege->level.health_points +
                  (int64_t)accuracy * siege->level.accuracy_points);
}
