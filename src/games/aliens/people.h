/* The people on the ground: walking, being lifted, falling, and being caught or lost. */
#pragma once

#include "games/aliens/aliens.h"

enum { ALIENS_PERSON_HALF_SIZE = 14, ALIENS_SAFE_FALL = 110 };

void aliens_start_people(Aliens *game);

/* Takes one off the ground. Whatever lifted them moves them, until it drops or takes them. */
void aliens_lift_person(Aliens *game, int index, Events *events);
void aliens_drop_person(Aliens *game, int index, Events *events);
void aliens_lose_person(Aliens *game, int index, Events *events);

void aliens_move_people(Aliens *game, Events *events);

bool aliens_anyone_in_the_air(const Aliens *game);

/* Where a falling person will come down, and whether that loses them unless they are caught. */
Fixed aliens_landing_x(const AliensPerson *person);
bool aliens_fall_is_fatal(const AliensPerson *person);
