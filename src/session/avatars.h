/* Each player's picture. An avatar goes by the feat that opens it, and NULL is the robot, which everyone has. The
 * choice is the file `avatar-PLAYER`. */
#pragma once

#include "arcade/feats/feats.h"

const char *avatar_id(const Feat *avatar);

/* The robot too for a choice that this version doesn't know. */
const Feat *avatar_of(const char *player);

/* These two are for the current player. Choosing one that is not open does nothing. */
bool avatar_is_open(const Feat *avatar);
void avatar_choose(const Feat *avatar);
