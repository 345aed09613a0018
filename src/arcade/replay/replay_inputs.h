/* A recording's inputs as compact text: delta-coded, deflated, then base64. docs/file-formats.md has the layout. */
#pragma once

#include "arcade/replay/recording.h"

void replay_inputs_pack(const Recording *recording, Buffer *text);

/* Fills in the inputs of the setup's players, and their count. False if the text is damaged or holds more than a
 * recording can. */
bool replay_inputs_unpack(Recording *recording, const char *text);

/* Packed inputs mark their own end. Returns how many of some base64 digits they take, or 0 if they are damaged. */
size_t replay_inputs_length(const char *digits);
