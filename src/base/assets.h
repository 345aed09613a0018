/* The program's files: "levels/turret.ini", "sound/common.ini", "fonts/SemiBold.ttf" and so on.
 *
 * The desktop program has them all built in. The web module leaves out the late ones, which not every player needs:
 * asset_fetch asks for one, and the host supplies it when it has arrived. A NUL follows every file's bytes. */
#pragma once

#include "base/str.h"

typedef enum {
    ASSET_READY,
    ASSET_UNASKED,
    ASSET_WANTED,
    ASSET_COMING,
    ASSET_FAILED /* and being retried */
} AssetState;

typedef struct {
    const char *path;
    Bytes bytes;
    AssetState state;
} Asset;

/* The table, sorted by path, comes from tools/embed.py. */
extern Asset assets[];
extern const int assets_count;

/* The asset at that path, ready or not, or NULL. */
Asset *asset_find(const char *path);

/* A file's name without its folder or extension. */
Label asset_stem(const char *path);

/* Gives a file's bytes if it is ready, and otherwise asks for it. An unknown path has failed. */
AssetState asset_fetch(const char *path, Bytes *bytes);

/* For the host: the next asset to fetch, or NULL. */
Asset *asset_take_wanted(void);
