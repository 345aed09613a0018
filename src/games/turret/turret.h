/* Turret: a gun at the centre of the field holds off waves that walk in from all sides.
 *
 * This is the state that the rules keep and that the view and the bot read. Every position, in events too, is
 * relative to the turret at (0, 0), so the field runs from -320 to 320 both ways. A thing keeps its pool slot while
 * it lives; a slot holds the same thing in two states when its `serial` is the same, and is free when that is 0. */
#pragma once

#include "base/angle.h"
#include "engine/rules.h"

/* Sizes in pixels. */
enum {
    TURRET_FIELD = 640,
    TURRET_RIM = 320, /* markers stand on this circle; enemies hurry from outside the field until they reach it */
    TURRET_BASE_RADIUS = 40,
    TURRET_MUZZLE = 48,     /* how far from the centre a shot starts */
    TURRET_TWIN_OFFSET = 9, /* how far each twin barrel is from the aim line */
    TURRET_SHOT_RADIUS = 4,
};

enum {
    TURRET_ENEMIES_MAX = 64,
    TURRET_SHOTS_MAX = 64,
    TURRET_WAVE_MAX = 60,     /* enemies in one wave, besides a boss */
    TURRET_ARRIVALS_MAX = 96, /* a whole wave, and the half of the last that may be left when it is called */
    TURRET_FORMATIONS = 4,    /* in a level's cycle */
    TURRET_OFFERS = 3,
};

/* Input.buttons. Input.aim is one of ANGLE_STEPS directions, and counts only with POINT. */
enum {
    TURRET_POINT = 1 << 0, /* pointer or stick held: turn toward `aim`, fire within the cone. Overrides the keys */
    TURRET_LEFT = 1 << 1,
    TURRET_RIGHT = 1 << 2,
    TURRET_FIRE = 1 << 3,   /* fire along the facing */
    TURRET_CALL = 1 << 4,   /* on the press: call the next wave early */
    TURRET_PICK_1 = 1 << 5, /* on the press: take an offered upgrade; offer i is TURRET_PICK_1 << i */
    TURRET_PICK_2 = 1 << 6,
    TURRET_PICK_3 = 1 << 7,
};

typedef enum {
    TURRET_CRAWLER,   /* walks straight in */
    TURRET_DART,      /* fast, and weaves */
    TURRET_TANK,      /* slow, and takes many hits */
    TURRET_SPLITTER,  /* leaves two splitlings */
    TURRET_SHIELDED,  /* a shield circles it */
    TURRET_SPLITLING, /* fans out, then runs in */
    TURRET_KING,      /* boss: circles, drops crawlers and charges straight */
    TURRET_QUEEN,     /* boss: swings to and fro behind a shield, lays broods and charges on a curve */
    TURRET_KIND_COUNT,
} TurretKind;

/* What an enemy is doing. All but bosses only walk. */
typedef enum {
    TURRET_WALKING,
    TURRET_CIRCLING,
    TURRET_WINDING_UP, /* the warning before a charge */
    TURRET_CHARGING,
    TURRET_STUNNED, /* enough hits broke its charge */
    TURRET_RETREATING,
} TurretMove;

typedef enum {
    TURRET_UPGRADE_TURN,
    TURRET_UPGRADE_FIRE,
    TURRET_UPGRADE_PIERCE,
    TURRET_UPGRADE_TWIN,
    TURRET_UPGRADE_REPAIR,
    TURRET_UPGRADE_COUNT,
} TurretUpgrade;

/* The game's one option. */
typedef enum { TURRET_BALANCED, TURRET_SWIFT, TURRET_RAPID, TURRET_LOADOUT_COUNT } TurretLoadout;

typedef enum {
    TURRET_FORMATION_NONE,   /* leaves this place in the cycle out */
    TURRET_FORMATION_FRONT,  /* one by one, anywhere on the wave's front */
    TURRET_FORMATION_PINCER, /* squads from opposite sides in turn */
    TURRET_FORMATION_SPIRAL, /* one by one, each further round */
    TURRET_FORMATION_COLUMN, /* squads in single file */
    TURRET_FORMATION_WALL,   /* squads shoulder to shoulder */
    TURRET_FORMATION_RING,   /* squads from all sides at once */
    TURRET_FORMATION_SWARM,  /* squads in a tight knot */
    TURRET_FORMATION_COUNT,
} TurretFormation;

