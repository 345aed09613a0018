#include "session/deleted_stages.h"

#include <string.h>

#include "arcade/run/pack_writer.h"
#include "arcade/save/fact_list.h"
#include "session/entropy.h"
#include "session/kept_packs.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/saves.h"

#define FILE_PREFIX "deleted-"
#define PLACE_FORMAT "; %4d "
enum { PLACE_LENGTH = 7 };

static int latest_first(const void *first, const void *second)
{
    return -history_oldest_first(first, second);
}

int deleted_stages_list(const Fact *files[DELETED_STAGES_MAX])
{
    FactRange all = fact_set_files(saves_facts(), FILE_PREFIX);
    int count = 0;
    for (int i = 0; i < all.count; i++)
        count = fact_rank_insert(files, count, DELETED_STAGES_MAX, all.items[i], latest_first);
    return count;
}

void deleted_stages_keep(const Pack *pack, int index)
{
    const Fact *files[DELETED_STAGES_MAX];
    while (deleted_stages_list(files) == DELETED_STAGES_MAX)
        saves_put_file(files[DELETED_STAGES_MAX - 1]->id, "", "");

    const char *name = index >= 0 ? pack->levels[index].name : pack->name;
    Buffer text = {0};
    buffer_format(&text, PLACE_FORMAT "%.*s\n", index, (int)strcspn(name, "\r\n"), name);
    if (index >= 0) {
        Pack part = *pack;
        part.levels += index;
        part.level_count = 1;
        pack_write(&part, &text);
    } else {
        buffer_add_text(&text, saves_file(kept_pack_id(pack).text)); /* with its comments */
    }
    saves_put_file(label(FILE_PREFIX "%s", entropy_new_id().text).text, "", text.data);
    buffer_free(&text);
}

Label deleted_stage_name(const Fact *file)
{
    Label line = label("%.*s", (int)strcspn(file->file.text, "\n"), file->file.text);
    return label_of(strlen(line.text) > PLACE_LENGTH ? line.text + PLACE_LENGTH : "");
}

static int place_of(const Fact *file)
{
    Label comment = label("%.*s", PLACE_LENGTH - 1, file->file.text);
    int64_t place = -1;
    return str_to_int(comment.text + strspn(comment.text, "; "), &place) ? (int)place : -1;
}

static bool put_back(Pack *deleted, Bytes text, int place, Error *error)
{
    if (place < 0 && packs_find(deleted->game, deleted->id) == NULL)
        return kept_packs_add(deleted->id, text, error) != NULL;
    if (place < 0 || !pack_has_stages(deleted))
        return own_packs_adopt(deleted, error) != NULL;
    Pack pack = own_pack_named(deleted->game, deleted->id, deleted->name);
    Level *level = deleted->levels;
    if (own_pack_index(&pack, level->id) >= 0)
        str_copy(level->id, sizeof level->id, own_pack_free_id(&pack, "", 1).text);
    return own_pack_splice(&pack, int_min(place, pack.level_count), 0, level, 1, error);
}

bool deleted_stage_restore(const Fact *file, Error *error)
{
    Pack deleted;
    Bytes text = bytes_of(file->file.text + strcspn(file->file.text, "\n"));
    if (text.size > 0)
        text = (Bytes){text.data + 1, text.size - 1};
    if (!pack_read(&deleted, NULL, file->id, text, error))
        return false;
    bool restored = put_back(&deleted, text, place_of(file), error);
    if (restored)
        saves_put_file(file->id, "", "");
    pack_free(&deleted);
    return restored;
}
