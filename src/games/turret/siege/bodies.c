#include "games/turret/siege/bodies.h"

enum {
    SPEED_MAX = 400, /* px/s */
    JITTER = 7,      /* px */
    STRAGGLE_PERCENT = 8,
};

static const struct {
    uint8_t radius, scrap;
    TurretBreed breed; /* of a kind that has no keys for it */
} kinds[SIEGE_KIND_COUNT] = {
    [SIEGE_CRAWLER] = {.radius = 19, .scrap = 2},
    [SIEGE_DART] = {.radius = 16, .scrap = 2},
    [SIEGE_TANK] = {.radius = 29, .scrap = 6},
    [SIEGE_SPLITTER] = {.radius = 23, .scrap = 3},
    [SIEGE_SHIELDED] = {.radius = 21, .scrap = 3},
    [SIEGE_SPLITLING] = {.radius = 12},
    [SIEGE_MITE] = {.radius = 11, .scrap = 1, .breed = {.health = 1, .damage = 1, .points = 10}},
    [SIEGE_SPITTER] = {.radius = 22,
                       .scrap = 4,
                       .breed = {.speed = FIXED(36), .health = 6, .damage = 2, .points = 250}},
    [SIEGE_BURROWER] = {.radius = 22,
                        .scrap = 3,
                        .breed = {.speed = FIXED(20), .health = 4, .damage = 2, .points = 250}},
    [SIEGE_HEALER] = {.radius = 20,
                      .scrap = 5,
                      .breed = {.speed = FIXED(18), .health = 6, .damage = 1, .points = 400}},
    [SIEGE_GLOB] = {.radius = 13, .breed = {.speed = FIXED(56), .health = 1, .damage = 1}},
    [SIEGE_BARREL] = {.radius = 17, .breed = {.health = 1}},
    [SIEGE_ROCK] = {.radius = 27, .breed = {.health = 1}},
    [SIEGE_PART] = {.breed = {.health = 1}},
};

TurretBreed siege_breed(const TurretLevel *level, SiegeKind kind)
{
    TurretBreed breed = kind < SIEGE_MITE ? level->breeds[kind] : kinds[kind].breed;
    if (kind == SIEGE_MITE)
        breed.speed = level->mite_speed;
    return breed;
}

int32_t siege_scrap_of(SiegeKind kind)
{
    return kinds[kind].scrap;
}

int32_t siege_load_of(SiegeKind kind)
{
    return kind == SIEGE_SPLITTER ? 2 : 1;
}

SiegeBody *siege_add_body(Siege *siege, SiegeKind kind, Angle bearing, Fixed distance)
{
    if (siege->load + siege_load_of(kind) > SIEGE_BODIES_MAX)
        return NULL;
    int slot = 0;
    while (siege->bodies[slot].serial != 0)
        slot++;
    TurretBreed breed = siege_breed(&siege->level, kind);
    SiegeBody *body = &siege->bodies[slot];
    *body = (SiegeBody){
        .serial = ++siege->serial,
        .at = angle_point(bearing, distance),
        .bearing = bearing,
        .distance = distance,
        .step = per_tick(int_min(fixed_scale(breed.speed, siege->level.pace, 100), fixed_from_int(SPEED_MAX))),
        .health = (int16_t)breed.health,
        .full_health = (int16_t)breed.health,
        .kind = (uint8_t)kind,
        .radius = kinds[kind].radius,
        .hidden = kind == SIEGE_BURROWER,
    };
    siege->body_end = int_max(siege->body_end, slot + 1);
    siege->load += siege_load_of(kind);
    siege->bug_count += siege_is_bug(body);
    return body;
}

void siege_add_crowd(Siege *siege, SiegeCrowd crowd, Angle bearing, Fixed distance, Random *random)
{
    bool is_file = crowd.abreast == 1;
    Fixed jitter = is_file ? FIXED(JITTER) / 2 : FIXED(JITTER);
    for (int i = 0; i < crowd.count; i++) {
        int rank = i / crowd.abreast, stagger = is_file ? 0 : rank % 2;
        Fixed aside = fixed_from_int((2 * (i % crowd.abreast) + 1 - crowd.abreast + stagger) * crowd.gap / 2);
        Fixed behind = fixed_from_int(rank * crowd.gap);
        aside += random_between(random, -jitter, jitter);
        behind += random_between(random, -jitter, jitter);
        int32_t pace = 100 - STRAGGLE_PERCENT + random_below(random, 2 * STRAGGLE_PERCENT + 1);
        SiegeBody *bug =
            siege_add_body(siege, crowd.kind, bearing + (Angle)siege_angle_at(distance, aside), distance + behind);
        if (bug == NULL)
            return;
        bug->step = fixed_scale(bug->step, (is_file ? 100 : pace) + crowd.haste_percent, 100);
        bug->spiral = crowd.spiral;
        bug->worthless = crowd.worthless;
    }
}

void siege_remove_body(Siege *siege, SiegeBody *body)
{
    body->serial = 0;
    siege->load -= siege_load_of((SiegeKind)body->kind);
    siege->bug_count -= siege_is_bug(body);
    siege->bugs_gone += siege_scrap_of((SiegeKind)body->kind) > 0;
    while (siege->body_end > 0 && siege->bodies[siege->body_end - 1].serial == 0)
        siege->body_end--;
}

void siege_place_body(SiegeBody *body, Point at)
{
    Angle bearing = angle_of(at);
    Point way = angle_point(bearing, FIXED_ONE);
    body->swing = angle_turn(body->bearing, bearing);
    body->at = at;
    body->bearing = bearing;
    body->distance = fixed_mul(at.x, way.x) + fixed_mul(at.y, way.y);
}

bool siege_is_target(const Siege *siege, const SiegeBody *body)
{
    if (!siege_is_solid(body) || body->kind == SIEGE_ROCK)
        return false;
    return body->kind == SIEGE_PART ? siege->fight.boss.parts[body->part].exposed : body->health > 0;
}

SiegeBody *siege_fresh_target(Siege *siege, Point from, Fixed reach)
{
    SiegeBody *nearest = NULL;
    int64_t least = (int64_t)reach * reach;
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        int64_t across = body->at.x - from.x, down = body->at.y - from.y, square = across * across + down * down;
        if (square < least && body->hurt_ticks == 0 && body->kind != SIEGE_BARREL && siege_is_target(siege, body)) {
            least = square;
            nearest = body;
        }
    }
    return nearest;
}

int32_t siege_angle_at(Fixed distance, Fixed length)
{
    const int64_t radian = 683565276;
    return (int32_t)(radian * length / int_max(int_max(distance, int_abs(length)), 1));
}

bool siege_is_in_line(const SiegeBody *body, Point way, Fixed half_width)
{
    Fixed along = fixed_mul(body->at.x, way.x) + fixed_mul(body->at.y, way.y);
    Fixed across = fixed_mul(body->at.x, way.y) - fixed_mul(body->at.y, way.x);
    return along > 0 && int_abs(across) <= half_width + fixed_from_int(body->radius);
}
