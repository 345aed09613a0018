#include "games/turret/siege/bugs.h"

#include "games/turret/enemies.h"
#include "games/turret/siege/bodies.h"
#include "games/turret/siege/fight.h"
#include "games/turret/siege/scoring.h"
#include "games/turret/siege/wounds.h"

enum {
    SPITS = 4,           /* after so many a spitter walks on, so that none can stay for ever */
    DIGGING_PACE = 3,    /* times its walk */
    GRACE_TICKS = 24,    /* after any bite, mites and globs do no harm for so long */
    LOOK_TICKS = 8,      /* how often a bug looks for a rock in its way */
    ROCK_NOTICE = 62,    /* px */
    THROW_TICKS = 30,    /* of its time in the air, a bug flies outward for so long, */
    THROW_STEP = 5,      /* so many px a tick, */
    THROW_LIMIT = 290,   /* and no further than this */
    WAVE_BITE = 90,      /* px: the upgraded wave hurts within this, */
    WAVE_BITE_RANK = 35, /* and this much more a rank */
    ROCKS_MAX = 3 * SIEGE_LANES,
};

typedef struct {
    int count;
    const SiegeBody *items[ROCKS_MAX];
} Rocks;

Angle siege_shield_angle(const TurretLevel *level, const SiegeBody *bug)
{
    return bug->bearing + ANGLE_HALF + (Angle)bug->age * (Angle)turret_turn_step(level->shield_spin);
}

bool siege_shield_blocks(const TurretLevel *level, const SiegeBody *bug, Angle heading)
{
    return bug->kind == SIEGE_SHIELDED && angle_between(siege_shield_angle(level, bug), heading + ANGLE_HALF) <
                                              angle_from_degrees(level->shield_arc / 2);
}

bool siege_is_spitting(const SiegeBody *bug)
{
    return bug->kind == SIEGE_SPITTER && bug->distance <= fixed_from_int(SIEGE_SPIT_FROM) &&
           bug->age < (SPITS + 1) * SIEGE_SPIT_TICKS;
}

/* Which way round the bug must go to pass a rock ahead of it, or 0. */
static int8_t way_round(const SiegeBody *bug, const Rocks *rocks)
{
    for (int i = 0; i < rocks->count; i++) {
        const SiegeBody *rock = rocks->items[i];
        Fixed ahead = bug->distance - rock->distance;
        if (ahead < 0 || ahead > fixed_from_int(ROCK_NOTICE + bug->radius))
            continue;
        Angle berth = (Angle)siege_angle_at(rock->distance, fixed_from_int(rock->radius + bug->radius));
        if (angle_between(rock->bearing, bug->bearing) >= berth)
            continue;
        if (bug->spiral != 0)
            return bug->spiral;
        return angle_turn(rock->bearing, bug->bearing) < 0 ? -1 : 1;
    }
    return 0;
}

static void walk(const TurretLevel *level, SiegeBody *bug, const Rocks *rocks)
{
    if (bug->age % LOOK_TICKS == 0 && bug->kind != SIEGE_GLOB && !bug->hidden)
        bug->veer = way_round(bug, rocks);
    if (bug->spiral != 0 || bug->veer != 0)
        bug->swing = siege_angle_at(bug->distance, (bug->veer != 0 ? bug->veer : bug->spiral) * bug->step);
    if (bug->kind == SIEGE_DART)
        bug->swing += turret_dart_weave(level, bug->age + 1) - turret_dart_weave(level, bug->age);
    bug->swing += turret_turn_step(level->swirl);
    bug->bearing += (Angle)bug->swing;
    bug->distance -= bug->hidden ? DIGGING_PACE * bug->step : bug->step;
}

static void heal_neighbours(Siege *siege, const SiegeBody *healer, Events *events)
{
    bool healed = false;
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (body->serial == 0 || body->kind == SIEGE_HEALER || !siege_is_bug(body) ||
            body->health == body->full_health || !point_within(body->at, healer->at, FIXED(SIEGE_HEAL_REACH)))
            continue;
        body->health = (int16_t)int_min(body->health + 2, body->full_health);
        healed = true;
    }
    if (healed)
        events_add(events, (Event){SIEGE_EVENT_HEALED, healer->at});
}

