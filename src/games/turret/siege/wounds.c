#include "games/turret/siege/wounds.h"

#include "games/turret/siege/bodies.h"
#include "games/turret/siege/fight.h"
#include "games/turret/siege/scoring.h"

enum { LEAP_REACH = 125, BARREL_DAMAGE = 12, SPLIT_APART = 16 };

static void kill(Siege *siege, SiegeBody *slot, SiegeHaul *haul, Events *events)
{
    SiegeBody bug = *slot;
    siege_score_kill(siege, &bug, haul, events);
    siege_remove_body(siege, slot);
    for (int side = -1; side <= 1 && bug.kind == SIEGE_SPLITTER; side += 2) {
        Angle apart = (Angle)siege_angle_at(bug.distance, side * fixed_from_int(SPLIT_APART));
        SiegeBody *half = siege_add_body(siege, SIEGE_SPLITLING, bug.bearing + apart, bug.distance);
        half->worthless = bug.worthless;
        half->hurt_ticks = SIEGE_FLINCH_TICKS;
    }
}

void siege_hurt(Siege *siege, SiegeBody *body, int32_t damage, SiegeHaul *haul, Events *events)
{
    body->hurt_ticks = SIEGE_FLINCH_TICKS;
    if (body->kind == SIEGE_PART) {
        siege_hurt_boss(siege, body, damage, events);
        return;
    }
    body->health = (int16_t)int_max(body->health - (body->frozen_ticks > 0 ? 2 * damage : damage), 0);
    if (body->health > 0)
        siege_add_minor_event(events, (Event){SIEGE_EVENT_HIT, body->at, .detail = body->kind});
    else if (body->kind != SIEGE_BARREL)
        kill(siege, body, haul, events);
}

void siege_blast(Siege *siege, SiegeBlast blast, SiegeHaul *haul, Events *events)
{
    /* What the blast itself lets out, such as a splitling, is spared. */
    uint32_t newest = siege->serial;
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (!point_within(body->at, blast.at, fixed_from_int(blast.radius + body->radius / 2)) ||
            body->serial > newest || !siege_is_target(siege, body))
            continue;
        uint32_t serial = body->serial;
        if (blast.damage > 0)
            siege_hurt(siege, body, blast.damage, haul, events);
        if (body->serial == serial && siege_is_bug(body))
            body->frozen_ticks = (int16_t)int_max(body->frozen_ticks, blast.freeze_ticks);
    }
}

void siege_chain_lightning(Siege *siege, Point from, int32_t leaps, int32_t damage, SiegeHaul *haul, Events *events)
{
    for (int i = 0; i < leaps; i++) {
        SiegeBody *next = siege_fresh_target(siege, from, fixed_from_int(LEAP_REACH));
        if (next == NULL)
            return;
        siege_add_minor_event(events, (Event){SIEGE_EVENT_ARC, from, next->at.x, next->at.y});
        from = next->at;
        siege_hurt(siege, next, damage, haul, events);
    }
}

void siege_burn_fuse(Siege *siege, SiegeBody *barrel, Events *events)
{
    if (barrel->health > 0 || barrel->hurt_ticks > 0)
        return;
    SiegeBlast blast = {.at = barrel->at, .radius = siege->level.barrel_blast, .damage = BARREL_DAMAGE};
    SiegeHaul haul = {0};
    siege_remove_body(siege, barrel);
    siege->barrels++;
    events_add(events, (Event){SIEGE_EVENT_BLAST, blast.at, blast.radius});
    siege_blast(siege, blast, &haul, events);
    siege_close_haul(siege, haul, blast.at, events);
}
