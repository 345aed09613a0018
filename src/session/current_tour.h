/* The current player's Tours. */
#pragma once

#include "arcade/tour/tour_records.h"

void current_tour_free(void);

/* As they were last saved by any window. */
const TourRecords *current_tour_records(void);
