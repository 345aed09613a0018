/* Tables of the best runs, across the device's players, and which replays are worth keeping. */
#pragma once

#include "arcade/save/fact_set.h"

/* The pack of the runs of a Tour's stages. No player's pack can have it, as their ids have no dots. */
#define TOUR_PACK "tour.stages"

enum { RECENT_RUNS = 20 };

/* Runs share a table when they have one game, pack, level and number of players. */
bool records_share_table(const RunFact *a, const RunFact *b);

/* Fills `top` with the best runs of `like`'s table, the earlier first among equals, and returns how many. `player`
 * may be NULL for everyone, and `most` is up to TABLE_ROWS. */
int records_top(const FactSet *facts, const RunFact *like, const char *player, const Fact **top, int most);

/* The same for the latest runs, newest first. `like` may be NULL for every table. */
int records_latest(const FactSet *facts, const RunFact *like, const char *player, const Fact **latest, int most);

/* The runs that were played last, in any table. Those that a wrong clock has dated after `now_ms` come after the
 * others. */
int records_recent(const FactSet *facts, const char *player, int64_t now_ms, const Fact **recent, int most);

/* One run of every table, in order of game, pack, level and players. The caller frees the list. */
FactList records_tables(const FactSet *facts);

/* A run's place in its table, from 1. This goes through all of the table's runs, so no screen should ask. */
int records_rank(const FactSet *facts, const Fact *run);

/* A run's replay is the file with the run's id. This gives its code (arcade/replay/share_code.h), or NULL. */
const char *records_replay(const FactSet *facts, const Fact *run);

/* Removes the replays of runs that are in no table, not their player's best, and not among the latest. It removes
 * only a few at a time, so that no save is slow after a large import. */
void records_prune(FactSet *facts, int64_t now_ms);
