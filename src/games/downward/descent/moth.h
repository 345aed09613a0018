/* The Moth flies ahead of the miners and sheds urchins across their way, a row more in each phase. Then it tires,
 * and can be stomped three times running as it darts on down. */
#pragma once

#include "games/downward/descent/boss_kind.h"

extern const DescentBossKind descent_moth;
