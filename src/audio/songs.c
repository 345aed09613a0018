#include "audio/songs.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/str.h"

#define FOLDER "music/"

typedef struct NamedSong {
    Label name;
    Song song;
} Item;

bool songs_read(Songs *songs, Error *error)
{
    size_t count = 0;
    for (int i = 0; i < assets_count; i++)
        count += str_starts_with(assets[i].path, FOLDER);
    songs->items = memory_new(count * sizeof(Item));
    for (const Asset *asset = assets; asset < assets + assets_count; asset++) {
        if (!str_starts_with(asset->path, FOLDER))
            continue;
        Item *item = &songs->items[songs->count];
        if (!song_read(&item->song, asset->path, asset->bytes, error))
            return false;
        item->name = asset_stem(asset->path);
        songs->count++;
    }
    return true;
}

const Song *songs_find(const Songs *songs, const char *name)
{
    const Song *menu = NULL;
    for (int i = 0; i < songs->count; i++) {
        const Item *item = &songs->items[i];
        if (str_equal(item->name.text, name))
            return &item->song;
        if (str_equal(item->name.text, "menu"))
            menu = &item->song;
    }
    return menu;
}

void songs_free(Songs *songs)
{
    memory_free(songs->items);
    *songs = (Songs){0};
}
