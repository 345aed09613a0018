/* What can be told of a level from its keys and its grid, for the warnings of `pentacade check`. */
#pragma once

#include "engine/grid.h"
#include "engine/level_review.h"

void downward_review(const void *keys, LevelReview *review);
void downward_review_stage(const void *keys, const Grid *grid, LevelReview *review);
