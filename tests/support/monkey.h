/* Random events, resizes and files, as fast as they come. */
#pragma once

#include <stdint.h>

/* Fails if a screen has a missing string or sound, or an unsound frame. Returns how many kinds of screen it saw. */
int monkey_run(uint64_t seed, int events);
