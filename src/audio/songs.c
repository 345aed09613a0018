#include "audio/songs.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/str.h"

#define FOLDER "music/"

typedef struct NamedSong {
    const Asset *file;
    Label name;
    bool is_read;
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
        songs->items[songs->count++] = (Item){.file = asset, .name = asset_stem(asset->path)};
    }
    return songs_read_arrived(songs, error);
}

bool songs_read_arrived(Songs *songs, Error *error)
{
    for (Item *item = songs->items; item < songs->items + songs->count; item++) {
        if (item->is_read || item->file->state != ASSET_READY)
            continue;
        item->is_read = song_read(&item->song, item->file->path, item->file->bytes, error);
        if (!item->is_read)
            return false;
    }
    return true;
}

static const Item *find(const Songs *songs, const char *name)
{
    for (int i = 0; i < songs->count; i++) {
        if (str_equal(songs->items[i].name.text, name))
            return &songs->items[i];
    }
    return NULL;
}

const Song *songs_find(const Songs *songs, const char *name)
{
    const Item *item = find(songs, name);
    if (item == NULL)
        item = find(songs, "menu");
    if (item != NULL && !item->is_read)
        asset_fetch(item->file->path, &(Bytes){0});
    return item != NULL && item->is_read ? &item->song : NULL;
}

void songs_free(Songs *songs)
{
    memory_free(songs->items);
    *songs = (Songs){0};
}
