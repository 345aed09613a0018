/* The audio device. It is opened on a thread of its own, as that can take seconds; with none, play is silent. */
#pragma once

#include "base/common.h"

void speaker_open(void);

/* The device mixes on another thread. Hold this lock around any call to the core that may start or stop a sound,
 * and never around something slow, such as the disk or the screen. */
void speaker_lock(void);
void speaker_unlock(void);

/* Runs the device while there is sound and rests it otherwise. Returns whether it is running. */
bool speaker_update(void);

void speaker_close(void);
