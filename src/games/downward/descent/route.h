/* Searching a stage for a way down on which nothing hurts, by playing its real rules. */
#pragma once

#include "games/downward/descent/descent.h"

enum { DESCENT_ROUTE_STEP_TICKS = 5, DESCENT_ROUTE_STEPS_MAX = 8192 };

typedef struct {
    bool is_found;
    int32_t blocked_row; /* otherwise the grid's row, as written and from 1, that no way gets past */
    int32_t step_count;
    uint8_t buttons[DESCENT_ROUTE_STEPS_MAX]; /* each held for a step */
} DescentRoute;

/* The way ends on the floor, or where a boss's rows would come round again. */
void descent_find_route(const DownwardLevel *level, const Grid *grid, uint32_t seed, DescentRoute *route);

/* For the warnings of `pentacade check`. */
void descent_review_route(const DownwardLevel *level, const Grid *grid, LevelReview *review);
