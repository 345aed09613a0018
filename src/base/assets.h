/* The files built into the program: "levels/turret.ini", "sound/common.ini", "fonts/SemiBold.ttf" and so on. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *path;
    Bytes bytes;
} Asset;

/* The table, sorted by path, comes from tools/embed.py. */
extern const Asset assets[];
extern const int assets_count;

/* The asset at that path, or NULL. */
const Asset *asset_find(const char *path);
