/* A siege: one of Turret's designed stages in play. A grid sends hordes, and the gun grows into a build.
 *
 * It shares the level's keys and the way that the gun turns with the generated waves of turret.h, and has a state
 * of its own, as it holds four times the enemies. Places are relative to the turret. While a pick is on offer only
 * `ticks` goes on, so every wait here is a countdown. */
#pragma once

#include "engine/boss.h"
#include "games/turret/turret.h"

enum {
    SIEGE_LANES = 12,
    SIEGE_ROW_TICKS = 30,
    SIEGE_BODIES_MAX = 224,
    SIEGE_SHOTS_MAX = 96,
    SIEGE_SHELLS_MAX = 8,
    SIEGE_RANK_MAX = 3,
    SIEGE_FUSION_RANK = 2,
    SIEGE_REACH = 330, /* px: nothing further out can be hurt */
};

#define SIEGE_FULL_HEAT FIXED(100)

/* The button that calls a wave in a generated level. */
enum { SIEGE_SHOCKWAVE = TURRET_CALL };

/* The first six are as in TurretKind, and take their figures from the same keys. */
typedef enum {
    SIEGE_CRAWLER,
    SIEGE_DART,
    SIEGE_TANK,
    SIEGE_SPLITTER,
    SIEGE_SHIELDED,
    SIEGE_SPLITLING,
    SIEGE_MITE,
    SIEGE_SPITTER,
    SIEGE_BURROWER,
    SIEGE_HEALER,
    SIEGE_GLOB, /* the last of the bugs, which walk or fly at the turret */
    SIEGE_BARREL,
    SIEGE_ROCK,
    SIEGE_PART, /* of a boss */
    SIEGE_KIND_COUNT,
} SiegeKind;

/* The first five are as in TurretUpgrade. */
typedef enum {
    SIEGE_TURN,
    SIEGE_FIRE,
    SIEGE_PIERCE,
    SIEGE_TWIN,
    SIEGE_REPAIR,
    SIEGE_COOLING,
    SIEGE_WAVE,
    SIEGE_LIGHTNING, /* the first of the weapons */
    SIEGE_MORTAR,
    SIEGE_FROST,
    SIEGE_RAILGUN,
    SIEGE_RICOCHET,
    SIEGE_UPGRADE_COUNT,
} SiegeUpgrade;

enum { SIEGE_WEAPON_COUNT = SIEGE_UPGRADE_COUNT - SIEGE_LIGHTNING };

typedef enum { SIEGE_THUNDERLANCE, SIEGE_HAILSTORM, SIEGE_CLUSTER, SIEGE_FUSION_COUNT } SiegeFusion;
typedef enum { SIEGE_BULLET, SIEGE_SPARK, SIEGE_SHARD, SIEGE_BLADE } SiegeShotKind;
typedef enum { SIEGE_WORM, SIEGE_HIVE, SIEGE_TITAN, SIEGE_BOSS_COUNT } SiegeBossKind;