typedef enum { TURRET_BOSS_NONE, TURRET_BOSS_KING, TURRET_BOSS_QUEEN, TURRET_BOSS_COUNT } TurretBoss;

/* Event.type, with what `at`, `value` and `detail` hold. */
typedef enum {
    TURRET_EVENT_FIRED,    /* at the muzzle; value: barrels; detail: the facing as an angle step */
    TURRET_EVENT_HIT,      /* at the shot, on an enemy that lives on; value: its health; detail: its kind */
    TURRET_EVENT_BLOCKED,  /* at the shot, on a shield; detail: the enemy's kind */
    TURRET_EVENT_KILLED,   /* at the enemy; value: points; detail: its kind */
    TURRET_EVENT_COMBO,    /* follows each KILLED where combos count; value: kills in a row; detail: multiplier */
    TURRET_EVENT_SPLIT,    /* at the splitter */
    TURRET_EVENT_DAMAGED,  /* at the enemy that reached the base; value: health lost; detail: its kind */
    TURRET_EVENT_WARNED,   /* at a marker that has just appeared; detail: the kind that comes */
    TURRET_EVENT_WAVE,     /* a wave begins; value: its number, from 1; detail: 1 if it is the last */
    TURRET_EVENT_CLEARED,  /* the field is clear; value: waves cleared */
    TURRET_EVENT_CALLED,   /* value: the bonus */
    TURRET_EVENT_OFFERED,  /* upgrades are on offer */
    TURRET_EVENT_UPGRADED, /* value: the TurretUpgrade */
    TURRET_EVENT_BOSS,     /* at a boss that enters; detail: its kind, as for the next four */
    TURRET_EVENT_BROOD,    /* at a boss that lets minions out */
    TURRET_EVENT_WIND_UP,
    TURRET_EVENT_CHARGE,
    TURRET_EVENT_STUNNED,
} TurretEvent;

/* Indexes into Status.stats. */
typedef enum {
    TURRET_STAT_KILLS,
    TURRET_STAT_ACCURACY,
    TURRET_STAT_COMBO,
    TURRET_STAT_HEALTH,
    TURRET_STAT_SCORE,
    TURRET_STAT_CALLS,
    TURRET_STAT_WAVES,
    TURRET_STAT_DAMAGE,
    TURRET_STAT_SECONDS,
    TURRET_STAT_STUNS,
    TURRET_STAT_CHAIN, /* from here on, only stages keep them */
    TURRET_STAT_HAUL,
    TURRET_STAT_OVERHEATS,
    TURRET_STAT_BARRELS,
    TURRET_STAT_AIRBORNE,
    TURRET_STAT_FUSIONS,
    TURRET_STAT_COUNT,
} TurretStat;

/* A level's figures for one kind of enemy. */
typedef struct {
    int32_t share;
    Fixed speed;
    int32_t health, damage, points;
} TurretBreed;

/* A level's keys. params.c gives the unit, range and meaning of each. */
typedef struct {
    int32_t health;
    Fixed turn_rate, fire_interval, cone, return_delay, key_rate, key_ramp;
    Fixed shot_speed, shot_range;
    int32_t shot_pool;

    int32_t waves, wave_size, wave_growth, squad, formations[TURRET_FORMATIONS];
    Fixed spawn_gap, warning, front, wander, spiral_step;
    int32_t pace, pace_growth, spawn_growth;
    Fixed swirl, sight, gust;

    TurretBreed breeds[TURRET_KIND_COUNT];
    Fixed dart_weave, dart_period, split_fan, shield_arc, shield_spin;

    int32_t final_boss, boss_stagger;
    Fixed boss_circle, boss_brood, boss_wind_up, boss_charge, boss_stun;

    int32_t combo_step, combo_limit, call_bonus;
    Fixed combo_window, offer_wait;
    int32_t upgrades, turn_upgrade, fire_upgrade, twin_rate, repair, loadout, loadout_trade;

    int32_t heat, cooling, picks, first_pick, last_pick, shockwave, far, barrel_blast;
    Fixed heat_lock, mite_speed;
    int32_t boss_health, boss_damage, boss_points, health_points, accuracy_points;
    int32_t mirror, shot_damage;
    Fixed homing;
} TurretLevel;

