#include "games/turret/siege/bosses.h"

#include "games/turret/siege/bodies.h"
#include "games/turret/siege/hive.h"
#include "games/turret/siege/titan.h"
#include "games/turret/siege/worm.h"

const char *const siege_boss_names[SIEGE_BOSS_COUNT] = {"worm", "hive", "titan"};

static const SiegeBossRules *const bosses[SIEGE_BOSS_COUNT] = {&siege_worm, &siege_hive, &siege_titan};

static void announce_beat(const SiegeFight *fight, Events *events)
{
    events_add(events, (Event){SIEGE_EVENT_BOSS_BEAT, fight->boss.parts[0].at, (int32_t)fight->boss.beat});
}

static void admit(Siege *siege, Events *events)
{
    if (siege->bosses_waiting == 0 || siege->load + BOSS_PARTS_MAX > SIEGE_BODIES_MAX)
        return;
    SiegeBossKind kind = SIEGE_WORM;
    while (kind + 1 < SIEGE_BOSS_COUNT && (siege->bosses_waiting >> kind & 1) == 0)
        kind++;
    siege->bosses_waiting &= ~(1 << kind);
    siege->fight = (SiegeFight){.kind = kind, .bearing = angle_share(1, 10), .side = 1, .is_broken = true};
    boss_arrive(&siege->fight.boss);
    bosses[kind]->arrive(siege);
    bosses[kind]->move(siege);
    announce_beat(&siege->fight, events);
}

/* Its brood dies with it, so that the finale is safe to watch. */
static void scatter_brood(Siege *siege, Events *events)
{
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (body->serial != 0 && siege_is_bug(body)) {
            siege_add_minor_event(events, (Event){SIEGE_EVENT_KILLED, body->at, 0, body->kind});
            siege_remove_body(siege, body);
        }
    }
}

/* Returns whether a new beat begins. */
static bool keep_time(Siege *siege, Events *events)
{
    SiegeFight *fight = &siege->fight;
    Boss *boss = &fight->boss;
    const SiegeBossRules *rules = bosses[fight->kind];
    bool begins = boss_tick(boss, rules->tempos[boss->phase]);
    if (boss_is_fighting(boss) && rules->phase_due(boss) > boss->phase) {
        boss_next_phase(boss, rules->tempos[boss->phase + 1].rest_ticks);
        fight->is_broken = true;
        events_add(events, (Event){SIEGE_EVENT_BOSS_PHASE, boss->parts[0].at, boss->phase});
        return true;
    }
    if (begins && boss->beat == BOSS_TELLING) {
        fight->stagger = 0;
        fight->is_broken = false;
    }
    return begins;
}

void siege_move_boss(Siege *siege, Events *events)
{
    SiegeFight *fight = &siege->fight;
    if (!boss_is_present(&fight->boss)) {
        admit(siege, events);
        return;
    }
    if (fight->boss.beat == BOSS_DYING && fight->boss.beat_ticks == 0)
        scatter_brood(siege, events);
    if (keep_time(siege, events)) {
        announce_beat(fight, events);
        bosses[fight->kind]->begin_beat(siege, events);
    }
    if (fight->boss.beat != BOSS_DEAD) {
        bosses[fight->kind]->move(siege);
        return;
    }
    for (int part = 0; part < fight->boss.part_count; part++)
        siege_remove_body(siege, &siege->bodies[fight->slots[part]]);
}
