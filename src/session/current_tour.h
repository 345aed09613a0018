/* The current player's Tours, and the one that is on screen. Every step is saved as it is taken.
 *
 * The run of a stage has an id that follows from its Tour and its door. So every window plays the same run, a run
 * counts toward a Tour by that id alone, and no race or retry can. */
#pragma once

#include "arcade/tour/tour_records.h"

void current_tour_free(void);

/* As they were last saved by any window. */
const TourRecords *current_tour_records(void);

/* The one on screen, finished or not. NULL if there is none, or it is no longer the current player's. */
const Tour *current_tour(void);
void current_tour_show(const SavedTour *saved);

/* Saves a Tour that has not begun, and shows it. One that is under way waits until this one is over. */
void current_tour_begin(const Tour *tour);

/* Takes that offer if a perk is due, and enters the door. */
void current_tour_enter(int offer, int door);

void current_tour_give_up(void);

/* ---- The stage in play ---- */

Label current_tour_run_id(void);

/* Whether any Tour, of any player, waits for the result of that run. */
bool current_tour_awaits(const char *run_id);

/* If one does, it gets the result and is shown. */
void current_tour_finish_stage(const char *run_id, const Run *run);

/* The attempt of the shown Tour that a run was, or NULL. */
const TourAttempt *current_tour_attempt_of(const Run *run);

/* A stage's run may have a result that its Tour lacks, as when it outlasted its recording. It is never played
 * twice, so the Tour takes that result. Returns whether it did. */
bool current_tour_take_saved_result(const RunSetup *setup);
