/* Catcher: balls cross the field to two bars. Arm a bar for a ball of its colour, and for no other.
 *
 * This is the state that the rules keep and that the view and the bot read. Positions, in events too, are from the
 * field's top left. A ball keeps its pool slot while it lives; a slot holds the same ball in two states when its
 * `serial` is the same, and is free when that is 0. Every `_tick` is a value of Catcher.ticks. */
#pragma once

#include "engine/rules.h"

/* Sizes in pixels. */
enum {
    CATCHER_WIDTH = 400,
    CATCHER_HEIGHT = 700,
    CATCHER_BAR_WIDTH = 140,
    CATCHER_BAR_TOP = 590, /* the surface that balls land on, and the mega ball's floor */
    CATCHER_BALL_RADIUS = 17,
    CATCHER_MEGA_RADIUS = 2 * CATCHER_BALL_RADIUS,
    CATCHER_START_TOP = 70, /* balls start between these two heights */
    CATCHER_START_BOTTOM = 120,
};

enum {
    CATCHER_BALLS_MAX = 48,
    CATCHER_PLANS_MAX = 32,
    CATCHER_LIVES_MAX = 99,
    CATCHER_LEAVE_TICKS = 45, /* how long a judged ball stays in its slot, bouncing or falling */
};

/* Input.buttons: a bar is armed while its button is held. Only a stage uses Input.aim. */
enum { CATCHER_LEFT = 1 << 0, CATCHER_RIGHT = 1 << 1 };

/* A side is 0 for the left bar and 1 for the right, and its button is CATCHER_LEFT << side. */
enum { CATCHER_SIDES = 2 };

typedef enum {
    CATCHER_HEART,
    CATCHER_STAR,
    CATCHER_TRIANGLE,
    CATCHER_SQUARE,
    CATCHER_MOON,
    CATCHER_WHITE, /* counts for nothing; no bar has it */
    CATCHER_COLOURS = CATCHER_WHITE,
} CatcherColour;

/* What became of a ball. */
typedef enum {
    CATCHER_FLYING,
    CATCHER_CAUGHT, /* it bounces off */
    CATCHER_MISSED, /* it falls through, and cost a life */
    CATCHER_WRONG,  /* an armed bar of another colour stopped it dead, and paid for it */
    CATCHER_PASSED, /* it falls through, harmlessly */
} CatcherFate;

/* Event.type, with what `at`, `value` and `detail` hold. */
typedef enum {
    CATCHER_EVENT_ARMED,      /* at the middle of a bar's top; detail: its side, as for the next two */
    CATCHER_EVENT_BLINKING,   /* value: the colour to come */
    CATCHER_EVENT_RECOLOURED, /* value: the new colour */
    CATCHER_EVENT_SWAPPED,    /* between the bars, in place of two RECOLOURED */
    CATCHER_EVENT_LAUNCHED,   /* at the ball; value: its colour; detail: the side that it flies to */
    CATCHER_EVENT_SHIFTED,    /* at a ball that changed by itself; value: the new colour; detail: its side */
    CATCHER_EVENT_PAINTED,    /* the same, for a ball that the mega ball touched; the colour may be white */
    CATCHER_EVENT_CAUGHT,     /* at the ball; value: points; detail: its side. It has the bar's colour */
    CATCHER_EVENT_MULTIPLIED, /* follows a CAUGHT that raised the multiplier; value: the multiplier */
    CATCHER_EVENT_MISSED,     /* at the ball; value: its colour; detail: its side, as for the next two */
    CATCHER_EVENT_WRONG,
    CATCHER_EVENT_PASSED,
    CATCHER_EVENT_LIFE,      /* at an extra life that was caught; value: lives now; detail: its side */
    CATCHER_EVENT_MEGA_CAME, /* at the mega ball; value: its colour, as for the next two */
    CATCHER_EVENT_MEGA_BOUNCED,
    CATCHER_EVENT_MEGA_LEFT,
} CatcherEvent;

/* Indexes into Status.stats. */
typedef enum {
    CATCHER_STAT_CAUGHT,
    CATCHER_STAT_STREAK,
    CATCHER_STAT_ACCURACY,
    CATCHER_STAT_LIVES,
    CATCHER_STAT_SCORE,
    CATCHER_STAT_MISSES,
    CATCHER_STAT_WRONG,
    CATCHER_STAT_MISTAKES,
    CATCHER_STAT_EXTRAS,
    /* Only a stage keeps these. */
    CATCHER_STAT_PERFECT,
    CATCHER_STAT_CHAIN,
    CATCHER_STAT_FEVERS,
    CATCHER_STAT_COMETS,
    CATCHER_STAT_BOUNCES,
    CATCHER_STAT_CRACKED,
    CATCHER_STAT_COUNT,
} CatcherStat;

