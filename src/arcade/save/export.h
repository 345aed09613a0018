/* The export file: every fact as text, between a header and a checksum. Both editions write and read the same. */
#pragma once

#include "arcade/save/fact_set.h"
#include "base/hash.h"

/* Writing and reading have the same limits, so whatever is written can be read. They admit 200,000 runs beside 50
 * players who have found every word in both languages, which is 600,000 facts and 110 MB. */
enum { EXPORT_BYTES_MAX = 160 << 20, EXPORT_FACTS_MAX = 1000000, EXPORT_MERGES_MAX = 1000 };

/* Adds all but the deleted players' facts, in an order that doesn't depend on the store. With a `player`, it adds
 * only theirs. It fails past a limit. */
bool export_write(const FactSet *facts, const char *player, Buffer *out, Error *error);

/* What the facts of an export add up to. Start from export_tally_start. */
typedef struct {
    Hash checksum; /* of the facts as we write them, so that a file's line ends and encoding don't matter */
    int facts, merges;
    Buffer text; /* of the latest fact */
} ExportTally;

ExportTally export_tally_start(void);

/* Fails at the first fact past a limit. */
bool export_tally_add(ExportTally *tally, const Fact *fact, Error *error);
