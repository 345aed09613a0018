#include "arcade/tour/tour_records.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int compare_file(const void *file, const void *saved)
{
    return strcmp(file, ((const SavedTour *)saved)->file);
}

const SavedTour *tour_records_find(const TourRecords *records, const char *file)
{
    if (records->count == 0)
        return NULL;
    return bsearch(file, records->items, (size_t)records->count, sizeof(SavedTour), compare_file);
}

/* NULL if the file is new, or has changed. */
static const SavedTour *find_unchanged(const TourRecords *records, const Fact *file)
{
    const SavedTour *known = tour_records_find(records, file->id);
    return known != NULL && known->time == file->time ? known : NULL;
}

static bool is_up_to_date(const TourRecords *records, FactRange files, const char *player)
{
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        if (!str_equal(files.items[i]->owner, player))
            continue;
        if (find_unchanged(records, files.items[i]) != NULL)
            count++;
        else if (tour_read(&(Tour){0}, files.items[i]->file.text))
            return false;
    }
    return count == records->count;
}

static void count_in(TourRecords *records, const SavedTour *saved)
{
    const Tour *tour = &saved->tour;
    if (!tour_is_over(tour)) {
        if (records->current == NULL || saved->time > records->current->time)
            records->current = saved;
        return;
    }
    records->finished++;
    records->best[tour->terms.rank - 1] = int_max(records->best[tour->terms.rank - 1], tour_score(tour));
    if (tour_phase(tour) == TOUR_WON) {
        records->wins++;
        records->highest_rank_won = int_max(records->highest_rank_won, tour->terms.rank);
    }
    int place = records->recent_count;
    records->recent_count = int_min(place + 1, TOUR_RECENT_MAX);
    for (; place > 0 && saved->time > records->recent[place - 1]->time; place--) {
        if (place < TOUR_RECENT_MAX)
            records->recent[place] = records->recent[place - 1];
    }
    if (place < TOUR_RECENT_MAX)
        records->recent[place] = saved;
}

static void read_again(TourRecords *records, FactRange files, const char *player)
{
    TourRecords fresh = {.items = memory_new((size_t)(files.count + 1) * sizeof(SavedTour)),
                         .revision = records->revision + 1};
    for (int i = 0; i < files.count; i++) {
        const Fact *file = files.items[i];
        const SavedTour *known = find_unchanged(records, file);
        SavedTour *saved = &fresh.items[fresh.count];
        if (!str_equal(file->owner, player) || (known == NULL && !tour_read(&saved->tour, file->file.text)))
            continue;
        if (known != NULL)
            saved->tour = known->tour;
        str_copy(saved->file, sizeof saved->file, file->id);
        saved->time = file->time;
        fresh.count++;
        count_in(&fresh, saved);
    }
    memory_free(records->items);
    *records = fresh;
}

void tour_records_update(TourRecords *records, const FactSet *facts, const char *player)
{
    if (records->file_revision == facts->file_revision && str_equal(records->player, player))
        return;
    FactRange files = fact_set_files(facts, TOUR_FILE_PREFIX);
    if (!is_up_to_date(records, files, player))
        read_again(records, files, player);
    records->file_revision = facts->file_revision;
    str_copy(records->player, sizeof records->player, player);
}

/* The revision goes on rising, so that nothing derived from the old records passes for fresh. */
void tour_records_free(TourRecords *records)
{
    memory_free(records->items);
    *records = (TourRecords){.revision = records->revision + 1};
}

/* Whether `later` has all that `earlier` has settled. */
static bool attempt_continues(const TourAttempt *later, const TourAttempt *earlier)
{
    return later->door.seed == earlier->door.seed && (earlier->perk == NULL || later->perk == earlier->perk) &&
           (earlier->outcome == OUTCOME_RUNNING ||
            (later->outcome == earlier->outcome && later->points == earlier->points));
}

bool tour_file_continues(const Fact *file, const Fact *own)
{
    Tour later, earlier;
    if (str_equal(file->file.text, own->file.text) || !tour_read(&later, file->file.text))
        return false;
    if (!tour_read(&earlier, own->file.text))
        return true;
    bool continues = !tour_is_over(&earlier) && later.attempt_count >= earlier.attempt_count;
    for (int i = 0; continues && i < earlier.attempt_count; i++)
        continues = attempt_continues(&later.attempts[i], &earlier.attempts[i]);
    return continues;
}
