/* Writes a level pack as the text that people edit. It reads back as the same pack, but for comments. */
#pragma once

#include "arcade/run/pack.h"

/* Keys at their defaults are left out. The format is the oldest that can hold the pack. */
void pack_write(const Pack *pack, Buffer *out);
