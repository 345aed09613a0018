#include "screens/shelf.h"

#include <string.h>

#include "base/encoding.h"
#include "screens/app_internal.h"
#include "screens/notice.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "screens/session.h"
#include "screens/words/puzzle.h"

#define FILE_PREFIX "pack-"

static Label file_id(const Pack *pack)
{
    return label(FILE_PREFIX "%s-%s", pack->game, pack->id);
}

bool shelf_is_kept(const Pack *pack)
{
    const Fact *file = ledger_find(&session.ledger, FACT_FILE, file_id(pack).text);
    return file != NULL && !fact_is_removal(file);
}

static void keep(const Pack *pack, Bytes bytes)
{
    Buffer text = {0};
    encoding_read(pack->id, bytes, &text, &(Error){""});
    session_save_file(file_id(pack).text, "", text.data);
    buffer_free(&text);
}

bool shelf_add(const char *name, Bytes bytes, Error *error)
{
    Pack read;
    const Pack *pack = pack_read(&read, NULL, name, bytes, error) ? session_add_pack(read, error) : NULL;
    if (pack == NULL)
        return false;
    keep(pack, bytes);
    session_choose_pack(pack);
    screen_fade_to(&map_screen);
    notice_toast(tr_fill("packs.added", pack->name, "").text);
    return true;
}

void shelf_load_kept(void)
{
    for (int i = 0; i < session.ledger.count; i++) {
        const Fact *file = &session.ledger.facts[i];
        if (file->kind != FACT_FILE || !str_starts_with(file->id, FILE_PREFIX) || fact_is_removal(file))
            continue;
        Pack pack;
        Error error;
        bool read = pack_read(&pack, NULL, file->id,
                              (Bytes){(const unsigned char *)file->file.text, strlen(file->file.text)}, &error);
        if (read && session_find_pack(pack.game, pack.id) != NULL)
            pack_free(&pack);
        else if (!read || session_add_pack(pack, &error) == NULL)
            notice_explain(tr("packs.skipped"), error.message);
    }
}

void shelf_remove(const Pack *pack)
{
    session_save_file(file_id(pack).text, "", "");
    session_drop_pack(pack->game, pack->id);
}

/* A level that is being played starts again as it now is. */
static void follow_edit(const char *level_id)
{
    const Screen *base = screen_base();
    const Pack *pack = &session.cabinet->pack;
    const Level *level = pack_level(pack, level_id, &(Error){""});
    bool in_run = (base == &play_screen || base == &pause_screen || base == &results_screen) &&
                  play.venue.kind == VENUE_LEVEL;
    if (level != NULL)
        session.level = (int)(level - pack->levels);
    if (level != NULL && (in_run || (base == &words_screen && puzzle.on_map)))
        play_start();
    else if (base == &briefing_screen && level != NULL)
        screen_show(&briefing_screen);
    else if (in_run || base == &briefing_screen || base == &map_screen || (base == &words_screen && puzzle.on_map))
        screen_show(&map_screen);
}

bool app_load_pack(const char *name, Bytes bytes, Label *identity, Error *error)
{
    Pack read;
    Label level_id = label("%s", session.level < session.cabinet->pack.level_count ? session_level()->id : "");
    bool sound = pack_read(&read, NULL, name, bytes, error), is_edit = identity->text[0] != '\0';
    if (sound && !str_equal(file_id(&read).text, identity->text) && session_find_pack(read.game, read.id) != NULL) {
        fail(error, "%s: another pack already has the id \"%s\"", name, read.id);
        pack_free(&read);
        sound = false;
    }
    const Pack *pack = sound ? session_add_pack(read, error) : NULL;
    app_mark_changed();
    if (pack == NULL) {
        play_pause();
        notice_explain(tr("packs.skipped"), error->message);
        return false;
    }
    *identity = file_id(pack);
    if (is_edit) {
        if (shelf_is_kept(pack))
            keep(pack, bytes);
        notice_close();
        notice_toast(tr_fill("packs.reloaded", pack->name, "").text);
        if (session.cabinet->pack.levels == pack->levels)
            follow_edit(level_id.text);
    }
    return true;
}

Label app_pack_on_show(void)
{
    return session.cabinet->pack.built_in ? label("%s", "") : file_id(&session.cabinet->pack);
}
