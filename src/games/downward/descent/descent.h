/* A descent: a stage of Downward, played from a grid. This is the state that its rules keep and that the view and
 * the bot read.
 *
 * Places are in cells from the top left of the shaft, so the whole part of a place is its lane or its row, and the
 * deepest grid fits a Fixed. Speeds are in cells a tick. Only the rows around the view are kept. */
#pragma once

#include "engine/boss.h"
#include "games/downward/downward.h"

enum {
    DESCENT_LANES = 11,
    DESCENT_CELL_PIXELS = DOWNWARD_WIDTH / DESCENT_LANES,
    DESCENT_VIEW_ROWS = DOWNWARD_HEIGHT / DESCENT_CELL_PIXELS,
    DESCENT_KEPT_ROWS = 32,
    DESCENT_LEDGE_ROW = 7, /* on which the miners start */
    DESCENT_GRID_ROW = 10, /* where the grid's first row lies */
    DESCENT_WIND_ROWS = 30,
    DESCENT_PHASES = 3, /* of a boss */
};

/* A length in pixels, in cells. */
#define DESCENT_PX(pixels) ((pixels)*FIXED_ONE / DESCENT_CELL_PIXELS)

/* A miner's box, which fits a gap of one cell either way. Its helmet is drawn higher. */
enum { DESCENT_HALF_WIDTH = DESCENT_PX(12), DESCENT_HEIGHT = DESCENT_PX(36) };

/* Input.buttons. Where two share one input, the second's are the next three bits. Input.aim is unused. */
enum { DESCENT_LEFT = 1 << 0, DESCENT_RIGHT = 1 << 1, DESCENT_DIVE = 1 << 2, DESCENT_BUTTONS_EACH = 3 };

/* Indexes into the legend, and then what cells turn into in play. */
typedef enum {
    DESCENT_EMPTY,
    DESCENT_GROUND,
    DESCENT_SPIKES,
    DESCENT_BELT_LEFT,
    DESCENT_BELT_RIGHT,
    DESCENT_SPRING,
    DESCENT_PLANK,
    DESCENT_ICE,
    DESCENT_CRUMBLY,
    DESCENT_TNT,
    DESCENT_FAN,
    DESCENT_JET_UP,
    DESCENT_JET_LEFT,
    DESCENT_JET_RIGHT,
    DESCENT_LAVA,
    DESCENT_PIT,
    DESCENT_GEM,
    DESCENT_HEART,
    DESCENT_BAT,
    DESCENT_FLIER,
    DESCENT_SLIME,
    DESCENT_BEETLE,
    DESCENT_URCHIN,
    DESCENT_ROLLER,
    DESCENT_MOLE,
    DESCENT_MOTH,
    DESCENT_DRILL,
    DESCENT_LEGEND_COUNT,
    DESCENT_LIT_TNT = DESCENT_LEGEND_COUNT,
    DESCENT_PRIMED_TNT, /* by another blast; its own hurts nobody */
    DESCENT_FLIPPED_PLANK,
    DESCENT_FLOOR,
} DescentCell;

typedef enum { DESCENT_WORD_WATER, DESCENT_WORD_OFFBEAT, DESCENT_WORD_COUNT } DescentWord;

enum {
    DESCENT_PART_STOMPS = SCORE_PART_CHAIN + 1,
    DESCENT_PART_GEMS,
    DESCENT_PART_BLOCKS,
    DESCENT_PART_BOSS,
    DESCENT_PART_TIME,
    DESCENT_PART_HEARTS,
    DESCENT_PART_COUNT,
};

typedef enum {
    DESCENT_BY_SPIKES,
    DESCENT_BY_CEILING,
    DESCENT_BY_PIT,
    DESCENT_BY_FIRE,
    DESCENT_BY_CREATURE,
    DESCENT_BY_BLAST,
    DESCENT_BY_BOSS,
} DescentHarm;

