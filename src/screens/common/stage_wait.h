/* The dialog that waits for an Adventure's grids, which the page fetches when they are first needed. A stage can't
 * be played without them, nor a run be told to be of that stage. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"

/* False if the pack is whole, or NULL: the caller goes on. Otherwise it opens the dialog, which closes and calls
 * `then` when the grids have come, unless the player has closed it. */
bool stage_wait(const Pack *pack, void (*then)(void));

/* The same for a run that may be of an Adventure's stage. */
bool stage_wait_for_run(const RunSetup *setup, void (*then)(void));

/* The same for whatever `state` asks for and tells of. */
bool stage_wait_until(AssetState (*state)(void), void (*then)(void));
