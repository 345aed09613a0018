/* Alien Landing: a launcher on the ground shoots UFOs down before they land, or carry its people off.
 *
 * This is the state that the rules keep and that the view and the bots read. Positions are of middles, from the
 * field's top left, and velocities are pixels a tick. A slot holds the same thing in two states when its `serial`
 * is the same, and is free when that is 0. */
#pragma once

#include "base/angle.h"
#include "base/random.h"
#include "engine/boss.h"
#include "engine/rules.h"
#include "games/aliens/events.h"
#include "games/aliens/params.h"

/* Sizes in pixels. */
enum {
    ALIENS_WIDTH = 480,
    ALIENS_HEIGHT = 540,
    ALIENS_TOP = 44,     /* the highest that a UFO flies */
    ALIENS_GROUND = 500, /* where one has landed */
    ALIENS_LAUNCHER_Y = 490,
    ALIENS_LAUNCHER_HALF_WIDTH = 26,
    ALIENS_LAUNCHER_HALF_HEIGHT = 22,
    ALIENS_MUZZLE_Y = ALIENS_LAUNCHER_Y - ALIENS_LAUNCHER_HALF_HEIGHT,
    ALIENS_UFO_HALF_WIDTH = 28, /* in a level that is generated; a stage's craft are smaller */
    ALIENS_UFO_HALF_HEIGHT = 18,
    ALIENS_MOTHER_HALF_WIDTH = 105,
    ALIENS_MOTHER_Y = 92,
    ALIENS_RAY_HALF_WIDTH = 24,
    ALIENS_LOW_Y = 370, /* below this, a kill may score extra */
    ALIENS_PERSON_Y = 498,
};

enum {
    ALIENS_DROPS_MAX = 32, /* of the slots, the most that bombs or a generated level use */
    ALIENS_UFO_SLOTS = 66, /* the most that one row can need: eleven carriers */
    ALIENS_DROP_SLOTS = 48,
    ALIENS_MISSILES_MAX = 24,
    ALIENS_HAULS = 16,
    ALIENS_ZONES_MAX = 2,
    ALIENS_DECISION_TICKS = 5,
    ALIENS_EXPLOSION_TICKS = 20,
    ALIENS_SMOKE_TICKS = 50, /* where there are blasts, a wreck is remembered for this long: see `excused` */
    ALIENS_FRAMES = 8,       /* of a UFO's animation */
    ALIENS_RAY_WARNING_TICKS = 70,
    ALIENS_RAY_TICKS = 50,
};

/* Each kind of thing has its own random numbers, so one seed is one challenge whatever the player does. */
enum { ALIENS_STREAM_UFO, ALIENS_STREAM_PICKUP, ALIENS_STREAM_PERSON, ALIENS_STREAM_BOSS };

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

/* All that can be shot. Only a grid brings those after the cloaker. */
typedef enum {
    ALIENS_SCOUT,
    ALIENS_BOMBER,
    ALIENS_ARMOURED,
    ALIENS_CLOAKER,
    ALIENS_LANDER,
    ALIENS_DIVER,
    ALIENS_CARRIER,
    ALIENS_WARDEN,
    ALIENS_MINI,
    ALIENS_METEOR,
    ALIENS_BALLOON,
    ALIENS_KIND_COUNT
} AliensKind;

/* A stage's craft flies in, holds its place in the formation, is then free to follow its own mind, and leaves. */
typedef enum { ALIENS_FREE, ALIENS_WAITING, ALIENS_FLYING_IN, ALIENS_IN_FORMATION, ALIENS_LEAVING } AliensPhase;

typedef enum {
    ALIENS_SWOOP,
    ALIENS_LOOP,
    ALIENS_DIVE,
    ALIENS_CROSS,
    ALIENS_ZIGZAG,
    ALIENS_STRAIGHT,
} AliensPath;

/* What falls from the sky. The first three are powers, which last a while; from the bomb on, they hurt. */
typedef enum {
    ALIENS_SPREAD,
    ALIENS_RAPID,
    ALIENS_SHIELD,
    ALIENS_REPAIR,
    ALIENS_BOMB,
    ALIENS_SPARK,
    ALIENS_WRECKAGE,
    ALIENS_POWERS = ALIENS_REPAIR
} AliensDropKind;

