/* The audio device. It is opened on a thread of its own, as that can take seconds; with none, play is silent. */
#pragma once

#include "base/error.h"

/* Fails only for a mistake in a file of sounds or music. */
bool speaker_open(Error *error);

/* Hands the arcade's commands to the synthesiser. Runs the device while there is sound and rests it otherwise, and
 * returns whether it is running. */
bool speaker_update(void);

void speaker_close(void);
