/* The ways to send a stage or a pack to a friend: a link, a QR code, a code and a file. */
#pragma once

#include "arcade/run/pack.h"

/* `index` is a level's, or -1 for the whole pack. */
void share_dialog_open(const Pack *pack, int index);
