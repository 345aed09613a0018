/* What an action game's rules are: a pure function from a level, a seed and the players' inputs to a result.
 *
 * Rules keep their whole state in one struct with fixed pools and no pointers, so that copying it is a snapshot.
 * They include only base/, this header and those beside it that are meant for rules, and use no floats, no libm and
 * no heap. That makes a run give the same hashes under every compiler, which replays rely on. */
#pragma once

#include "base/hash.h"
#include "base/params.h"
#include "base/ticks.h"
#include "engine/aids.h"
#include "engine/grid.h"
#include "engine/level_review.h"
#include "engine/score.h"

enum {
    GAME_STATE_MAX = 16384, /* bytes */
    LEVEL_PARAMS_MAX = 128,
    OPTIONS_MAX = 2,
    RUN_PLAYERS_MAX = 2,
    STATS_MAX = 16,
    EVENTS_MAX = 64, /* a tick; later ones are dropped, which costs only their effects */
};

/* All that a player does in one tick, whatever the device. */
typedef struct {
    uint16_t buttons; /* held, one bit each; the game names them */
    int16_t aim;      /* one of ANGLE_STEPS directions or a whole-pixel position; rules accept any value */
} Input;

/* One tick's input of each player. That of a player who isn't there is zero. */
typedef struct {
    Input of[RUN_PLAYERS_MAX];
} Inputs;

/* Something that happened in a tick. Sound and effects hang off events and never touch the state. */
typedef struct {
    int32_t type; /* the game names them */
    Point at;
    int32_t value, detail;
} Event;

typedef struct Events {
    Event items[EVENTS_MAX];
    int count;
} Events;

static inline void events_add(Events *events, Event event)
{
    if (events->count < EVENTS_MAX)
        events->items[events->count++] = event;
}

/* The settings chosen in the briefing, in the order of the game's option keys. */
typedef struct {
    int32_t values[OPTIONS_MAX];
} Options;

/* What a run starts from. */
typedef struct {
    const void *level; /* the struct that the game's level_params fill */
    const Grid *grid;  /* NULL for a level that is generated */
    uint32_t seed;
    Options options;
    int32_t players;
} RunStart;

typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
    Outcome outcome;
    const char *ending; /* what ended the run, such as "overrun"; shown as the string GAME.ending.NAME */
    int32_t score;
    int32_t stats[STATS_MAX];
    int32_t partners; /* players beside the first; such runs have tables of their own */
    Score breakdown;  /* in a game that names the parts of its score */
    int32_t bonus;    /* the part of the score that perks have added or taken; the rules leave it 0 */
    int32_t saying;   /* the number of the grid's prompt that shows now, or 0 */
    int32_t row;      /* how many of the grid's rows, as written, have been played */
} Status;

/* A figure that the rules keep. A level's star conditions name them: `star_2 = accuracy 80`. */
typedef struct {
    const char *name;
    bool percent;
    bool fewer_is_better; /* the condition is "at most", not "at least" */
} Stat;

typedef struct Bot Bot;

typedef struct {
    const char *id;
    int width, height; /* of the field, in pixels */
    size_t state_size;

    ParamTable level_params;  /* they fill a struct of at most LEVEL_PARAMS_MAX int32_t */
    ParamTable option_params; /* choices that fill Options; a level's switch of the same name can withhold one */
    const Stat *stats;
    int stat_count;
    /* How many at the end of those two tables came after format 1. A file that uses none is written in that format.
     */
    int newer_param_count, newer_stat_count;

    const GridFormat *grid_format;  /* NULL for a game that has no stages */
    const AidRules *aids;           /* for its stages; optional */
    const char *const *score_parts; /* each is shown as the string GAME.part.NAME */
    int score_part_count;
    /* The inputs that mean something: the lowest so many buttons, and the aims between these two. */
    int button_count, aim_low, aim_high;
    uint16_t left_button, right_button; /* of those, in a game that is steered by buttons and not by an aim */
    bool pairs_play_any_level;          /* and not only its stages */

    /* `state` is zeroed. */
    void (*start)(void *state, const RunStart *run);
    /* Never called once the outcome is decided. `grid` is the one that the run started with. */
    void (*tick)(void *state, const Grid *grid, Inputs inputs, Events *events);
    Status (*status)(const void *state);
    void (*hash)(const void *state, Hash *hash);
    /* `seen` is the state of bot->senses.delay_ticks ago. A bot reads from it only what the screen shows. */
    Input (*bot)(const void *seen, Bot *bot);
    /* Both optional: for a generated level, and for a stage. `level` is the struct that level_params fill. */
    void (*review)(const void *level, LevelReview *review);
    void (*review_stage)(const void *level, const Grid *grid, LevelReview *review);
} GameRules;

/* Room for any game's state. */
typedef union {
    max_align_t alignment;
    unsigned char bytes[GAME_STATE_MAX];
} GameState;
