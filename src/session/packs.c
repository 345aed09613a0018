#include "session/packs.h"

#include "base/encoding.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "session/run_saving.h"
#include "session/session.h"

#define FILE_PREFIX "pack-"

Label shelf_identity(const Pack *pack)
{
    return label(FILE_PREFIX "%s-%s", pack->game, pack->id);
}

bool shelf_is_kept(const Pack *pack)
{
    const Fact *file = fact_set_find(&session.facts, FACT_FILE, shelf_identity(pack).text);
    return file != NULL && !fact_is_removal(file);
}

void shelf_keep(const Pack *pack, Bytes bytes)
{
    Buffer text = {0};
    encoding_read(pack->id, bytes, &text, &(Error){""});
    session_save_file(shelf_identity(pack).text, "", text.data);
    buffer_free(&text);
}

bool shelf_add(const char *name, Bytes bytes, Error *error)
{
    Pack read;
    const Pack *pack = pack_read(&read, NULL, name, bytes, error) ? session_add_pack(read, error) : NULL;
    if (pack == NULL)
        return false;
    shelf_keep(pack, bytes);
    outing_set_aside();
    session_choose_pack(pack);
    screen_fade_to(&map_screen);
    notice_toast(tr_fill("packs.added", pack->name, "").text);
    return true;
}

void shelf_load_kept(void)
{
    for (int i = 0; i < session.facts.count; i++) {
        const Fact *file = &session.facts.items[i];
        if (file->kind != FACT_FILE || !str_starts_with(file->id, FILE_PREFIX) || fact_is_removal(file))
            continue;
        Pack pack;
        Error error;
        bool read = pack_read(&pack, NULL, file->id, bytes_of(file->file.text), &error);
        if (read && session_find_pack(pack.game, pack.id) != NULL)
            pack_free(&pack);
        else if (!read || session_add_pack(pack, &error) == NULL)
            notice_explain(tr("packs.skipped"), error.message);
    }
}

void shelf_remove(const Pack *pack)
{
    session_save_file(shelf_identity(pack).text, "", "");
    session_drop_pack(pack->game, pack->id);
}
