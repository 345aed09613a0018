/* What can be done with the opened replay: watch it, race it, share it or save it. None of that enters it in the
 * records: verifying proves that its result follows from its inputs, not that a person played. */
#pragma once

#include "arcade/save/fact.h"

void replay_dialog_open(void);

/* Opens a saved run's replay. Returns false, having said why, if there is none to be had. */
bool replay_dialog_load(const Fact *run);