/* Event.type, with what `at`, `value` and `detail` hold. */
typedef enum {
    SIEGE_EVENT_FIRED,      /* at the muzzle; value: barrels */
    SIEGE_EVENT_WEAPON,     /* at the muzzle; value: the SiegeUpgrade that fired */
    SIEGE_EVENT_HIT,        /* at something that lives on; detail: its kind */
    SIEGE_EVENT_BLOCKED,    /* at a shield, a rock or armour */
    SIEGE_EVENT_KILLED,     /* at the bug; value: points; detail: its kind */
    SIEGE_EVENT_HAUL,       /* at a shot's last kill, if it made several; value: their points; detail: how many */
    SIEGE_EVENT_BLAST,      /* value: the radius in pixels; detail: 1 if it freezes */
    SIEGE_EVENT_ARC,        /* lightning from `at` to the Fixed place (value, detail) */
    SIEGE_EVENT_FROZE,      /* at a shard that bursts */
    SIEGE_EVENT_DAMAGED,    /* at what reached the base; value: health lost */
    SIEGE_EVENT_OVERHEATED, /* value: the player */
    SIEGE_EVENT_CHAIN_ROSE, /* value: the multiplier, as for the next */
    SIEGE_EVENT_CHAIN_FELL,
    SIEGE_EVENT_OFFERED,
    SIEGE_EVENT_UPGRADED, /* value: the SiegeUpgrade */
    SIEGE_EVENT_FUSED,    /* value: the SiegeFusion */
    SIEGE_EVENT_CHARGED,
    SIEGE_EVENT_SHOCKWAVE,
    SIEGE_EVENT_SPAT,        /* at the spitter */
    SIEGE_EVENT_SURFACED,    /* at the burrower */
    SIEGE_EVENT_HEALED,      /* at the healer */
    SIEGE_EVENT_LANDED,      /* at a rock or a barrel */
    SIEGE_EVENT_BOSS_BEAT,   /* at the boss; value: the BossBeat that begins */
    SIEGE_EVENT_BOSS_PHASE,  /* value: the new phase */
    SIEGE_EVENT_BOSS_BROKEN, /* its attack is; value: points */
    SIEGE_EVENT_PART_BROKE,  /* value: points; detail: the part */
} SiegeEvent;

/* Indexes into Score.parts. */
enum {
    SIEGE_POINTS_KILLS = SCORE_PART_CHAIN + 1,
    SIEGE_POINTS_FAR,
    SIEGE_POINTS_HAULS,
    SIEGE_POINTS_AIR,
    SIEGE_POINTS_BOSS,
    SIEGE_POINTS_FINISH,
    SIEGE_POINTS_COUNT,
};

/* Anything on the field that a shot can meet. A slot is free when its serial is 0. */
typedef struct {
    uint32_t serial;
    Point at;
    Angle bearing; /* `at` as seen from the turret */
    Fixed distance;
    Fixed step;    /* how far it walks in a tick */
    int32_t swing; /* how far clockwise round the turret its latest step took it */
    int32_t age;   /* in ticks, not counting those on ice */
    int16_t health, full_health;
    int16_t frozen_ticks, air_ticks;
    uint8_t kind;       /* a SiegeKind */
    uint8_t radius;     /* px */
    uint8_t part;       /* which of the boss's it is */
    uint8_t hurt_ticks; /* left of its flinch, or of a barrel's fuse */
    int8_t spiral;      /* 1 or -1 if it circles inward, clockwise or not */
    int8_t veer;        /* the same, round a rock */
    bool hidden;        /* underground, or still falling */
    bool worthless;     /* a boss's brood, in a fight that has gone on too long */
} SiegeBody;

/* What one shot has killed so far. */
typedef struct {
    int32_t kills, points;
} SiegeHaul;

typedef struct {
    Point at, velocity; /* a tick */
    uint32_t last_hit;  /* the serial of a body that it is passing through */
    SiegeHaul haul;
    Fixed heat;         /* that it takes back from its gun by hitting */
    int16_t ticks_left; /* 0 in a free slot */
    uint8_t kind;       /* a SiegeShotKind */
    uint8_t player;
    uint8_t passes; /* how many more bodies it can pierce, or bounce off */
    bool scored;
} SiegeShot;

/* A mortar's shell, which flies over everything. */
typedef struct {
    Point target;
    int32_t ticks_left; /* 0 in a free slot */
} SiegeShell;

typedef struct {
    TurretGun gun;
    uint16_t buttons; /* held in the latest tick */
    Fixed heat;
    int32_t lock_ticks;
    int32_t reload_ticks[SIEGE_WEAPON_COUNT];
    int32_t beam_tick; /* the railgun's latest shot */
    Point beam_end;
    int32_t shots, hits; /* for the results of a pair; they decide nothing, so no hash has them */
} SiegeGunner;

typedef struct {
    bool is_open;
    int32_t ticks;      /* since it opened */
    int32_t calm_ticks; /* since anyone worked the gun; it stops counting at SIEGE_CALM_TICKS */
    SiegeUpgrade cards[TURRET_OFFERS];
} SiegeOffer;

