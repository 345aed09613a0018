/* One player's Tours, and what follows from them. Each Tour is the file `tour-ID`, saved at every step and kept for
 * good. The session keeps the current player's records: see session/current_tour.h. */
#pragma once

#include "arcade/save/fact_set.h"
#include "arcade/tour/tour.h"

#define TOUR_FILE_PREFIX "tour-"

enum { TOUR_RECENT_MAX = 5 };

typedef struct {
    char file[FACT_ID_MAX];
    int64_t time; /* of its latest step */
    Tour tour;
} SavedTour;

/* Start from {0}. Its pointers last until an update changes it. */
typedef struct {
    SavedTour *items; /* finished or not, by file */
    int count;

    const SavedTour *current;                 /* the latest that is unfinished, or NULL */
    const SavedTour *recent[TOUR_RECENT_MAX]; /* finished, the latest first */
    int recent_count, finished, wins;
    int32_t best[TOUR_RANKS]; /* of the finished Tours, from rank 1 */
    int32_t highest_rank_won; /* or 0 */

    int revision;      /* rises whenever any of the above changes */
    int file_revision; /* of the facts that it was last compared with */
    char player[PLAYER_ID_MAX];
} TourRecords;

/* Catches up with the facts. It reads only the Tours that have changed, and passes over any that is damaged. */
void tour_records_update(TourRecords *records, const FactSet *facts, const char *player);

/* Winning at a rank opens the next. */
static inline int32_t tour_records_open_ranks(const TourRecords *records)
{
    return int_min(records->highest_rank_won + 1, TOUR_RANKS);
}

/* The Tour in that file, or NULL. */
const SavedTour *tour_records_find(const TourRecords *records, const char *file);

void tour_records_free(TourRecords *records);

/* Whether a file from elsewhere is the same Tour as `own`, played further. One that went another way is not, so
 * that a stage that was lost here stays lost. */
bool tour_file_continues(const Fact *file, const Fact *own);
