#include "base/assets.h"

#include <stdlib.h>
#include <string.h>

static int wanted_count;

static int compare_path(const void *path, const void *asset)
{
    return strcmp(path, ((const Asset *)asset)->path);
}

Asset *asset_find(const char *path)
{
    return bsearch(path, assets, (size_t)assets_count, sizeof *assets, compare_path);
}

Label asset_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    return label("%.*s", (int)strcspn(name, "."), name);
}

AssetState asset_fetch(const char *path, Bytes *bytes)
{
    Asset *asset = asset_find(path);
    if (asset == NULL)
        return ASSET_FAILED;
    if (asset->state == ASSET_UNASKED) {
        asset->state = ASSET_WANTED;
        wanted_count++;
    }
    *bytes = asset->bytes;
    return asset->state;
}

Asset *asset_take_wanted(void)
{
    for (int i = 0; wanted_count > 0 && i < assets_count; i++) {
        if (assets[i].state == ASSET_WANTED) {
            assets[i].state = ASSET_COMING;
            wanted_count--;
            return &assets[i];
        }
    }
    return NULL;
}
