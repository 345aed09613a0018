/* The challenges that have come by a link, a code or a file, kept so that closing one's dialog doesn't lose it.
 * Each is the file `challenge-HASH`: its code, and then its summary. */
#pragma once

#include "session/open_replay.h"
#include "session/run_summary.h"

enum { CHALLENGES_MAX = 20 };

typedef struct {
    const Fact *file;
    RunSummary summary;
} Challenge;

/* Keeps a replay, unless it is of a run that is saved here. The oldest challenge may make way. */
void challenges_keep(const Replay *replay);

/* Fills `challenges`, the latest first, and returns how many. */
int challenges_list(Challenge challenges[CHALLENGES_MAX]);
