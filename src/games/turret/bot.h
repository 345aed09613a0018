/* Turret's bot plays with the pointer. At each glance it picks the most pressing enemy that it can see, and between
 * glances it follows that one. */
#pragma once

#include "games/turret/turret.h"

Input turret_bot(const void *seen, Bot *bot);
