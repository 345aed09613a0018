#include "session/kept_packs.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "session/packs.h"
#include "session/saves.h"

/* A pack's file as it was last seen. */
typedef struct {
    const Fact *file;
    int64_t time;
    bool loaded; /* the pack of its id came from it, and not from the packs folder or a flag */
} SeenFile;

static struct {
    SeenFile *items;
    int count, capacity;
    int revision; /* of the files, when all of them were last followed */
} seen;

static SeenFile *seen_file(const Fact *file)
{
    for (int i = 0; i < seen.count; i++) {
        if (seen.items[i].file == file)
            return &seen.items[i];
    }
    seen.items = memory_reserve(seen.items, &seen.capacity, seen.count + 1, sizeof *seen.items);
    seen.items[seen.count] = (SeenFile){.file = file, .time = INT64_MIN};
    return &seen.items[seen.count++];
}

static void put_file(const Pack *pack, const char *text)
{
    saves_put_file(kept_pack_id(pack).text, "", text);
    const Fact *file = fact_set_find(saves_facts(), FACT_FILE, kept_pack_id(pack).text);
    *seen_file(file) = (SeenFile){.file = file, .time = file->time, .loaded = !fact_is_removal(file)};
}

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
    put_file(pack, text.data);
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

static void unload(SeenFile *entry)
{
    for (int i = 0; entry->loaded && i < packs_count(); i++) {
        if (str_equal(kept_pack_id(packs_at(i)).text, entry->file->id)) {
            packs_drop(packs_at(i));
            break;
        }
    }
    entry->loaded = false;
}

static bool load(SeenFile *entry, Error *error)
{
    const Fact *file = entry->file;
    entry->time = file->time;
    if (fact_is_removal(file)) {
        unload(entry);
        return true;
    }
    Pack pack;
    if (!pack_read(&pack, NULL, file->id, bytes_of(file->file.text), error))
        return false;
    if (!entry->loaded && packs_find(pack.game, pack.id) != NULL) {
        pack_free(&pack);
        return true;
    }
    entry->loaded = packs_add(pack, error) != NULL;
    return entry->loaded;
}

bool kept_packs_load(bool may_replace, Error *error)
{
    if (seen.revision == saves_file_revision())
        return true;
    FactRange files = fact_set_files(saves_facts(), PACK_FILE_PREFIX);
    for (int i = 0; i < files.count; i++)
        seen_file(files.items[i]);
    bool all_loaded = true, all_followed = true;
    for (SeenFile *entry = seen.items; entry != NULL && entry < seen.items + seen.count; entry++) {
        Error failure;
        if (entry->time == entry->file->time && !(entry->loaded && fact_is_removal(entry->file)))
            continue;
        if (entry->loaded && !may_replace) {
            all_followed = false;
        } else if (!load(entry, &failure)) {
            *error = failure;
            all_loaded = false;
        }
    }
    if (all_followed)
        seen.revision = saves_file_revision();
    return all_loaded;
}

void kept_pack_remove(const Pack *pack)
{
    put_file(pack, "");
    packs_drop(pack);
}

void kept_packs_forget(void)
{
    memory_free(seen.items);
    seen.items = NULL;
    seen.count = 0;
    seen.capacity = 0;
}
