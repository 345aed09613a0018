#include "games/catcher/review.h"

#include "games/catcher/catcher.h"
#include "games/catcher/concert/legend.h"

void catcher_review(const void *keys, LevelReview *review)
{
    const CatcherLevel *level = keys;
    int32_t *limits = review->stat_limits;
    limits[CATCHER_STAT_LIVES] = level->extra_lives > 0 ? CATCHER_LIVES_MAX : level->lives;
    for (int stat = CATCHER_STAT_PERFECT; stat < CATCHER_STAT_COUNT; stat++)
        limits[stat] = 0; /* only a stage keeps these */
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

void catcher_review_stage(const void *keys, const Grid *grid, LevelReview *review)
{
    const CatcherLevel *level = keys;
    int32_t counts[CONCERT_CELL_COUNT] = {0};
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (int side = 0; side < CATCHER_SIDES; side++)
            counts[row->cells[side]] += row->repeat;
    }
    int32_t catches = counts[CONCERT_BOUNCER]; /* their second landings */
    for (int cell = 0; cell < CONCERT_CELL_COUNT; cell++)
        catches += concert_is_wanted(cell) ? counts[cell] : 0;
    int32_t *limits = review->stat_limits;
    limits[CATCHER_STAT_CAUGHT] = limits[CATCHER_STAT_STREAK] = catches;
    limits[CATCHER_STAT_LIVES] = level->lives + counts[CONCERT_LIFE];
    limits[CATCHER_STAT_EXTRAS] = counts[CONCERT_LIFE];
    limits[CATCHER_STAT_CHAIN] =
        level->chain_step > 0 ? int_min(1 + catches / level->chain_step, level->chain_limit) : 1;
    limits[CATCHER_STAT_FEVERS] = level->fever > 0 ? catches / level->fever : 0;
    limits[CATCHER_STAT_COMETS] = counts[CONCERT_TAIL];
    limits[CATCHER_STAT_BOUNCES] = counts[CONCERT_BOUNCER];
    limits[CATCHER_STAT_CRACKED] = counts[CONCERT_CRACKED];
}
