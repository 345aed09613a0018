/* The Mole digs across the shaft and leaves a wall of crumbly blocks behind it. Then it comes up for air further
 * down. From its second phase it digs twice, and in its third it wears a shell that only a dive cracks. */
#pragma once

#include "games/downward/descent/boss_kind.h"

extern const DescentBossKind descent_mole;

static inline bool descent_mole_has_shell(const Boss *boss)
{
    return boss->phase == DESCENT_PHASES - 1;
}
