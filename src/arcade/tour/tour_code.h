/* A Tour's terms and a score to beat, on one line, for a link: "tour=SEED.RANK.PERKS.SCORE.CHECK". */
#pragma once

#include "arcade/tour/tour.h"

/* With the Tour's score as the one to beat. */
Label tour_code_write(const Tour *tour);

/* Whether a short text, such as a message with a link, has something like a code in it. */
bool tour_code_is_in(Bytes bytes);

/* Gives a Tour that has not begun. */
bool tour_code_read(Tour *tour, const char *name, Bytes bytes, Error *error);
