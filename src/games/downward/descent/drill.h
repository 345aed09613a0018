/* The Drill takes the ceiling's place. It lunges in its first phase, pours lava down a miner's lane in its second,
 * and does both in its third. Then it overheats and coughs up a keg, and any blast hurts it. */
#pragma once

#include "games/downward/descent/boss_kind.h"

enum { DESCENT_POUR_REACH = DESCENT_PX(26) };

extern const DescentBossKind descent_drill;

static inline bool descent_drill_lunges(const Boss *boss)
{
    return boss->phase != 1;
}