/* Who accompanies a stage. Each is the file assets/music/band-NAME.ini. */
typedef enum {
    CATCHER_BAND_LULLABY,
    CATCHER_BAND_BANJO,
    CATCHER_BAND_FLUTE,
    CATCHER_BAND_WALTZ,
    CATCHER_BAND_CALYPSO,
    CATCHER_BAND_MARCH,
    CATCHER_BAND_THUNDER,
    CATCHER_BAND_DISCO,
    CATCHER_BAND_DRIFT,
    CATCHER_BAND_CHIP,
    CATCHER_BAND_COUNT,
} CatcherBand;

/* A level's keys. params.c gives the unit, range and meaning of each. */
typedef struct {
    int32_t goal, lives, wrong_cost, colours, match, match_of;
    Fixed first_ball, interval_min, interval_max;
    int32_t doubling, ramp;
    Fixed flight_min, flight_max, flight_final, gap, gap_final;
    Fixed first_change, change_min, change_max, blink, change_margin;
    int32_t mega;
    Fixed mega_min, mega_max, mega_stay, mega_speed;
    int32_t mega_paints;
    int32_t volleys, volley_size, pairs, shifters, swaps, extra_lives;
    Fixed notice;
    int32_t points, streak_step, streak_limit;
    /* Of a stage, which also heeds lives, wrong_cost, colours and points: */
    int32_t band, tempo, key, left, right;
    Fixed flight;
    int32_t perfect, good;
    Fixed crack_time, glimpse;
    int32_t veil, bomb_cost, heal, chain_step, chain_limit, fever, fever_measures;
    int32_t boss_health, open_damage, boss_points, life_points, steady_points;
    int32_t mirror;
    Fixed sight;
    int32_t wind;
} CatcherLevel;

/* One of a bar's colour changes. */
typedef struct {
    int32_t index, tick;
} CatcherChange;

typedef struct {
    CatcherColour colour;
    CatcherColour next_colour; /* show it only while catcher_blinking */
    CatcherChange change;      /* the next one */
    bool swapping;             /* the next change trades colours with the other bar, */
    bool swapped;              /* and the latest did */
    bool armed;
    int32_t armed_tick, released_tick, caught_tick, changed_tick;
    int32_t missed_tick, wrong_tick;
} CatcherBar;

/* A ball's way from the top to its bar. */
typedef struct {
    int32_t side;   /* of its bar; it starts above the other one */
    int32_t index;  /* among that bar's balls */
    Point from, to; /* its centre at the launch and on the bar */
    int32_t launch_tick, arrival_tick;
} CatcherFlight;

typedef struct {
    uint32_t serial;
    CatcherFlight flight;
    Point at;
    CatcherFate fate;
    CatcherColour colour;
    CatcherColour next_colour; /* differs from `colour` in a shifter, from its launch until `shift_tick` */
    int32_t shift_tick;
    int32_t changed_tick; /* when it shifted or was painted */
    bool painted;         /* the mega ball touches a ball only once */
    bool extra_life;      /* it is white, any armed bar takes it, and letting it go costs nothing */
} CatcherBall;

/* How far ahead one bar's balls are planned. */
typedef struct {
    int32_t balls, groups; /* planned so far; a group is a single ball or a volley */
    int32_t volley_left;
    Point from;           /* of the latest group, */
    int32_t flight_ticks; /* whose balls all fly alike */
    int32_t arrival_tick; /* the earliest for the next ball */
    CatcherChange change; /* the first that could be in its way */
} CatcherLane;

typedef struct {
    bool present;
    Point at, velocity;   /* pixels a tick */
    CatcherColour colour; /* white, unless the level has it paint: then it changes at each wall */
    int32_t came_tick, leave_tick, bounced_tick, next_tick;
    int32_t visits, bounces;
} CatcherMega;

typedef struct {
    bool is_concert; /* false: a level that has a grid keeps a Concert instead (concert/concert.h) */
    CatcherLevel level;
    uint32_t seed;
    int32_t ticks;
    uint32_t serial;                        /* the latest one given out */
    CatcherColour palette[CATCHER_COLOURS]; /* the first level.colours are in play */

    CatcherBar bars[CATCHER_SIDES];
    CatcherLane lanes[CATCHER_SIDES];
    int32_t plan_count;
    CatcherFlight plans[CATCHER_PLANS_MAX]; /* balls not yet launched, in no order */
    CatcherBall balls[CATCHER_BALLS_MAX];
    CatcherMega mega;

    int32_t lives;       /* extra lives can take it past level.lives */
    CatcherFate hurt_by; /* what cost the latest life */
    int32_t score;
    int32_t caught; /* level.goal of them win, unless that is 0 */
    int32_t misses, wrong, extras, streak, best_streak;
} Catcher;

/* Its endings are "cleared" (won), and "missed" and "wrong" (lost, by what took the last life). */
extern const GameRules catcher_rules;

/* The middle of a bar's top. */
static inline Point catcher_bar_place(int side)
{
    return (Point){fixed_from_int(CATCHER_WIDTH / 4 + side * CATCHER_WIDTH / 2), fixed_from_int(CATCHER_BAR_TOP)};
}