typedef enum { ALIENS_HARVESTER, ALIENS_SERPENT, ALIENS_DREADNOUGHT, ALIENS_BOSS_COUNT } AliensBossKind;

/* Indexes into Status.stats. */
typedef enum {
    ALIENS_STAT_KILLS,
    ALIENS_STAT_ACCURACY,
    ALIENS_STAT_LANDINGS,
    ALIENS_STAT_ENERGY,
    ALIENS_STAT_LOW_KILLS,
    ALIENS_STAT_PICKUPS,
    ALIENS_STAT_SCORE,
    ALIENS_STAT_PEOPLE, /* this and the rest came with format 2 */
    ALIENS_STAT_RESCUES,
    ALIENS_STAT_SQUADS,
    ALIENS_STAT_CHAIN,
    ALIENS_STAT_HAUL,
    ALIENS_STAT_BALLOONS,
    ALIENS_STAT_CLEARED,
    ALIENS_STAT_HURTS,
    ALIENS_STAT_COUNT,
} AliensStat;

/* Indexes into Score.parts. */
typedef enum {
    ALIENS_PART_KILLS = SCORE_PART_CHAIN + 1,
    ALIENS_PART_SQUADS,
    ALIENS_PART_RESCUES,
    ALIENS_PART_BOSS,
    ALIENS_PART_PEOPLE,
    ALIENS_PART_FINISH,
    ALIENS_PART_TEAMWORK,
    ALIENS_PART_COUNT,
} AliensScorePart;

/* How far a craft has come on its way in. */
typedef struct {
    AliensPath path;
    bool mirrored;
    int32_t leg;
    Fixed share; /* of that leg */
} AliensFlight;

typedef struct {
    uint32_t serial;
    Random random;
    AliensKind kind;
    AliensState state;
    Point at, velocity;
    Fixed was_y;   /* a tick ago */
    Fixed entry_y; /* a generated one flies in down to here before it decides anything; 0 once it has */
    int32_t frame; /* that its animation started on */
    int32_t hits_left;
    bool spent; /* this pass has already cost energy */
    int32_t state_tick, hit_tick, bomb_tick;

    int32_t prey;     /* the number of the person that it is after or has, from 1; or 0 */
    bool has_captive; /* from then on it never changes its mind */
    int32_t blast;    /* the radius of its explosion, until that goes off */
    bool has_excused; /* its wreck has excused a missile, as it does only once */
    int32_t haul;     /* which of the game's hauls its death counts toward */

    AliensPhase phase;
    int32_t phase_tick; /* when that began; while waiting, when it will end */
    AliensFlight flight;
    Point home;     /* its place in the formation, before the sway */
    uint32_t squad; /* shared by a squad that can still be downed whole; or 0 */
    int32_t squad_size;
    bool is_minion; /* a boss called it. It scores nothing, so that no fight pays without end */
} AliensUfo;

typedef struct {
    uint32_t serial;
    Point at, velocity;
    Fixed push; /* of the wind, as it blew when this was fired */
    int32_t player;
    bool aimed;   /* not one of a spread's outer two, which count for neither accuracy nor the chain */
    bool excused; /* it has passed where a craft has just died, so it was beaten to its target and is no miss */
} AliensMissile;

typedef struct {
    uint32_t serial;
    Point at, velocity;
    AliensDropKind kind;
} AliensDrop;

typedef struct {
    Fixed x, goal_x;
    Timer cooldown;
    int32_t fired_tick, hurt_tick;
    int32_t loaded, missed; /* of the magazine: ready to fire, and waiting to be reloaded. The rest are in flight */
    int32_t reload_ticks;   /* spent on the next one */
    bool trigger_held, wants_to_fire;
    int32_t cover_ticks; /* left of the time after its partner's latest hit */
    int32_t shots, hits; /* for the results of a pair; they decide nothing, so no hash has them */
} AliensLauncher;

/* What one missile has killed, with its blasts. */
typedef struct {
    int32_t kills;
    bool is_bullseye;
    bool is_teamwork; /* its launcher was covered */
} AliensHaul;

typedef enum { ALIENS_WALKING, ALIENS_LIFTED, ALIENS_FALLING, ALIENS_LOST } AliensFate;

