/* What decides a run of the chosen level besides the level: the options of its briefing, and the seed. */
#pragma once

#include "arcade/run/run.h"

/* Whether the chosen level offers its game's `index`th option. */
bool run_option_offered(int index);

/* The chosen value of that option. Choices are remembered. */
int run_option(int index);
void run_option_choose(int index, int choice);

/* Gives every run that seed, or with NULL a new one each. */
void run_options_fix_seed(const uint32_t *seed);

/* That seed as text, or "" if there is none. */
Label run_options_fixed_seed(void);

/* The seed for a new run. */
uint32_t run_options_seed(void);

/* Whether the chosen level is a stage, and two have joined to play it. */
bool run_options_are_for_pair(void);

/* How many would play the chosen level, with the chosen options. */
int run_options_players(void);

/* A run of the chosen level. */
RunSetup run_options_setup(void);