typedef struct {
    Angle facing;
    Angle target;       /* where the pointer last was */
    bool pointing;      /* the pointer is down */
    bool keyed;         /* keys aimed last, so it doesn't turn back */
    int32_t rest_ticks; /* since the pointer was released */
    int32_t key_ticks;  /* how long a turn key has been held; negative for left */
    Timer reload;
    int32_t fired_tick;  /* of the latest shot */
    Fixed turn_rate;     /* degrees a second; this and the rest include the loadout and upgrades */
    Fixed fire_interval; /* seconds */
    int32_t barrels;     /* 1 or 2 */
    int32_t pierce;      /* how many enemies a shot passes through */
    int32_t pool;        /* how many shots may fly at once */
} TurretGun;

typedef struct {
    uint32_t serial;
    Point at;
    Angle heading;
    Point direction;  /* the heading as a vector of length 1 */
    Fixed distance;   /* from the centre, along the heading */
    int32_t pierce;   /* enemies that it can still pass through */
    bool scored;      /* it has hurt something */
    uint64_t touched; /* the enemy slots that it has hit, one bit each */
} TurretShot;

typedef struct {
    uint32_t serial;
    TurretKind kind;
    int32_t wave; /* from 0 */
    Point at;
    Angle bearing; /* `at` as seen from the turret */
    Fixed distance;
    Angle heading; /* the way it faces */
    Fixed speed;   /* its walking speed, in pixels a second */
    Fixed advance; /* how much nearer its latest step took it, */
    int32_t swing; /* and how far clockwise round the turret, as an angle */
    int32_t side;  /* 1 or -1: which way it weaves, fans out, circles or spins its shield */
    int32_t health, full_health;
    int32_t age;        /* in ticks */
    int32_t hit_tick;   /* when a shot last hurt it, */
    int32_t block_tick; /* and when its shield last stopped one */
    bool shielded;
    Angle shield; /* from the enemy to the middle of its shield, which spans the level's shield_arc */
    TurretMove move;
    int32_t move_ticks;  /* since that move began */
    int32_t charge_hits; /* taken since it wound up; the level's boss_stagger of them stun it */
} TurretEnemy;

/* An enemy that is still to come. */
typedef struct {
    TurretKind kind;
    int32_t wave;
    Angle bearing;
    int32_t side;
    int32_t tick; /* when it is due */
} TurretArrival;

typedef struct {
    bool is_siege; /* false: a level with a grid has the state of siege/siege.h */
    TurretLevel level;
    uint32_t seed;
    TurretLoadout loadout;
    int32_t ticks;
    uint16_t buttons; /* held in the latest tick */
    uint32_t serial;  /* the latest one given out */

    TurretGun gun;
    int32_t health, full_health;
    int32_t damaged_tick;
    TurretKind damaged_by;
    Fixed sight; /* in a sandstorm, enemies further than this are hidden: see turret_sees */

    int32_t wave;      /* how many have begun, so the number to show; level.waves is 0 when they never end */
    int32_t wave_size; /* of the latest */
    int32_t waves_cleared;
    int32_t arrival_count;
    TurretArrival arrivals[TURRET_ARRIVALS_MAX];
    TurretEnemy enemies[TURRET_ENEMIES_MAX];
    TurretShot shots[TURRET_SHOTS_MAX];

    int32_t offer_ticks; /* above 0 while the rules wait for a pick; when it runs out, the first is taken */
    int32_t offer_count; /* how many offers have been made */
    TurretUpgrade offers[TURRET_OFFERS];
    bool twin_offered;
    int32_t upgrades[TURRET_UPGRADE_COUNT]; /* how many of each were taken */

    int32_t score, kills, shots_fired, shots_scored, damage, calls, stuns;
    int32_t combo, best_combo;
    int32_t combo_ticks; /* left before the combo lapses, out of the level's combo_window */
} Turret;

/* Its endings are "cleared" and "boss" (won), and "overrun" and "crushed" (lost; the latter to a boss). */
extern const GameRules turret_rules;

extern const char *const turret_kind_names[TURRET_KIND_COUNT];
extern const char *const turret_upgrade_names[TURRET_UPGRADE_COUNT];
extern const char *const turret_loadout_names[TURRET_LOADOUT_COUNT];

static inline bool turret_is_boss(TurretKind kind)
{
    return kind == TURRET_KING || kind == TURRET_QUEEN;
}

/* Degrees a second as an angle a tick. */
static inline int32_t turret_turn_step(Fixed rate)
{
    return (int32_t)((int64_t)rate * FIXED_ONE / 360 / TICKS_PER_SECOND);
}

/* The generators' streams. */
enum { TURRET_STREAM_WAVE = 1, TURRET_STREAM_OFFER };
