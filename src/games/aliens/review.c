#include "games/aliens/review.h"

#include "games/aliens/aliens.h"

void aliens_review(const void *keys, LevelReview *review)
{
    const AliensLevel *level = keys;
    int32_t *limits = review->stat_limits;
    limits[ALIENS_STAT_ENERGY] = level->energy;
    if (level->pickups == 0)
        limits[ALIENS_STAT_PICKUPS] = 0;
    if (level->goal == 0) {
        review->endless_key = "goal";
    } else if (level->mothership == 0) {
        /* The last tick may down all that are in the sky. */
        limits[ALIENS_STAT_KILLS] = level->goal - 1 + int_max(level->ufos, level->ufos_max);
        limits[ALIENS_STAT_LOW_KILLS] = limits[ALIENS_STAT_KILLS];
    }
}
