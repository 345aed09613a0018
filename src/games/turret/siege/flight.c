#include "games/turret/siege/flight.h"

#include <string.h>

#include "games/turret/siege/bodies.h"
#include "games/turret/siege/bugs.h"
#include "games/turret/siege/scoring.h"
#include "games/turret/siege/weapons.h"
#include "games/turret/siege/wounds.h"

enum {
    STRIDE_MAX = 12, /* px: a faster shot moves in several strides a tick, so that it can't jump over a mite */
    SHOT_RADIUS = 5,
    BOUNCE_REACH = 150,
    BOUNCE_TICKS = 24,
    HOMING_REACH = 70,
    HOMING_TICKS = 3, /* between two turns */
    FROST_RADIUS = 26,
    FROST_TICKS = 45, /* for each rank, and once more */
    BAND_SHIFT = 21,  /* a band is 32 px wide */
    BANDS = 32,
    SET_WORDS = (SIEGE_BODIES_MAX + 63) / 64,
};

/* The bodies that touch each upright band of the field, and each level one, a bit a slot. A shot looks only at
 * those in both of its own bands. */
typedef struct {
    uint64_t columns[BANDS][SET_WORDS], rows[BANDS][SET_WORDS];
} Bands;

static int band_of(Fixed place)
{
    return int_clamp((place >> BAND_SHIFT) + BANDS / 2, 0, BANDS - 1);
}

static void sort_into_bands(const Siege *siege, Bands *bands)
{
    memset(bands, 0, sizeof *bands);
    for (int slot = 0; slot < siege->body_end; slot++) {
        const SiegeBody *body = &siege->bodies[slot];
        if (!siege_is_solid(body))
            continue;
        Fixed reach = fixed_from_int(body->radius + SHOT_RADIUS);
        uint64_t bit = (uint64_t)1 << slot % 64;
        for (int band = band_of(body->at.x - reach); band <= band_of(body->at.x + reach); band++)
            bands->columns[band][slot / 64] |= bit;
        for (int band = band_of(body->at.y - reach); band <= band_of(body->at.y + reach); band++)
            bands->rows[band][slot / 64] |= bit;
    }
}

static SiegeBody *body_met(Siege *siege, const Bands *bands, const SiegeShot *shot)
{
    const uint64_t *column = bands->columns[band_of(shot->at.x)], *row = bands->rows[band_of(shot->at.y)];
    for (int word = 0; word < SET_WORDS; word++) {
        for (uint64_t near = column[word] & row[word]; near != 0; near &= near - 1) {
            SiegeBody *body = &siege->bodies[word * 64 + __builtin_ctzll(near)];
            if (siege_is_solid(body) && body->serial != shot->last_hit &&
                point_within(body->at, shot->at, fixed_from_int(body->radius + SHOT_RADIUS)))
                return body;
        }
    }
    return NULL;
}

/* A blade turns toward the nearest other target, and is spent if there is none. */
static void bounce(Siege *siege, SiegeShot *blade)
{
    const SiegeBody *next = siege_fresh_target(siege, blade->at, fixed_from_int(BOUNCE_REACH));
    blade->ticks_left = next != NULL ? BOUNCE_TICKS : 0;
    if (next != NULL)
        blade->velocity = angle_point(angle_of(point_sub(next->at, blade->at)), per_tick(siege->level.shot_speed));
}

static void take_heat_back(Siege *siege, SiegeShot *bullet)
{
    SiegeGunner *gunner = &siege->gunners[bullet->player];
    if (bullet->scored)
        return;
    bullet->scored = true;
    siege->shots_scored++;
    gunner->hits++;
    gunner->heat = int_max(gunner->heat - bullet->heat, 0);
}

