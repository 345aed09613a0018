/* What every boss is made of: parts that break, phases, and a beat that a player can learn.
 *
 *     arriving -> resting -> telling -> attacking -> open -> resting -> ...        and at last: dying -> dead
 *
 * A game gives each phase its tempo, moves the parts, says which are exposed, and acts when a beat begins. */
#pragma once

#include "base/hash.h"
#include "base/ticks.h"

enum { BOSS_PARTS_MAX = 16, BOSS_ARRIVAL_TICKS = 150, BOSS_DYING_TICKS = 150 };

typedef enum {
    BOSS_ABSENT,
    BOSS_ARRIVING,
    BOSS_RESTING,
    BOSS_TELLING, /* shows what it is about to do */
    BOSS_ATTACKING,
    BOSS_OPEN, /* the player's turn */
    BOSS_DYING,
    BOSS_DEAD,
} BossBeat;

/* How long each beat of a phase lasts. */
typedef struct {
    int32_t rest_ticks, tell_ticks, attack_ticks, open_ticks;
} BossTempo;

typedef struct {
    Point at, was; /* now, and a tick ago */
    int32_t health, full_health;
    int32_t hit_tick;
    bool exposed; /* a hit hurts it now */
} BossPart;

typedef struct {
    BossBeat beat;
    int32_t beat_ticks, beat_length; /* how much of it has passed, out of how much */
    int32_t phase;                   /* from 0 */
    int32_t round;                   /* how many attacks it has told in this phase */
    int32_t age_ticks;
    int32_t part_count;
    BossPart parts[BOSS_PARTS_MAX]; /* it dies with the first */
} Boss;

/* Starts its arrival, with no parts yet. */
void boss_arrive(Boss *boss);
void boss_add_part(Boss *boss, int32_t health);

/* Counts one tick, before the game moves the parts. Returns whether a new beat begins with it. */
bool boss_tick(Boss *boss, BossTempo tempo);

/* Ends the present beat with the next tick, as when the player breaks an attack. */
void boss_cut_beat_short(Boss *boss);

/* Goes on to the next phase, which begins with a rest of that length. */
void boss_next_phase(Boss *boss, int32_t rest_ticks);

/* Takes health from a part at `tick`, and returns whether that broke it. Breaking the first starts the finale. */
bool boss_hurt(Boss *boss, int part, int32_t damage, int32_t tick);

/* Of the parts after the first. */
int boss_limbs_left(const Boss *boss);

static inline bool boss_is_fighting(const Boss *boss)
{
    return boss->beat >= BOSS_RESTING && boss->beat <= BOSS_OPEN;
}

static inline bool boss_is_present(const Boss *boss)
{
    return boss->beat != BOSS_ABSENT && boss->beat != BOSS_DEAD;
}

/* How much of the present beat has passed, from 0 to FIXED_ONE. */
Fixed boss_beat_share(const Boss *boss);

void boss_hash(const Boss *boss, Hash *hash);