/* Event.type. `at` is in cells, and `detail` is which miner. */
typedef enum {
    DESCENT_EVENT_STEPPED,
    DESCENT_EVENT_FLEW,   /* every few ticks in the air, for a miner in a chain */
    DESCENT_EVENT_LANDED, /* value: the cell */
    DESCENT_EVENT_DIVED,
    DESCENT_EVENT_SPLASHED,
    DESCENT_EVENT_STOMPED, /* value: the creature */
    DESCENT_EVENT_CLANGED, /* off a shell or a helmet */
    DESCENT_EVENT_BURST,   /* a creature that has done its harm; value: which */
    DESCENT_EVENT_GEM,
    DESCENT_EVENT_HEALED,
    DESCENT_EVENT_BROKE, /* value: the cell */
    DESCENT_EVENT_FLIPPED,
    DESCENT_EVENT_LIT,
    DESCENT_EVENT_BLAST,
    DESCENT_EVENT_JETS,   /* those of a row in view have lit */
    DESCENT_EVENT_LINKED, /* value: the chain's length */
    DESCENT_EVENT_BANKED, /* the same */
    DESCENT_EVENT_CUT,    /* the same */
    DESCENT_EVENT_HURT,   /* value: the DescentHarm */
    DESCENT_EVENT_CARRIED,
    DESCENT_EVENT_SET_DOWN,
    DESCENT_EVENT_OUT,
    DESCENT_EVENT_RESCUED,
    DESCENT_EVENT_OVERTIME,
    DESCENT_EVENT_BOSS_BEAT, /* value: the BossBeat that begins */
    DESCENT_EVENT_BOSS_HIT,
    DESCENT_EVENT_ARRIVED,
    DESCENT_EVENT_DRAWN, /* a gem or a heart flies to the miner from here; value: which */
    DESCENT_EVENT_QUAKE, /* value: its reach in pixels */
} DescentEvent;

/* The lanes from one to another: a creature's beat, or the lanes or rows that a jet or a fan reaches. */
typedef struct {
    uint8_t from, to;
} DescentSpan;

/* A creature stays in the cell where it was painted. Where it is now follows from its span and the tick. */
typedef struct {
    uint8_t cells[DESCENT_LANES];
    DescentSpan spans[DESCENT_LANES];
    uint16_t timers[DESCENT_LANES]; /* ticks until a block crumbles, flips or explodes; 0 for never */
    /* A bit a lane. descent_put keeps the first three. */
    uint16_t solid, brittle, things;
    uint16_t lift, flames[2]; /* those on the beat, and those off it */
    uint16_t written;         /* the number of the grid's row that it came from, from 1 */
    uint8_t saying;
    bool flooded, offbeat;
    bool stale; /* it has come round again in a boss's fight, and pays nothing */
} DescentRow;

/* The level's keys, in cells and ticks. */
typedef struct {
    Fixed walk, gravity, drop, dive, stomp, spring, sink, lift, ice_grip, belt, creature, rise, wind;
    int32_t jet_ticks;
} DescentPhysics;

typedef struct {
    Point at; /* between its feet */
    Fixed run, fall;
    DescentCell underfoot; /* DESCENT_EMPTY in the air */
    int32_t held, steer;
    int32_t dive_ticks; /* how long it has been diving; 0 when it is not */
} DescentBody;

typedef enum {
    DESCENT_ACTIVE,
    DESCENT_CARRIED, /* in a bubble, to somewhere safe */
    DESCENT_OUT,     /* of hearts; in a bubble too, if there is a partner to pop it */
    DESCENT_ARRIVED,
} DescentFate;

typedef struct {
    DescentBody body;
    DescentFate fate;
    int32_t hearts, facing;
    bool in_chain;      /* it has added to the chain since it last stood on firm ground */
    int32_t links;      /* that it has added to the chain */
    Point last_footing; /* on plain ground */
    Point refuge;       /* where it is being carried */
    int32_t left_row;   /* on which it last stood */
    int32_t fate_tick, landed_tick, bounced_tick, hurt_tick;
    int32_t safe_tick;     /* nothing hurts before this */
    int32_t smashed, gems; /* for the results of a pair; they decide nothing, so no hash has them */
} DescentMiner;

