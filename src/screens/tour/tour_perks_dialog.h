/* Lists of perks, with what each does. */
#pragma once

#include "arcade/tour/tour.h"

/* Those that a Tour has, and `pending` unless that is NULL. */
void tour_perks_dialog_open(const Tour *tour, const CatalogueEntry *pending);

/* Every perk, with those that the player has yet to open last. */
void tour_perks_dialog_open_all(void);
