#include "games/turret/review.h"

#include "games/turret/siege/rows.h"

enum { KILLS_A_SPLITTER = 3 };

static int32_t most_kills(const TurretLevel *level)
{
    int32_t arrivals = 0;
    for (int32_t wave = 0; wave < level->waves; wave++)
        arrivals += int_min(level->wave_size + wave * level->wave_growth, TURRET_WAVE_MAX);
    return level->breeds[TURRET_SPLITTER].share > 0 ? arrivals * KILLS_A_SPLITTER : arrivals;
}

void turret_review(const void *keys, LevelReview *review)
{
    const TurretLevel *level = keys;
    int32_t *limits = review->stat_limits;
    for (int stat = TURRET_STAT_CHAIN; stat < TURRET_STAT_COUNT; stat++)
        limits[stat] = 0; /* only a stage keeps these */
    if (level->waves == 0) {
        review->endless_key = "waves";
        return;
    }
    limits[TURRET_STAT_WAVES] = level->waves;
    limits[TURRET_STAT_CALLS] = level->call_bonus > 0 ? level->waves - 1 : 0;
    limits[TURRET_STAT_HEALTH] = level->health + (level->upgrades ? level->repair * (level->waves - 1) : 0);
    /* A boss lets out minions for as long as it lives. */
    if (level->final_boss == TURRET_BOSS_NONE) {
        limits[TURRET_STAT_STUNS] = 0;
        limits[TURRET_STAT_KILLS] = most_kills(level);
        limits[TURRET_STAT_COMBO] = most_kills(level);
    }
    if (level->combo_window == 0)
        limits[TURRET_STAT_COMBO] = 0;
}

/* The mortar is in two fusions, so the first takes two weapons at the rank for it, the second three and the third
 * all five. */
static int32_t most_fusions(int32_t picks)
{
    int32_t weapons = picks / SIEGE_FUSION_RANK;
    return (weapons >= 2) + (weapons >= 3) + (weapons >= SIEGE_WEAPON_COUNT);
}

void turret_review_stage(const void *keys, const Grid *grid, LevelReview *review)
{
    const TurretLevel *level = keys;
    SiegeCensus census = siege_census(grid);
    int32_t *limits = review->stat_limits;
    limits[TURRET_STAT_WAVES] = limits[TURRET_STAT_CALLS] = 0;
    limits[TURRET_STAT_HEALTH] = level->health + level->repair * int_min(level->picks, SIEGE_RANK_MAX);
    limits[TURRET_STAT_CHAIN] = level->combo_window > 0 ? level->combo_limit : 1;
    limits[TURRET_STAT_BARRELS] = census.counts[SIEGE_BARREL];
    limits[TURRET_STAT_FUSIONS] = most_fusions(level->picks);
    /* A boss lets out broods for as long as it lives. */
    if (census.bosses == 0) {
        int32_t kills = census.bugs + (KILLS_A_SPLITTER - 1) * census.counts[SIEGE_SPLITTER];
        limits[TURRET_STAT_KILLS] = limits[TURRET_STAT_COMBO] = kills;
        limits[TURRET_STAT_HAUL] = limits[TURRET_STAT_AIRBORNE] = kills;
    }
    if ((census.bosses & ~(1 << SIEGE_HIVE)) == 0)
        limits[TURRET_STAT_STUNS] = 0;
    if (level->shockwave == 0)
        limits[TURRET_STAT_AIRBORNE] = 0;
}
