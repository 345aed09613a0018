/* A concert is a Catcher level that has a grid. The grid is a song: a row is an eighth note, a ball lands on it,
 * and catching the ball plays its note.
 *
 * This is the state that the rules keep. Balls have no places in it, only times: paths.h places them for the view.
 * Eighths are counted from the grid's first row, so those of the count-in are negative. */
#pragma once

#include "engine/boss.h"
#include "games/catcher/catcher.h"
#include "games/catcher/concert/tune.h"

enum {
    CONCERT_BALLS_MAX = 64,
    CONCERT_EIGHTHS_KEPT = 32, /* a power of two */
    CONCERT_SHOTS_MAX = 8,
    CONCERT_LEAVE_TICKS = 24, /* how long a settled ball stays in the pool */
    CONCERT_SHOT_TICKS = 26,  /* from a Perfect to the boss */
    CONCERT_HOP_EIGHTHS = 2,  /* from one of a bouncer's landings to the next */
    CONCERT_WINDOW_MAX = 12,  /* the most ticks that the key `good` may have */
    CONCERT_LAG_MAX = 15,     /* Input.aim is the player's lag in ticks, within this either way */
};

/* Each is also what it multiplies a catch's points by. */
typedef enum { CONCERT_UNGRADED, CONCERT_HELD, CONCERT_GOOD, CONCERT_PERFECT } ConcertGrade;

typedef enum {
    CONCERT_FLYING,
    CONCERT_RESTING,  /* on a bar that was merely held. A press may still better that */
    CONCERT_HOLDING,  /* a comet whose tail is still coming */
    CONCERT_CRACKING, /* it waits for its second press */
    /* From here on it is settled. */
    CONCERT_CAUGHT,
    CONCERT_DROPPED, /* a comet that was let go early */
    CONCERT_MISSED,
    CONCERT_WRONG,
    CONCERT_PASSED,
} ConcertFate;

/* Event.type. `at` is the middle of a bar's top and `detail` its side, unless the event is the boss's. */
typedef enum {
    CONCERT_EVENT_GRADED,   /* value: a ConcertGrade */
    CONCERT_EVENT_FINISHED, /* a comet was held to its end, or a cracked ball broken; value: its ConcertCell */
    CONCERT_EVENT_DROPPED,
    CONCERT_EVENT_MISSED,
    CONCERT_EVENT_WRONG, /* value: the ball's ConcertCell */
    CONCERT_EVENT_STRAY, /* a press with no ball near */
    CONCERT_EVENT_CALLED,
    CONCERT_EVENT_CHANGED, /* the bar has a new symbol */
    CONCERT_EVENT_HEALED,
    CONCERT_EVENT_CHAIN_ROSE, /* value: the multiplier, as for the next */
    CONCERT_EVENT_CHAIN_FELL,
    CONCERT_EVENT_FEVER,
    CONCERT_EVENT_TEMPO,     /* value: 1 for faster and -1 for slower */
    CONCERT_EVENT_BOSS_BEAT, /* value: the BossBeat that begins */
    CONCERT_EVENT_BOSS_HIT,  /* value: the damage */
    CONCERT_EVENT_BOSS_BROKEN,
} ConcertEvent;

typedef enum {
    CONCERT_POINTS_NOTES = SCORE_PART_CHAIN + 1,
    CONCERT_POINTS_TIMING,
    CONCERT_POINTS_TRICKS,
    CONCERT_POINTS_FEVER,
    CONCERT_POINTS_BOSS,
    CONCERT_POINTS_FINISH,
    CONCERT_POINTS_COUNT,
} ConcertPoints;

/* One eighth note of the song, from when it is planned until a little after it has sounded. */
typedef struct {
    int32_t tick;
    int16_t row; /* how many of the grid's rows, as written, come before it */
    uint8_t length_ticks;
    uint8_t chord, path;            /* a TuneChord and a TunePath */
    uint8_t colours[CATCHER_SIDES]; /* of the bars, from then on */
    uint8_t boss_cell, boss_beat;   /* a ConcertCell and a BossBeat that come with it, or 0 */
    uint8_t saying;
    bool begins_verse;
} ConcertEighth;

