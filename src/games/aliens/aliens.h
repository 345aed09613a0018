/* Alien Landing: a launcher on the ground shoots UFOs down before they land.
 *
 * This is the state that the rules keep and that the view and the bot read. Positions are of middles, from the
 * field's top left, and velocities are pixels a tick. A slot holds the same thing in two states when its `serial`
 * is the same, and is free when that is 0. */
#pragma once

#include "base/random.h"
#include "engine/rules.h"

/* Sizes in pixels. */
enum {
    ALIENS_WIDTH = 480,
    ALIENS_HEIGHT = 540,
    ALIENS_TOP = 44,     /* the highest that a UFO flies */
    ALIENS_GROUND = 500, /* where one has landed */
    ALIENS_LAUNCHER_Y = 490,
    ALIENS_LAUNCHER_HALF_WIDTH = 26,
    ALIENS_LAUNCHER_HALF_HEIGHT = 22,
    ALIENS_UFO_HALF_WIDTH = 28,
    ALIENS_UFO_HALF_HEIGHT = 18,
    ALIENS_MOTHER_HALF_WIDTH = 105,
    ALIENS_MOTHER_Y = 92,
    ALIENS_RAY_HALF_WIDTH = 24,
    ALIENS_LOW_Y = 370, /* below this, a kill may score extra */
};

enum {
    ALIENS_UFOS_MAX = 16,
    ALIENS_MISSILES_MAX = 24,
    ALIENS_DROPS_MAX = 32,
    ALIENS_DECISION_TICKS = 5,
    ALIENS_EXPLOSION_TICKS = 20,
    ALIENS_FRAMES = 8, /* of a UFO's animation */
    ALIENS_RAY_WARNING_TICKS = 70,
    ALIENS_RAY_TICKS = 50,
};

/* Input.buttons. Input.aim is where the launcher is to be, in pixels from the middle of the field. */
enum { ALIENS_FIRE = 1 << 0 };

typedef enum {
    ALIENS_STANDBY,
    ALIENS_ATTACK,
    ALIENS_RETREAT,
    ALIENS_LAND,
    ALIENS_EXPLODE,
    ALIENS_STATE_COUNT
} AliensState;

typedef enum { ALIENS_SCOUT, ALIENS_BOMBER, ALIENS_ARMOURED, ALIENS_CLOAKER } AliensKind;

/* What falls from the sky. The first three are powers, which last a while. */
typedef enum {
    ALIENS_SPREAD,
    ALIENS_RAPID,
    ALIENS_SHIELD,
    ALIENS_REPAIR,
    ALIENS_BOMB,
    ALIENS_POWERS = ALIENS_REPAIR
} AliensDropKind;

/* Event.type. `at` is the thing named. */
typedef enum {
    ALIENS_EVENT_FIRED,
    ALIENS_EVENT_CHANGED, /* a UFO; value: its new state; detail: its old one */
    ALIENS_EVENT_PUSHED,  /* an attacker that was hit */
    ALIENS_EVENT_DENTED,  /* armour or the mothership, at the missile */
    ALIENS_EVENT_KILLED,  /* value: points; detail: whether it was low enough to score extra */
    ALIENS_EVENT_LANDED,
    ALIENS_EVENT_HURT, /* the launcher; value: the energy lost, which is 0 behind a shield */
    ALIENS_EVENT_BOMBED,
    ALIENS_EVENT_BURST,  /* a bomb, on the ground or the launcher */
    ALIENS_EVENT_PICKED, /* value: the AliensDropKind */
    ALIENS_EVENT_LEVEL,  /* value: the new level */
    ALIENS_EVENT_MOTHER_CAME,
    ALIENS_EVENT_RAY_WARNED,
    ALIENS_EVENT_RAY_FIRED,
    ALIENS_EVENT_MOTHER_KILLED, /* value: points */
} AliensEvent;

