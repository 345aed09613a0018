/* Downward: platforms rise toward a ceiling of spikes, and a miner steps down from one to the next.
 *
 * This is the state that the rules keep and that the view and the bot read. Positions are from the field's top
 * left. A fall is measured against the shaft, not the screen, so it takes the same time at every speed. */
#pragma once

#include "engine/rules.h"

/* Sizes in pixels. */
enum {
    DOWNWARD_WIDTH = 440,
    DOWNWARD_HEIGHT = 640,
    DOWNWARD_CEILING = 48, /* the tips of its spikes */
    DOWNWARD_MINER_WIDTH = 28,
    DOWNWARD_MINER_HEIGHT = 50,
    DOWNWARD_GEM_HEIGHT = 28, /* above its row */
};

enum {
    DOWNWARD_ROWS_MAX = 16,
    DOWNWARD_MINERS_MAX = 2,
    DOWNWARD_FLIP_TICKS = 26, /* for which a turning platform holds no one */
    DOWNWARD_NO_ROW = -1,
};

/* Input.buttons. A lone miner answers to both pairs. Input.aim is unused. */
enum {
    DOWNWARD_LEFT = 1 << 0,
    DOWNWARD_RIGHT = 1 << 1,
    DOWNWARD_LEFT_2 = 1 << 2,
    DOWNWARD_RIGHT_2 = 1 << 3,
    DOWNWARD_BUTTONS_EACH = 2
};

typedef enum {
    DOWNWARD_SOLID,
    DOWNWARD_SPIKY,
    DOWNWARD_BELT,
    DOWNWARD_SPRING,
    DOWNWARD_TURNABLE,
    DOWNWARD_FLOOR, /* from wall to wall, at the depth that wins */
} DownwardKind;

/* Event.type. `at` is the miner's feet, or the gem, and `detail` is which miner. */
typedef enum {
    DOWNWARD_EVENT_STEPPED,
    DOWNWARD_EVENT_LANDED,  /* value: the kind of platform */
    DOWNWARD_EVENT_SCORED,  /* value: points */
    DOWNWARD_EVENT_FLIPPED, /* at the platform */
    DOWNWARD_EVENT_CEILING,
    DOWNWARD_EVENT_HURT,
    DOWNWARD_EVENT_HEALED,
    DOWNWARD_EVENT_GEM,
    DOWNWARD_EVENT_FASTER,
    DOWNWARD_EVENT_OUT, /* value: the DownwardFate */
} DownwardEvent;

/* Indexes into Status.stats. */
typedef enum {
    DOWNWARD_STAT_DEPTH,
    DOWNWARD_STAT_DROP,
    DOWNWARD_STAT_HITS,
    DOWNWARD_STAT_LIVES,
    DOWNWARD_STAT_GEMS,
    DOWNWARD_STAT_SCORE,
    DOWNWARD_STAT_CHAIN, /* this and the rest are kept only in stages */
    DOWNWARD_STAT_STOMPS,
    DOWNWARD_STAT_BLOCKS,
    DOWNWARD_STAT_SECONDS,
    DOWNWARD_STAT_COUNT,
} DownwardStat;

/* A level's keys. params.c gives the unit, range and meaning of each. */
typedef struct {
    int32_t depth, lives, heal_every;
    Fixed grace;
    Fixed rise, rise_max;
    int32_t rise_step, rise_every;
    int32_t solid, spiky, belt, spring, turnable;
    int32_t row_gap, width, narrow, narrow_width, moving, sway, ledges;
    Fixed sway_time;
    int32_t gems, gem_points, light;
    Fixed walk_speed, gravity, fall_speed, bounce_speed, flip_delay;
    Fixed belt_drift, belt_with, belt_against;
    int32_t forgiveness;

    /* Only stages read these. */
    int32_t hearts, par_time, mirror;
    Fixed drop_speed, dive_speed, stomp_speed, sink_speed, lift_speed, ice_grip;
    Fixed crumble_time, fuse_time, jet_time, creature_speed;
    int32_t blast, boss_health, boss_pace;
    int32_t chain_limit, chain_points, stomp_points, block_points, boss_points, time_points, heart_points;
    int32_t reach, magnet, quake;
    Fixed wind;
} DownwardLevel;

typedef struct {
    DownwardKind kind;
    int32_t middle, width; /* whole pixels */
    int32_t sway, phase;   /* a moving one goes this far to each side of `middle` */
    int32_t way;           /* that a belt runs: -1 or 1, and never into a wall */
    int32_t gem_x;         /* 0 for no gem */
    int32_t scored;        /* a bit for each miner that it has paid */
    int32_t touched_tick, flip_tick;
} DownwardPlatform;

typedef enum { DOWNWARD_ALIVE, DOWNWARD_ARRIVED, DOWNWARD_FELL, DOWNWARD_SPIKED, DOWNWARD_CRUSHED } DownwardFate;

typedef struct {
    DownwardFate fate;
    Point at;   /* between its feet */
    Fixed fall; /* pixels a tick, down the shaft */
    bool standing;
    int32_t row;         /* that it last touched */
    int32_t through_row; /* that it has left, and that can't catch it again */
    int32_t held;        /* its two buttons at the last tick */
    int32_t steer, facing;
    int32_t lives, points;
    int32_t landed_tick, hurt_tick, out_tick;
} DownwardMiner;

typedef struct {
    bool is_stage; /* never: see downward_is_stage */
    DownwardLevel level;
    uint32_t seed;
    int32_t ticks;

    int32_t first_row, row_count;                  /* the rows in the shaft, numbered from the start */
    Fixed first_y;                                 /* of the top of the first */
    DownwardPlatform platforms[DOWNWARD_ROWS_MAX]; /* a ring: see downward_platform */
    Fixed speed;                                   /* of the shaft, in pixels a second */
    int32_t speed_steps;

    int32_t miner_count;
    DownwardMiner miners[DOWNWARD_MINERS_MAX];
    int32_t score, depth, longest_drop, hits, gems;
} Downward;

/* Its endings are "arrived" (won), and "fell", "spiked" and "crushed" (lost, by what put the last miner out). */
extern const GameRules downward_rules;

/* A level with a grid is played by the rules in descent/, whose state starts with the same field. */
static inline bool downward_is_stage(const void *state)
{
    return *(const bool *)state;
}

static inline const DownwardPlatform *downward_platform(const Downward *game, int32_t row)
{
    return &game->platforms[row % DOWNWARD_ROWS_MAX];
}

static inline int32_t downward_end_row(const Downward *game)
{
    return game->first_row + game->row_count;
}

/* The top of a row's platform. */
static inline Fixed downward_row_y(const Downward *game, int32_t row)
{
    return game->first_y + fixed_from_int((row - game->first_row) * game->level.row_gap);
}

enum { DOWNWARD_HALF_MINER = DOWNWARD_MINER_WIDTH / 2 };

/* Whether a miner can rest on it, or at least get on from it unhurt. */
static inline bool downward_is_haven(DownwardKind kind)
{
    return kind != DOWNWARD_SPIKY && kind != DOWNWARD_SPRING;
}

/* A fall's speed one tick later. */
static inline Fixed downward_pull(const DownwardLevel *level, Fixed fall)
{
    return int_min(fall + per_tick(per_tick(level->gravity)), per_tick(level->fall_speed));
}
