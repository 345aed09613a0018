/* The paths on which a stage's craft fly in, and the formation that they end in. */
#pragma once

#include "games/aliens/aliens.h"

enum { ALIENS_LANES = 11, ALIENS_LANE_WIDTH = 38, ALIENS_RANKS = 6 };

/* The middle of a lane of the grid. */
Fixed aliens_lane_x(int lane);

/* A place in the formation, whose rank 0 is the highest. */
Point aliens_home(int lane, int rank);

/* Where that place is at a tick: the whole formation sways. */
Point aliens_swayed(Point home, int32_t tick);

/* Moves a flight on by `distance`, and returns where it is then. It stops at `home`. */
Point aliens_fly(AliensFlight *flight, Point home, Fixed distance);

/* How far it goes in a tick. Those with no path to fly drop into place quickly. */
Fixed aliens_flight_step(const Aliens *game, const AliensFlight *flight);

bool aliens_flight_is_over(const AliensFlight *flight);