typedef struct {
    DescentCell kind; /* DESCENT_EMPTY until a boss's row is read */
    int32_t row;
    GridCursor lap; /* the rows after it come round again until it is beaten */
    Boss boss;      /* of one part */
    Point goal;     /* where it will be open, or where its keg lies */
    int32_t way;    /* -1 or 1 */
    int32_t opening_hits;
    Fixed overhang, haste; /* how much lower the Drill hangs than the ceiling, and how much faster it comes */
    Fixed pour_x;          /* where it pours lava; 0 for nowhere */
} DescentFight;

typedef struct {
    bool is_stage; /* always: see downward_is_stage */
    bool shares_input;
    DownwardLevel level;
    DescentPhysics physics;
    uint32_t seed;
    int32_t ticks;
    Fixed drift; /* how far along their beats the creatures start */

    GridCursor cursor;
    int32_t laps;
    int32_t first_row, end_row;
    int32_t floor_row;                  /* 0 until the grid has run out */
    DescentRow rows[DESCENT_KEPT_ROWS]; /* a ring: see descent_row */
    uint32_t timed_rows;                /* a bit for each of them that has a timer running */
    Fixed view_y, ceiling_y;            /* the top of the field, and the tips of the spikes */
    int32_t deepest_row, written_row, saying, saying_tick;

    int32_t miner_count;
    DescentMiner miners[DOWNWARD_MINERS_MAX];
    int32_t blaster, blast_tick; /* who last set off TNT, and when any last exploded, */
    Point blast_at;              /* and where */
    DescentFight fight;
    Aids aids;

    Score score;
    int32_t chain, best_chain, linked_tick;
    int32_t banked; /* by the last chain */
    int32_t gems, stomps, blocks, hits, longest_drop;
    DescentHarm last_harm;
} Descent;

/* What comes of a miner's touching a thing or a boss. */
typedef enum {
    DESCENT_MEETS_NOTHING,
    DESCENT_TAKES,
    DESCENT_STOMPS,
    DESCENT_BUTTS,  /* from below, which defeats it with no bounce */
    DESCENT_CLANGS, /* a bounce that defeats nothing */
    DESCENT_IS_HURT,
} DescentMeeting;

/* The middle of a lane or a row. */
static inline Fixed descent_middle(int32_t index)
{
    return fixed_from_int(index) + FIXED_ONE / 2;
}

static inline Point descent_centre(int32_t row, int lane)
{
    return (Point){descent_middle(lane), descent_middle(row)};
}

static inline bool descent_has_lane(uint32_t lanes, int lane)
{
    return (lanes >> lane & 1) != 0;
}

static inline bool descent_is_creature(DescentCell cell)
{
    return cell >= DESCENT_BAT && cell <= DESCENT_ROLLER;
}

static inline bool descent_swallows(DescentCell cell)
{
    return cell == DESCENT_LAVA || cell == DESCENT_PIT;
}

static inline bool descent_hurts_to_land_on(DescentCell cell)
{
    return cell == DESCENT_SPIKES || descent_swallows(cell);
}

/* Landing on firm ground banks the chain. What slides, springs or gives way keeps it going. */
static inline bool descent_is_firm(DescentCell cell)
{
    return cell == DESCENT_GROUND || cell == DESCENT_BELT_LEFT || cell == DESCENT_BELT_RIGHT ||
           (cell >= DESCENT_FAN && cell <= DESCENT_JET_RIGHT) || cell == DESCENT_FLOOR;
}

/* The other miner if it is in play, or NULL. */
static inline const DescentMiner *descent_partner(const Descent *game, int index)
{
    return game->miner_count > 1 && game->miners[1 - index].fate == DESCENT_ACTIVE ? &game->miners[1 - index]
                                                                                   : NULL;
}

/* 1 where the wind blows to the right, and -1 where it blows to the left. */
static inline int descent_wind_way(Fixed y)
{
    return fixed_floor(y) / DESCENT_WIND_ROWS % 2 == 0 ? 1 : -1;
}

static inline int32_t descent_ticks_left(const Descent *game)
{
    return game->level.par_time * TICKS_PER_SECOND - game->ticks;
}