static void deal_damage(Siege *siege, SiegeShot *shot, SiegeBody *body, Events *events)
{
    Point at = body->at;
    switch ((SiegeShotKind)shot->kind) {
    case SIEGE_BULLET:
        take_heat_back(siege, shot);
        siege_hurt(siege, body, siege->level.shot_damage, &shot->haul, events);
        break;
    case SIEGE_SPARK: {
        SiegeWeapon lightning = siege_weapon(siege, SIEGE_LIGHTNING);
        siege_hurt(siege, body, lightning.damage, &shot->haul, events);
        siege_chain_lightning(siege, at, lightning.size, lightning.damage, &shot->haul, events);
        break;
    }
    case SIEGE_SHARD: {
        SiegeBlast frost = {
            .at = at, .radius = FROST_RADIUS, .freeze_ticks = FROST_TICKS * (1 + siege->ranks[SIEGE_FROST])};
        siege_hurt(siege, body, siege_weapon(siege, SIEGE_FROST).damage, &shot->haul, events);
        siege_blast(siege, frost, &shot->haul, events);
        events_add(events, (Event){SIEGE_EVENT_FROZE, at});
        break;
    }
    case SIEGE_BLADE:
        siege_hurt(siege, body, siege_weapon(siege, SIEGE_RICOCHET).damage, &shot->haul, events);
        break;
    }
}

/* Lightning goes through a shield. A blade bounces off whatever stops the others. */
static void strike(Siege *siege, SiegeShot *shot, SiegeBody *body, Events *events)
{
    bool is_blocked =
        !siege_is_target(siege, body) || (body->kind == SIEGE_SHIELDED && shot->kind != SIEGE_SPARK &&
                                          siege_shield_blocks(&siege->level, body, angle_of(shot->velocity)));
    shot->last_hit = body->serial;
    if (is_blocked)
        events_add(events, (Event){SIEGE_EVENT_BLOCKED, shot->at});
    else
        deal_damage(siege, shot, body, events);
    if (shot->passes == 0 || (is_blocked && shot->kind != SIEGE_BLADE)) {
        shot->ticks_left = 0;
        return;
    }
    shot->passes--;
    if (shot->kind == SIEGE_BLADE)
        bounce(siege, shot);
}

/* It turns toward the target that is nearest to where it is about to be. */
static void home_in(Siege *siege, SiegeShot *bullet)
{
    Angle heading = angle_of(bullet->velocity);
    Point ahead = point_add(bullet->at, angle_point(heading, FIXED(HOMING_REACH)));
    const SiegeBody *target = siege_fresh_target(siege, ahead, FIXED(HOMING_REACH));
    if (target == NULL)
        return;
    heading = angle_approach(heading, angle_of(point_sub(target->at, bullet->at)),
                             HOMING_TICKS * (Angle)turret_turn_step(siege->level.homing));
    bullet->velocity = angle_point(heading, per_tick(siege->level.shot_speed));
}

static void move_shot(Siege *siege, const Bands *bands, SiegeShot *shot, Events *events)
{
    if (siege->level.homing > 0 && shot->kind == SIEGE_BULLET && shot->ticks_left % HOMING_TICKS == 0)
        home_in(siege, shot);
    int32_t strides = per_tick(siege->level.shot_speed) / fixed_from_int(STRIDE_MAX) + 1;
    for (int i = 0; i < strides && shot->ticks_left > 0; i++) {
        shot->at = point_add(shot->at, (Point){shot->velocity.x / strides, shot->velocity.y / strides});
        SiegeBody *body = body_met(siege, bands, shot);
        if (body != NULL)
            strike(siege, shot, body, events);
    }
    if (shot->ticks_left > 0)
        shot->ticks_left--;
    if (shot->ticks_left == 0)
        siege_close_haul(siege, shot->haul, shot->at, events);
}

void siege_move_shots(Siege *siege, Events *events)
{
    Bands bands;
    sort_into_bands(siege, &bands);
    for (SiegeShot *shot = siege->shots; shot < siege->shots + SIEGE_SHOTS_MAX; shot++) {
        if (shot->ticks_left > 0)
            move_shot(siege, &bands, shot, events);
    }
}
