/* The Harvester, the farm's boss.
 *
 * First its two pods take turns to beam people up. A pod can be hurt while its beam is on and for a moment after,
 * and enough hits break the beam and drop the people. With both pods gone it drops its reel and tries to flatten
 * the launcher, and each slam leaves its weak spot open. */
#pragma once

#include "games/aliens/boss_moves.h"

enum { HARVESTER_CORE, HARVESTER_LEFT_POD, HARVESTER_RIGHT_POD };
enum { HARVESTER_BEAMS, HARVESTER_SLAMS };
enum { HARVESTER_BEAM_HALF_WIDTH = 58, HARVESTER_BEAM_HITS = 7 /* that break a beam */ };

extern const AliensBossRules aliens_harvester;
