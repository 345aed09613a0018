/* Where a run is played, as its facts and the screens name it. That follows from its setup alone, so a replay, a
 * resumed run and a challenge count as a level or a Daily only where they match it key for key. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"
#include "arcade/save/fact.h"

typedef enum { VENUE_LEVEL, VENUE_DAILY, VENUE_CUSTOM } VenueKind;

typedef struct {
    VenueKind kind;
    RunFact table; /* its game, pack and level */
    int level;     /* for VENUE_LEVEL: its index in the pack */
    int32_t day;   /* for VENUE_DAILY */
} Venue;

Venue venue_of(const RunSetup *setup);

/* "Level 3", "Classic", "Daily, 25 Dec" or "Custom level". */
Label venue_label(const RunFact *table);

/* With the game's name before it. */
Label venue_full_label(const RunFact *table);