typedef struct {
    Boss boss;
    SiegeBossKind kind;
    uint8_t slots[BOSS_PARTS_MAX]; /* the body of each part */
    Angle bearing;                 /* of the boss, or of the hole that the Worm comes from */
    Fixed distance;                /* from the turret, or along the Worm's way */
    Angle turn;                    /* of the Hive's plates, or of the Titan away from facing the turret */
    int32_t side;                  /* 1 or -1: which way round it goes */
    int32_t stagger;               /* damage taken during this attack */
    bool is_broken;                /* this attack has been stopped */
} SiegeFight;

typedef struct {
    bool is_siege; /* first, as in Turret, so that either can be told from the other */
    TurretLevel level;
    uint32_t seed;
    int32_t ticks;
    uint32_t serial; /* the latest one given out */

    GridCursor cursor;
    int32_t row_ticks;       /* until the next row */
    int32_t next_lane;       /* of a row that has had to wait for room */
    int32_t bosses_waiting;  /* one bit for each SiegeBossKind, */
    int32_t bosses_in_stage; /* as here */
    bool is_won;

    int32_t player_count;
    SiegeGunner gunners[RUN_PLAYERS_MAX];
    TurretGun plain_gun; /* before any upgrade */
    int32_t health, full_health, damaged_tick, grace_ticks;
    bool boss_struck_last;
    Aids aids;

    int32_t body_end;              /* no slot from here on is in use */
    int32_t load;                  /* the slots in use, and those kept for splitlings */
    int32_t bug_count;             /* on the field and walking in */
    int32_t bugs_gone, stage_bugs; /* killed or at the base, and all that the grid holds */
    SiegeBody bodies[SIEGE_BODIES_MAX];
    SiegeShot shots[SIEGE_SHOTS_MAX];
    SiegeShell shells[SIEGE_SHELLS_MAX];
    SiegeFight fight;

    int32_t scrap, stage_scrap; /* gathered, and all that the grid holds */
    int32_t picks;
    int32_t ranks[SIEGE_UPGRADE_COUNT];
    SiegeOffer offer;
    int32_t ready_ticks; /* left after a pick, in which the gun can turn and nothing else moves */
    int32_t charge, wave_tick, wave_kills;

    Score score;
    Chain chain;
    int32_t chain_ticks; /* left before it is halved for want of a kill */
    int32_t kills, shots_fired, shots_scored, damage, stuns, overheats, barrels;
    int32_t combo, best_combo, best_haul, best_wave;
} Siege;

static inline bool turret_is_siege(const void *state)
{
    return *(const bool *)state;
}

/* For the events that come by the dozen. They leave room in the tick for those that a player must not miss. */
static inline void siege_add_minor_event(Events *events, Event event)
{
    if (events->count < EVENTS_MAX * 3 / 4)
        events_add(events, event);
}

static inline bool siege_stands_still(const Siege *siege)
{
    return siege->offer.is_open || siege->ready_ticks > 0;
}

static inline bool siege_is_bug(const SiegeBody *body)
{
    return body->kind <= SIEGE_GLOB;
}

static inline bool siege_is_prop(const SiegeBody *body)
{
    return body->serial != 0 && (body->kind == SIEGE_ROCK || body->kind == SIEGE_BARREL);
}

/* Whether the slot holds something that a shot can meet now. */
static inline bool siege_is_solid(const SiegeBody *body)
{
    return body->serial != 0 && !body->hidden && body->distance <= fixed_from_int(SIEGE_REACH);
}

/* At night, what is beyond the searchlight is only a shadow. A spitter gives itself away. */
static inline bool siege_is_lit(const Siege *siege, const SiegeBody *body)
{
    return siege->level.sight == 0 || body->distance <= siege->level.sight || body->kind == SIEGE_SPITTER;
}

/* The generators' streams, after those of turret.h. */
enum { SIEGE_STREAM_ROW = TURRET_STREAM_OFFER + 1, SIEGE_STREAM_OFFER, SIEGE_STREAM_BOSS, SIEGE_STREAM_BROOD };
