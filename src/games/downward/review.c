#include "games/downward/review.h"

#include "games/downward/descent/route.h"
#include "games/downward/rows.h"

enum {
    SAMPLE_ROWS = 2000,
    NOTICED_PERCENT = 25, /* of all rows: a smaller shortfall is no surprise to a level's author */
};

/* Every row must leave a way down, so the generator draws again where the shares give an unfair one. */
static void review_shares(const DownwardLevel *level, LevelReview *review)
{
    static const char *const keys[] = {"solid", "spiky", "belt", "spring", "turnable"};
    const int32_t shares[] = {level->solid, level->spiky, level->belt, level->spring, level->turnable};
    int32_t counts[COUNT_OF(shares)] = {0}, total = 0, worst_shortfall = NOTICED_PERCENT;
    Downward game = {.level = *level};
    game.level.depth = 0;
    for (int32_t row = 0; row < SAMPLE_ROWS; row++) {
        DownwardPlatform platform = downward_draw_row(&game, row);
        game.platforms[row % DOWNWARD_ROWS_MAX] = platform;
        counts[platform.kind]++;
    }
    for (int kind = 0; kind < COUNT_OF(shares); kind++)
        total += shares[kind];
    for (int kind = 0; kind < COUNT_OF(shares); kind++) {
        int32_t asked = int_percent(shares[kind], total), given = int_percent(counts[kind], SAMPLE_ROWS);
        if (asked - given <= worst_shortfall)
            continue;
        worst_shortfall = asked - given;
        review->overruled_key = keys[kind];
        review->overruling =
            label("%s asks for %d%% of the platforms and gets about %d%%, as every row must leave a way down",
                  keys[kind], asked, given);
    }
}

void downward_review(const void *keys, LevelReview *review)
{
    const DownwardLevel *level = keys;
    int32_t *limits = review->stat_limits;
    review_shares(level, review);
    if (level->depth == 0) {
        review->endless_key = "depth";
        return;
    }
    int32_t gems = level->gems > 0 ? level->depth : 0;
    limits[DOWNWARD_STAT_DEPTH] = level->depth;
    limits[DOWNWARD_STAT_DROP] = level->depth;
    limits[DOWNWARD_STAT_LIVES] = level->lives;
    limits[DOWNWARD_STAT_GEMS] = gems;
    limits[DOWNWARD_STAT_SCORE] = level->depth + gems * level->gem_points; /* a pair earns no stars */
}

void downward_review_stage(const void *keys, const Grid *grid, LevelReview *review)
{
    const DownwardLevel *level = keys;
    int32_t *limits = review->stat_limits;
    descent_review_route(level, grid, review);
    limits[DOWNWARD_STAT_DEPTH] = grid_length(grid);
    limits[DOWNWARD_STAT_LIVES] = level->hearts;
    limits[DOWNWARD_STAT_CHAIN] = level->chain_limit;
    if (grid_count_cells(grid, DESCENT_MOLE, DESCENT_DRILL) > 0)
        return; /* a boss brings things of its own */
    limits[DOWNWARD_STAT_GEMS] = grid_count_cells(grid, DESCENT_GEM, DESCENT_GEM);
    limits[DOWNWARD_STAT_STOMPS] = grid_count_cells(grid, DESCENT_BAT, DESCENT_ROLLER);
    limits[DOWNWARD_STAT_BLOCKS] = grid_count_cells(grid, DESCENT_CRUMBLY, DESCENT_TNT) +
                                   grid_count_cells(grid, DESCENT_SPIKES, DESCENT_SPIKES);
}
