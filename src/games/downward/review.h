/* What can be told of a level from its keys, for the warnings of `pentacade check`. */
#pragma once

#include "engine/level_review.h"

void downward_review(const void *keys, LevelReview *review);
