#include "base/assets.h"

#include "base/str.h"

const Asset *asset_find(const char *path)
{
    for (int i = 0; i < assets_count; i++) {
        if (str_equal(assets[i].path, path))
            return &assets[i];
    }
    return NULL;
}
