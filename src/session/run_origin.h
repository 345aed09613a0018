/* Where a run is played, as its facts and the screens name it. That follows from its setup alone, so a replay, a
 * resumed run and a challenge count as a level or a Daily only where they match it key for key. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"
#include "arcade/save/fact.h"

typedef enum { ORIGIN_LEVEL, ORIGIN_DAILY, ORIGIN_TOUR, ORIGIN_CUSTOM } OriginKind;

typedef struct {
    OriginKind kind;
    RunFact table; /* the table of records that it goes in: its game, pack and level */
    int level;     /* for ORIGIN_LEVEL: its index in the pack */
    int32_t day;   /* for ORIGIN_DAILY */
} RunOrigin;

RunOrigin run_origin_of(const RunSetup *setup);

/* The pack that the level of a table's runs is from, or NULL. */
const Pack *run_origin_pack(const RunFact *table);

/* Its origin as a stage of a Tour. Whether it counts toward one is for session/current_tour.h to say. */
RunOrigin run_origin_tour(const RunSetup *setup);

/* Its origin if it matched no level: a table of its own, by its fingerprint. */
RunOrigin run_origin_custom(const RunSetup *setup);
