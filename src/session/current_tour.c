#include "session/current_tour.h"

#include <string.h>

#include "base/memory.h"
#include "session/current_player.h"
#include "session/entropy.h"
#include "session/saves.h"
#include "session/waiting_runs.h"

static TourRecords records;
static Label shown_file;

void current_tour_free(void)
{
    tour_records_free(&records);
    shown_file = (Label){""};
}

const TourRecords *current_tour_records(void)
{
    tour_records_update(&records, saves_facts(), current_player_id());
    return &records;
}

const Tour *current_tour(void)
{
    const SavedTour *saved = tour_records_find(current_tour_records(), shown_file.text);
    return saved != NULL ? &saved->tour : NULL;
}

void current_tour_show(const SavedTour *saved)
{
    shown_file = label_of(saved->file);
}

static void save_shown(const Tour *tour)
{
    const Fact *old = fact_set_find(saves_facts(), FACT_FILE, shown_file.text);
    Buffer text = {0};
    tour_write(tour, &text);
    current_player_save_file_for(old != NULL ? old->owner : current_player_id(), shown_file.text, text.data);
    buffer_free(&text);
}

void current_tour_begin(const Tour *tour)
{
    shown_file = label(TOUR_FILE_PREFIX "%s", entropy_new_id().text);
    save_shown(tour);
}

void current_tour_enter(int offer, int door)
{
    Tour tour = *current_tour();
    if (tour_phase(&tour) == TOUR_PICKING)
        tour_take(&tour, offer);
    tour_enter(&tour, door);
    save_shown(&tour);
}

void current_tour_give_up(void)
{
    Tour tour = *current_tour();
    if (tour_phase(&tour) == TOUR_PLAYING) {
        Label waiting = waiting_run_file_id(current_tour_run_id().text);
        current_player_save_file_for(current_player_id(), waiting.text, "");
    }
    tour.given_up = true;
    save_shown(&tour);
}

/* ---- The stage in play ---- */

static Label run_id_of(const char *file, const Tour *tour)
{
    return label("%s.%08x", file + strlen(TOUR_FILE_PREFIX), tour->attempts[tour->attempt_count - 1].door.seed);
}

static Label file_of(const char *run_id)
{
    return label(TOUR_FILE_PREFIX "%.*s", (int)strcspn(run_id, "."), run_id);
}

Label current_tour_run_id(void)
{
    return run_id_of(shown_file.text, current_tour());
}

static bool read_awaiting(Tour *tour, const char *run_id)
{
    Label file = file_of(run_id);
    return tour_read(tour, saves_file(file.text)) && tour_phase(tour) == TOUR_PLAYING &&
           str_equal(run_id_of(file.text, tour).text, run_id);
}

bool current_tour_awaits(const char *run_id)
{
    return read_awaiting(&(Tour){0}, run_id);
}

void current_tour_finish_stage(const char *run_id, const Run *run)
{
    Tour tour;
    if (!read_awaiting(&tour, run_id))
        return;
    tour_finish(&tour, run);
    shown_file = file_of(run_id);
    save_shown(&tour);
}

const TourAttempt *current_tour_attempt_of(const Run *run)
{
    const Tour *tour = current_tour();
    for (int i = 0; tour != NULL && i < tour->attempt_count; i++) {
        if (tour->attempts[i].door.seed == run->setup.seed)
            return &tour->attempts[i];
    }
    return NULL;
}

bool current_tour_take_saved_result(const RunSetup *setup)
{
    const Fact *result = fact_set_find(saves_facts(), FACT_RUN, current_tour_run_id().text);
    if (result == NULL)
        return false;
    Run *run = memory_new(sizeof *run);
    run->setup = *setup;
    run->ticks = (int32_t)(result->run.ticks >= 0 && result->run.ticks < RUN_TICKS_DEFAULT ? result->run.ticks
                                                                                           : RUN_TICKS_DEFAULT);
    run->status.score = (int32_t)(result->run.score >= 0 && result->run.score <= SCORE_MAX ? result->run.score : 0);
    run->status.outcome = result->run.won != 0 ? OUTCOME_WON : OUTCOME_LOST;
    current_tour_finish_stage(result->id, run);
    memory_free(run);
    return true;
}
