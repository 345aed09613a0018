#include "games/turret/formations.h"

#include "base/random.h"

enum {
    GROWTH_WAVES = 200, /* endless waves stop growing here, long after they can be survived */
    PACE_MAX = 2000,    /* percent */
    FILE_SPACING = 44,  /* px between the enemies of a column */
    WALL_SPACING = 11,  /* degrees between those of a wall */
    SWARM_WIDTH = 13,   /* degrees to either side */
    SWARM_DEPTH = 70,   /* px */
    PINCER_WIDTH = 12,  /* degrees to either side */
};

/* What the enemies of one wave share while it is planned. */
typedef struct {
    const TurretLevel *level;
    Random random;
    TurretFormation formation;
    Angle middle;    /* of the wave's front */
    int32_t side;    /* which way a spiral winds */
    Fixed gap_ticks; /* the mean time between arrivals */
    Fixed speed;     /* of a crawler, in pixels a tick */
    Angle squad_bearing;
    int32_t credits[TURRET_KIND_COUNT];
} Plan;

int32_t turret_wave_pace(const TurretLevel *level, int32_t wave)
{
    return int_min(level->pace + level->pace_growth * int_min(wave, GROWTH_WAVES), PACE_MAX);
}

static TurretFormation wave_formation(const TurretLevel *level, int32_t wave)
{
    TurretFormation cycle[TURRET_FORMATIONS];
    int count = 0;
    for (int i = 0; i < TURRET_FORMATIONS; i++) {
        if (level->formations[i] != TURRET_FORMATION_NONE)
            cycle[count++] = (TurretFormation)level->formations[i];
    }
    return count > 0 ? cycle[wave % count] : TURRET_FORMATION_FRONT;
}

static Angle draw_around(Plan *plan, Angle middle, Fixed degrees)
{
    return middle + angle_from_degrees(random_between(&plan->random, -degrees, degrees));
}

static int32_t draw_side(Plan *plan)
{
    return random_chance(&plan->random, 50) ? 1 : -1;
}

/* Deals the kind that is furthest behind its share. Unlike a free draw, this can't bunch all the tanks together
 * or leave a level's new enemy out. */
static TurretKind deal_kind(Plan *plan)
{
    int32_t total = 0;
    int chosen = TURRET_CRAWLER;
    for (int kind = 0; kind < TURRET_KIND_COUNT; kind++) {
        int32_t share = plan->level->breeds[kind].share;
        total += share;
        plan->credits[kind] += share;
        if (share > 0 && (total == share || plan->credits[kind] > plan->credits[chosen]))
            chosen = kind;
    }
    plan->credits[chosen] -= total;
    return (TurretKind)chosen;
}

static int32_t ticks_for_gaps(const Plan *plan, int32_t gaps)
{
    return (int32_t)((int64_t)plan->gap_ticks * gaps / FIXED_ONE);
}

static int32_t ticks_to_walk(const Plan *plan, int32_t pixels)
{
    return fixed_from_int(pixels) / plan->speed;
}

/* The bearing and tick of the wave's `index`th enemy. */
static TurretArrival place(Plan *plan, int32_t index)
{
    const TurretLevel *level = plan->level;
    int32_t member = index % level->squad;
    if (member == 0)
        plan->squad_bearing = draw_around(plan, plan->middle, level->front);

    TurretArrival alone = {.tick = ticks_for_gaps(plan, index)};
    TurretArrival together = {.bearing = plan->squad_bearing, .tick = ticks_for_gaps(plan, index - member)};
    switch (plan->formation) {
    case TURRET_FORMATION_PINCER: {
        Angle jaw = index / level->squad % 2 == 0 ? ANGLE_QUARTER : ANGLE_QUARTER + ANGLE_HALF;
        alone.bearing = draw_around(plan, plan->middle + jaw, fixed_from_int(PINCER_WIDTH));
        return alone;
    }
    case TURRET_FORMATION_SPIRAL:
        alone.bearing = plan->middle + (Angle)(index * plan->side) * angle_from_degrees(level->spiral_step);
        return alone;
    case TURRET_FORMATION_COLUMN:
        together.tick += int_min(ticks_to_walk(plan, member * FILE_SPACING), ticks_for_gaps(plan, member) / 2);
        return together;
    case TURRET_FORMATION_WALL:
        together.bearing += angle_from_degrees(fixed_from_int(WALL_SPACING * (2 * member + 1 - level->squad)) / 2);
        return together;
    case TURRET_FORMATION_RING: together.bearing += angle_share(member, level->squad); return together;
    case TURRET_FORMATION_SWARM:
        together.bearing = draw_around(plan, together.bearing, fixed_from_int(SWARM_WIDTH));
        together.tick += member == 0 ? 0 : ticks_to_walk(plan, random_below(&plan->random, SWARM_DEPTH));
        return together;
    default: alone.bearing = draw_around(plan, plan->middle, level->front); return alone;
    }
}

int32_t turret_plan_wave(const TurretLevel *level, uint32_t seed, int32_t wave,
                         TurretArrival arrivals[TURRET_WAVE_MAX + 1])
{
    int32_t growth = int_min(wave, GROWTH_WAVES);
    Plan plan = {
        .level = level,
        .random = random_keyed(seed, TURRET_STREAM_WAVE, (uint32_t)wave),
        .formation = wave_formation(level, wave),
        .gap_ticks = fixed_scale(level->spawn_gap * TICKS_PER_SECOND, 100, 100 + level->spawn_growth * growth),
        .speed = per_tick(fixed_scale(level->breeds[TURRET_CRAWLER].speed, turret_wave_pace(level, wave), 100)),
    };
    /* The first wave comes from where the turret already looks. */
    plan.middle = draw_around(&plan, ANGLE_UP, wave == 0 ? 0 : level->wander);
    plan.side = draw_side(&plan);
    for (int kind = 0; kind < TURRET_KIND_COUNT; kind++)
        plan.credits[kind] = random_below(&plan.random, level->breeds[kind].share);

    int32_t size = int_min(level->wave_size + level->wave_growth * growth, TURRET_WAVE_MAX);
    for (int i = 0; i < size; i++) {
        arrivals[i] = place(&plan, i);
        arrivals[i].kind = deal_kind(&plan);
        arrivals[i].side = draw_side(&plan);
        arrivals[i].wave = wave;
    }
    if (level->final_boss != TURRET_BOSS_NONE && wave == level->waves - 1) {
        TurretKind boss = level->final_boss == TURRET_BOSS_KING ? TURRET_KING : TURRET_QUEEN;
        arrivals[size++] = (TurretArrival){boss, wave, ANGLE_UP, plan.side};
    }
    return size;
}