static void act(Siege *siege, SiegeBody *bug, Events *events)
{
    if (siege_is_spitting(bug) && bug->age % SIEGE_SPIT_TICKS == 0) {
        if (siege_add_body(siege, SIEGE_GLOB, bug->bearing, bug->distance - FIXED(30)) != NULL)
            events_add(events, (Event){SIEGE_EVENT_SPAT, bug->at});
    } else if (bug->kind == SIEGE_HEALER && bug->age % SIEGE_HEAL_TICKS == 0) {
        heal_neighbours(siege, bug, events);
    } else if (bug->hidden && bug->distance <= fixed_from_int(SIEGE_SURFACE_AT)) {
        bug->hidden = false;
        events_add(events, (Event){SIEGE_EVENT_SURFACED, bug->at});
    }
}

static void bite(Siege *siege, SiegeBody *bug, Events *events)
{
    bool is_slight = bug->kind == SIEGE_MITE || bug->kind == SIEGE_GLOB;
    if (!is_slight || siege->grace_ticks == 0) {
        siege_damage_base(siege, siege_breed(&siege->level, (SiegeKind)bug->kind).damage, bug->at, events);
        siege->grace_ticks = GRACE_TICKS;
    }
    siege_remove_body(siege, bug);
}

static void move_bug(Siege *siege, SiegeBody *bug, const Rocks *rocks, Events *events)
{
    Fixed was = bug->distance;
    bug->swing = 0;
    if (bug->air_ticks > 0) {
        if (bug->air_ticks-- > SIEGE_AIR_TICKS - THROW_TICKS && bug->distance < fixed_from_int(THROW_LIMIT))
            bug->distance += fixed_from_int(THROW_STEP);
    } else if (bug->frozen_ticks > 0) {
        bug->frozen_ticks--;
        return;
    } else {
        if (!siege_is_spitting(bug))
            walk(&siege->level, bug, rocks);
        bug->age++;
        if (bug->kind > SIEGE_MITE)
            act(siege, bug, events);
    }
    /* Most walk straight, and then no sine is needed. */
    if (bug->swing == 0 && was > 0)
        bug->at = (Point){fixed_scale(bug->at.x, bug->distance, was), fixed_scale(bug->at.y, bug->distance, was)};
    else
        bug->at = angle_point(bug->bearing, bug->distance);
    if (bug->distance <= fixed_from_int(TURRET_BASE_RADIUS + bug->radius))
        bite(siege, bug, events);
}

void siege_move_bodies(Siege *siege, Events *events)
{
    Rocks rocks;
    rocks.count = 0;
    for (const SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (body->kind == SIEGE_ROCK && body->serial != 0 && rocks.count < ROCKS_MAX)
            rocks.items[rocks.count++] = body;
    }
    siege->grace_ticks = int_max(siege->grace_ticks - 1, 0);
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (body->serial == 0)
            continue;
        if (body->hurt_ticks > 0)
            body->hurt_ticks--;
        if (siege_is_bug(body)) {
            move_bug(siege, body, &rocks, events);
            continue;
        }
        body->age++;
        if (siege_is_prop(body) && body->hidden && body->age == SIEGE_FALL_TICKS) {
            body->hidden = false;
            events_add(events, (Event){SIEGE_EVENT_LANDED, body->at});
        }
        if (body->kind == SIEGE_BARREL)
            siege_burn_fuse(siege, body, events);
    }
}

void siege_release_shockwave(Siege *siege, Events *events)
{
    if (!siege_wave_is_ready(siege))
        return;
    siege->charge = 0;
    siege->wave_kills = 0;
    siege->wave_tick = siege->ticks;
    events_add(events, (Event){SIEGE_EVENT_SHOCKWAVE});
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (body->serial == 0 || !siege_is_bug(body) || body->distance > fixed_from_int(SIEGE_REACH))
            continue;
        body->hidden = false;
        body->air_ticks = SIEGE_AIR_TICKS;
        if (body->kind == SIEGE_GLOB)
            siege_remove_body(siege, body);
    }
    siege_break_boss_attack(siege, events);
    int32_t rank = siege->ranks[SIEGE_WAVE];
    SiegeHaul haul = {0};
    if (rank > 0)
        siege_blast(siege, (SiegeBlast){.radius = WAVE_BITE + rank * WAVE_BITE_RANK, .damage = rank}, &haul,
                    events);
    siege_close_haul(siege, haul, (Point){0}, events);
}
