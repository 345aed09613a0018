/* Drives the Tour: see support/driver.h. */
#pragma once

#include "session/current_tour.h"
#include "support/driver.h"

/* Takes a Tour further with no play, by the first offer and the first door. A letter for each attempt: S, A, B or C
 * wins with that grade, x loses, and a last ? only enters. */
void tour_pretend(Tour *tour, const char *attempts);

/* Saves such a Tour for the current player, and shows it. */
void tour_driver_show(TourTerms terms, const char *attempts);

/* On the Tour's screen: clicks that offer if a perk is due, the door and Play. */
void tour_driver_enter(int offer, int door);

/* Lets a bot end the stage in play, and goes on from its results. */
void tour_driver_finish_stage(Skill skill);

/* The text of the Tour on screen. It lasts until the next call. */
const char *tour_driver_text(void);
