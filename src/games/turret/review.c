#include "games/turret/review.h"

#include "games/turret/turret.h"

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
