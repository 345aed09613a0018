#include "audio/songs.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/str.h"

#define FOLDER "music/"

typedef struct RepertoireItem {
    Label name;
    Piece piece;
} Item;

bool repertoire_read(Repertoire *repertoire, Error *error)
{
    size_t count = 0;
    for (int i = 0; i < assets_count; i++)
        count += str_starts_with(assets[i].path, FOLDER);
    repertoire->items = memory_new(count * sizeof(Item));
    for (const Asset *asset = assets; asset < assets + assets_count; asset++) {
        if (!str_starts_with(asset->path, FOLDER))
            continue;
        Item *item = &repertoire->items[repertoire->count];
        if (!piece_read(&item->piece, asset->path, asset->bytes, error))
            return false;
        item->name = asset_stem(asset->path);
        repertoire->count++;
    }
    return true;
}

const Piece *repertoire_find(const Repertoire *repertoire, const char *name)
{
    const Piece *menu = NULL;
    for (int i = 0; i < repertoire->count; i++) {
        const Item *item = &repertoire->items[i];
        if (str_equal(item->name.text, name))
            return &item->piece;
        if (str_equal(item->name.text, "menu"))
            menu = &item->piece;
    }
    return menu;
}

void repertoire_free(Repertoire *repertoire)
{
    memory_free(repertoire->items);
    *repertoire = (Repertoire){0};
}
