#include "session/kept_packs.h"

#include "base/encoding.h"
#include "session/packs.h"
#include "session/saves.h"

Label kept_pack_id(const Pack *pack)
{
    return label(PACK_FILE_PREFIX "%s-%s", pack->game, pack->id);
}

bool kept_pack_exists(const Pack *pack)
{
    return saves_file(kept_pack_id(pack).text)[0] != '\0';
}

void kept_pack_save(const Pack *pack, Bytes bytes)
{
    Buffer text = {0};
    encoding_read(pack->id, bytes, &text, &(Error){""});
    saves_put_file(kept_pack_id(pack).text, "", text.data);
    buffer_free(&text);
}

const Pack *kept_packs_add(const char *name, Bytes bytes, Error *error)
{
    Pack read;
    if (!pack_read(&read, NULL, name, bytes, error))
        return NULL;
    const Pack *pack = packs_add(read, error);
    if (pack != NULL)
        kept_pack_save(pack, bytes);
    return pack;
}

static bool load(const Fact *file, Error *error)
{
    Pack pack;
    if (!pack_read(&pack, NULL, file->id, bytes_of(file->file.text), error))
        return false;
    if (packs_find(pack.game, pack.id) == NULL)
        return packs_add(pack, error) != NULL;
    pack_free(&pack);
    return true;
}

bool kept_packs_load(Error *error)
{
    FactRange files = fact_set_files(saves_facts(), PACK_FILE_PREFIX);
    bool all_loaded = true;
    for (int i = 0; i < files.count; i++) {
        Error failure;
        if (!load(files.items[i], &failure)) {
            *error = failure;
            all_loaded = false;
        }
    }
    return all_loaded;
}

void kept_pack_remove(const Pack *pack)
{
    saves_put_file(kept_pack_id(pack).text, "", "");
    packs_drop(pack);
}
