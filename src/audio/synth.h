/* The synthesiser: it obeys the arcade's commands, and makes samples from assets/sound/ and assets/music/. It
 * shares nothing with the rest of the core. A host that calls it from two threads holds a lock of its own. */
#pragma once

#include "audio/commands.h"
#include "base/error.h"

/* Reads every file under assets/sound/ and assets/music/, and stops whatever is playing. */
bool synth_load(Error *error);

/* Call it when the page has fetched a song's file. The song starts if it is still cued. */
bool synth_take_songs(Error *error);

/* Says when the next frame to be mixed will be heard, on the clock of the arcade's frames, for the synth_obey that
 * follows. A band then plays that much ahead. Without it, what is mixed is taken to be heard at once. */
void synth_set_heard_ms(double steady_ms);

void synth_obey(const AudioCommands *commands);

/* Fills `frames` pairs of left and right samples, from -1 to 1, at `sample_rate` frames a second. */
void synth_mix(float *samples, int frames, int sample_rate);

/* Whether there is nothing to mix, so that a host can let its audio device rest. */
bool synth_silent(void);

bool synth_has_sound(const char *name);

/* The latest name that was played and has no sound, or "". */
const char *synth_missing(void);