typedef struct {
    uint32_t serial;
    int32_t eighth, launch_tick, arrival_tick;
    int32_t tail_eighths, end_tick; /* a comet's; any other ball ends as it arrives */
    int32_t fate_tick;              /* when its fate last changed */
    uint8_t cell;                   /* a ConcertCell */
    uint8_t side, path;
    uint8_t colour, first_colour; /* they differ in a ball that shifts, half way */
    uint8_t fate, grade;
    uint8_t note; /* a TuneNote */
    bool hops;    /* it comes off the other bar, as a bouncer's second landing */
} ConcertBall;

/* One bar's side of the play. */
typedef struct {
    int32_t lag_ticks;
    int32_t stray_tick;       /* of the latest press that met no ball */
    bool spent;               /* the press that holds the bar has caught something */
    int32_t caught, perfects; /* for the results of a pair; they decide nothing, so no hash has them */
    /* The latest catch: */
    ConcertGrade grade;
    int32_t graded_tick, late_ticks, points;
    /* For the planner: */
    CatcherColour planned_colour;
    uint32_t hops_due; /* a bit for each eighth to come, from the next */
} ConcertHand;

typedef struct {
    int32_t hit_tick, damage, side; /* it is over after `hit_tick` */
} ConcertShot;

typedef struct {
    ConcertCell cell;
    Boss boss; /* it has a part for each verse, and the last verse's is the first */
    int32_t verse_count, shot_count;
    ConcertShot shots[CONCERT_SHOTS_MAX]; /* a ring */
} ConcertFight;

typedef struct {
    bool is_concert; /* as in Catcher, which tells the two apart */
    CatcherLevel level;
    uint32_t seed, serial;
    int32_t players, ticks;

    TuneReader reader;
    int32_t planned, planned_tick;               /* the next eighth to plan, and its tick */
    int32_t eighth;                              /* the latest that has sounded */
    int32_t song_eighths;                        /* in the whole grid */
    ConcertEighth eighths[CONCERT_EIGHTHS_KEPT]; /* a ring */
    int32_t saying, saying_tick;

    CatcherBar bars[CATCHER_SIDES];
    ConcertHand hands[CATCHER_SIDES];
    int32_t ball_count;
    ConcertBall balls[CONCERT_BALLS_MAX]; /* in order of arrival */
    ConcertFight fight;

    Score score;
    Chain chain;
    int32_t lives, healing; /* `healing` counts catches toward the next life */
    Aids aids;
    int32_t charmed_tick; /* after a blast, no ball that lands before this can be a mistake */
    int32_t fever_charge, fever_end,
        fever_tick; /* Perfects so far; the eighth at which it ends; its latest start */
    bool in_groove; /* the latest ball to be judged was a Perfect */
    bool lost_to_wrong, is_over;
    int32_t caught, perfects, misses, wrong, extras, streak, best_streak;
    int32_t fevers, comets, bounces, cracked;
    int32_t timings[2 * CONCERT_WINDOW_MAX + 1]; /* how many presses were so late, from the earliest */
} Concert;

/* Whether one of Catcher's states is a Concert, and not a Catcher. */
static inline bool is_concert(const void *state)
{
    return *(const bool *)state;
}

static inline int concert_eighth_slot(int32_t eighth)
{
    return (int)((uint32_t)eighth % CONCERT_EIGHTHS_KEPT);
}

/* From the one before the latest that has sounded, up to the last that is planned. */
static inline const ConcertEighth *concert_eighth(const Concert *game, int32_t eighth)
{
    return &game->eighths[concert_eighth_slot(eighth)];
}

static inline bool concert_in_fever(const Concert *game)
{
    return game->eighth < game->fever_end;
}

static inline bool concert_is_settled(const ConcertBall *ball)
{
    return ball->fate >= CONCERT_CAUGHT;
}

static inline void concert_report(Events *events, ConcertEvent type, int side, int32_t value)
{
    events_add(events, (Event){type, catcher_bar_place(side), value, side});
}
