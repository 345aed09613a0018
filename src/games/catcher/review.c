#include "games/catcher/review.h"

#include "games/catcher/catcher.h"

void catcher_review(const void *keys, LevelReview *review)
{
    const CatcherLevel *level = keys;
    int32_t *limits = review->stat_limits;
    limits[CATCHER_STAT_LIVES] = level->extra_lives > 0 ? CATCHER_LIVES_MAX : level->lives;
    if (level->extra_lives == 0)
        limits[CATCHER_STAT_EXTRAS] = 0;
    if (level->match > level->match_of) {
        review->overruled_key = "match";
        review->overruling = label("match is above match_of (%d), so every ball matches", level->match_of);
    }
    if (level->goal == 0) {
        review->endless_key = "goal";
        return;
    }
    int32_t catches = level->goal - 1 + CATCHER_SIDES; /* both bars may catch in the last tick */
    limits[CATCHER_STAT_CAUGHT] = catches;
    limits[CATCHER_STAT_STREAK] = catches;
    limits[CATCHER_STAT_SCORE] = catches * level->points * level->streak_limit;
}
