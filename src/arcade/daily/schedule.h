/* What each game's Daily is on each date. It follows from the date alone, so every device has the same.
 *
 * From DAILY_FIRST_DAY on, an action game's is a stage of its Adventure under two twists, and a game may have
 * levels of its own for it. Before that day, and for a game that has neither, it borrows a level of the Originals.
 */
#pragma once

#include "arcade/run/catalogue.h"
#include "arcade/run/pack.h"
#include "arcade/run/run.h"

enum { DAILY_FIRST_DAY = 20818 /* 2026-12-31 */, DAILY_TWISTS = 2 };

typedef struct {
    int32_t day;
    const Pack *pack; /* the level's, or the Originals for a level that is on no map */
    Level level;      /* with the Daily's goals */
    uint32_t seed;
    const CatalogueEntry *twists[DAILY_TWISTS];
    int twist_count;
    AssetState state; /* the page fetches grids and words late, and it can't be played until they are ready */
} Daily;

/* `adventure` may be NULL. It asks for any file that the Daily lacks. */
Daily daily_of(const Pack *originals, const Pack *adventure, int32_t day);

/* The one that borrows a level. The first release plays it on every date, so its runs may be of any. */
Daily daily_borrowed(const Pack *originals, int32_t day);

/* For an action game. The level's id is the date. */
RunSetup daily_setup(const Daily *daily);
