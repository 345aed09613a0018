#include "games/turret/siege/aids.h"

#include "games/turret/siege/scoring.h"
#include "games/turret/siege/wounds.h"

enum { BLAST_RADIUS = 260, BLAST_DAMAGE = 4 };

static Aids *aids(void *state)
{
    return &((Siege *)state)->aids;
}

static Vitals vitals(const void *state)
{
    const Siege *siege = state;
    return (Vitals){.life = siege->health,
                    .full_life = int_max(siege->full_health, siege->health),
                    .hits = siege->kills,
                    .chain = chain_length(&siege->chain),
                    .has_boss = boss_is_fighting(&siege->fight.boss),
                    .stands_still = siege_stands_still(siege),
                    .at = {FIXED(TURRET_FIELD) / 2, FIXED(TURRET_FIELD) / 2}};
}

static void add_life(void *state, int32_t amount)
{
    ((Siege *)state)->health += amount;
}

static void blast(void *state, const Grid *grid, Events *events)
{
    (void)grid;
    SiegeHaul haul = {0};
    siege_blast(state, (SiegeBlast){.radius = BLAST_RADIUS, .damage = BLAST_DAMAGE}, &haul, events);
    siege_close_haul(state, haul, (Point){0}, events);
}

static void mend_chain(void *state, int32_t length)
{
    chain_mend(&((Siege *)state)->chain, length);
}

const AidRules siege_aid_rules = {aids,       vitals,           add_life,          blast,
                                  mend_chain, .half_width = 76, .half_height = 76, .streak = 130};
