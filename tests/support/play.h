/* Helpers for testing any action game's rules. */
#pragma once

#include "arcade/run/run.h"

enum { SECOND = TICKS_PER_SECOND };

/* A setup for a level written as its `key = value` lines, and then perhaps its `[grid test]`. A bad line fails the
 * test. */
RunSetup play_setup(const GameRules *rules, const char *keys, uint32_t seed);

/* A setup for one of the levels that ship with the game. */
RunSetup play_builtin_setup(const GameRules *rules, const char *id, uint32_t seed);

/* How many events of the type the latest tick had. */
int play_events(const Run *run, int32_t type);

/* Gives the same input for that many ticks, and returns how many events of the type came. */
int play_count(Run *run, Input input, int ticks, int32_t type);

/* Gives the same input for that many ticks. */
void play_ticks(Run *run, Input input, int ticks);

/* Gives the same input until an event of the type comes, and returns it. None in ten minutes fails the test. */
Event play_until(Run *run, Input input, int32_t type);
