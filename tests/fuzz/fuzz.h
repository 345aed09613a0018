/* What the fuzz targets share. Each gives one reader its input, and then plays and draws whatever was accepted. */
#pragma once

#include "app/app.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Starts the arcade afresh, at a size and in a language that follow from the input. */
void fuzz_start(size_t size);

void fuzz_draw(void);

/* Plays some of the run on the play screen, by bot or by random input, and pauses it. */
void fuzz_play_on(uint32_t seed);

/* Watches and races the replay that was opened. */
void fuzz_use_replay(void);

/* Plays a few levels of the pack that was opened, by bot and by random input. */
void fuzz_use_pack(uint32_t seed);

/* Shows every screen that is derived from saved facts. */
void fuzz_use_facts(void);

/* Tries the input as it is, and then deflated between a prefix and a suffix, as a code is: a code's checksum would
 * keep nearly every mutation from the reader. */
void fuzz_try_as_code(Bytes input, const char *prefix, const char *suffix,
                      void (*try_code)(const char *text, size_t size));