typedef struct {
    Random random;
    AliensFate fate;
    Point at, velocity;
    Fixed fell_from_y;
    int32_t turn_tick, caught_tick;
} AliensPerson;

typedef struct {
    bool came;
    Point at;
    int32_t way, health, volleys;
    int32_t attack_tick, ray_tick, hit_tick; /* the ray burns from ray_tick on */
    bool ray_spent;                          /* each ray hurts once */
} AliensMother;

/* A stretch of ground that a boss is about to strike, or is striking. */
typedef struct {
    Fixed x, half_width;
    int32_t part; /* that the blow comes from */
} AliensZone;

typedef struct {
    AliensBossKind kind;
    Boss boss;
    Point at;
    int32_t acting;    /* the part whose turn it is */
    int32_t beat_hits; /* taken during this beat */
    int32_t struck;    /* the players whom this attack has hurt, one bit each */
    AliensZone zones[ALIENS_ZONES_MAX];
    int32_t zone_count;
    Fixed goal_x;                 /* where the Harvester is going, or where the Dreadnought's sweep burns */
    Fixed travelled;              /* by the Serpent's head, along its track */
    Fixed behind[BOSS_PARTS_MAX]; /* how far each of its parts trails the head */
} AliensFight;

typedef struct {
    AliensLevel level;
    uint32_t seed;
    int32_t ticks;
    uint32_t serial; /* the latest one given out */
    int32_t ufos_sent;

    int32_t player_count;
    AliensLauncher launchers[RUN_PLAYERS_MAX];
    int32_t energy;                     /* a pair shares it, as it does the powers and the chain */
    int32_t power_ticks[ALIENS_POWERS]; /* left of each */
    Chain chain;
    Aids aids;

    int32_t ufo_end; /* no slot from here on is in use */
    AliensUfo ufos[ALIENS_UFO_SLOTS];
    AliensMissile missiles[ALIENS_MISSILES_MAX];
    AliensDrop drops[ALIENS_DROP_SLOTS];
    AliensPerson people[ALIENS_PEOPLE_MAX];
    int32_t people_left;
    AliensMother mother;
    Fixed wind, wind_goal; /* from -1 to 1; positive blows to the right */

    bool is_stage, stage_is_over;
    GridCursor cursor;
    int32_t row_tick;                        /* when the next row is due */
    int32_t rank;                            /* of the formation, that the next row fills */
    int32_t bosses_in_stage, bosses_waiting; /* one bit for each kind */
    AliensFight fight;

    Score score;
    int32_t kills, low_kills, landings, shots, hits, pickups;
    int32_t rescues, squads, balloons, hurts;
    int32_t targets;                /* that a stage brings in all */
    AliensHaul hauls[ALIENS_HAULS]; /* of the latest missiles */
    int32_t last_haul, best_haul;
} Aliens;

extern const GameRules aliens_rules;

/* It starts at 1, and each one brings another UFO. */
static inline int32_t aliens_level(const Aliens *game)
{
    return 1 + game->kills / game->level.level_kills;
}

static inline bool aliens_is_flying(const AliensUfo *ufo)
{
    return ufo->serial != 0 && ufo->state != ALIENS_EXPLODE && ufo->phase != ALIENS_WAITING;
}

static inline bool aliens_winding_up(const Aliens *game, const AliensUfo *ufo)
{
    return ufo->state == ALIENS_ATTACK && game->ticks - ufo->state_tick < ticks_from_seconds(game->level.wind_up);
}

/* Nothing in a shooting gallery does any harm. */
static inline bool aliens_is_gallery(const Aliens *game)
{
    return game->is_stage && game->level.gallery > 0;
}

static inline bool aliens_drop_hurts(const AliensDrop *drop)
{
    return drop->kind >= ALIENS_BOMB;
}

static inline bool aliens_ray_is_near(const Aliens *game)
{
    return game->ticks < game->mother.ray_tick + ALIENS_RAY_TICKS && game->mother.health > 0;
}

/* How fast the wind speeds a missile up sideways, in pixels a tick each tick. */
static inline Fixed aliens_wind_push(const Aliens *game)
{
    return per_tick(per_tick(fixed_mul(game->wind, game->level.wind)));
}

static inline Point aliens_point(int32_t x, int32_t y)
{
    return (Point){fixed_from_int(x), fixed_from_int(y)};
}