/* Indexes into Status.stats. */
typedef enum {
    ALIENS_STAT_KILLS,
    ALIENS_STAT_ACCURACY,
    ALIENS_STAT_LANDINGS,
    ALIENS_STAT_ENERGY,
    ALIENS_STAT_LOW_KILLS,
    ALIENS_STAT_PICKUPS,
    ALIENS_STAT_SCORE,
    ALIENS_STAT_COUNT,
} AliensStat;

/* A level's keys. keys.c gives the unit, range and meaning of each. */
typedef struct {
    int32_t goal, energy, touch_cost, landings, points, low_bonus;
    int32_t ufos, ufos_max, level_kills;
    int32_t missiles;
    Fixed missile_speed, fire_interval;
    int32_t change_chance, reverse_chance, attack_chance, push;
    Fixed drift_min, drift_max, attack_min, attack_max, retreat_min, retreat_max, land_min, land_max, wind_up;
    int32_t scouts, bombers, armoured, cloakers, armour;
    Fixed bomb_interval, bomb_speed, cloak_time;
    int32_t bomb_cost;
    int32_t pickups, spread, rapid, shield, repair, repair_energy;
    Fixed power_time;
    int32_t mothership, mother_bombs, mother_points, ray_cost;
    Fixed mother_speed, mother_interval;
} AliensLevel;

typedef struct {
    uint32_t serial;
    Random random;
    AliensKind kind;
    AliensState state;
    Point at, velocity;
    Fixed was_y;   /* a tick ago */
    Fixed entry_y; /* it flies in down to here before it decides anything; 0 once it has */
    int32_t frame; /* that its animation started on */
    int32_t hits_left;
    bool spent; /* this pass has already cost energy */
    int32_t state_tick, hit_tick, bomb_tick;
} AliensUfo;

typedef struct {
    uint32_t serial;
    Point at, velocity;
} AliensMissile;

typedef struct {
    uint32_t serial;
    Point at, velocity;
    AliensDropKind kind;
} AliensDrop;

typedef struct {
    bool came;
    Point at;
    int32_t way, health, volleys;
    int32_t attack_tick, ray_tick, hit_tick; /* the ray burns from ray_tick on */
    bool ray_spent;                          /* each ray hurts once */
} AliensMother;

typedef struct {
    AliensLevel level;
    uint32_t seed;
    int32_t ticks;
    uint32_t serial; /* the latest one given out */
    int32_t ufos_sent;

    Fixed launcher_x;
    Timer reload;
    int32_t energy, fired_tick, hurt_tick;
    int32_t power_ticks[ALIENS_POWERS]; /* left of each */

    AliensUfo ufos[ALIENS_UFOS_MAX];
    AliensMissile missiles[ALIENS_MISSILES_MAX];
    AliensDrop drops[ALIENS_DROPS_MAX];
    AliensMother mother;

    int32_t score, kills, low_kills, landings, shots, hits, pickups;
} Aliens;

/* Its endings are "cleared" and "mothership" (won), and "invaded" and "destroyed" (lost). */
extern const GameRules aliens_rules;

/* It starts at 1, and each one brings another UFO. */
static inline int32_t aliens_level(const Aliens *game)
{
    return 1 + game->kills / game->level.level_kills;
}

static inline bool aliens_is_flying(const AliensUfo *ufo)
{
    return ufo->serial != 0 && ufo->state != ALIENS_EXPLODE;
}

static inline bool aliens_winding_up(const Aliens *game, const AliensUfo *ufo)
{
    return ufo->state == ALIENS_ATTACK && game->ticks - ufo->state_tick < ticks_from_seconds(game->level.wind_up);
}

/* For how many ticks a UFO has been cloaked, or 0. It can still be hit. */
int32_t aliens_cloaked_ticks(const Aliens *game, const AliensUfo *ufo);

static inline bool aliens_ray_is_near(const Aliens *game)
{
    return game->ticks < game->mother.ray_tick + ALIENS_RAY_TICKS && game->mother.health > 0;
}
