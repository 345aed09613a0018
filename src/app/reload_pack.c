/* Packs from files that the host watches, whose edits take effect at once. */
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/words/puzzle.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/run_saving.h"
#include "session/session.h"

/* A level that is being played starts again as it now is. */
static void follow_edit(const char *level_id)
{
    const Screen *base = screen_base();
    const Pack *pack = &session.cabinet->pack;
    const Level *level = pack_level(pack, level_id, &(Error){""});
    bool in_run = (base == &play_screen || base == &pause_screen || base == &results_screen) &&
                  play.origin.kind == ORIGIN_LEVEL;
    if (in_run)
        outing_abandon();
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
    bool valid = pack_read(&read, NULL, name, bytes, error), is_edit = identity->text[0] != '\0';
    if (valid && !str_equal(shelf_identity(&read).text, identity->text) &&
        session_find_pack(read.game, read.id) != NULL) {
        fail(error, "%s: another pack already has the id \"%s\"", name, read.id);
        pack_free(&read);
        valid = false;
    }
    const Pack *pack = valid ? session_add_pack(read, error) : NULL;
    app_mark_changed();
    if (pack == NULL) {
        play_pause();
        notice_explain(tr("packs.skipped"), error->message);
        return false;
    }
    *identity = shelf_identity(pack);
    if (is_edit) {
        if (shelf_is_kept(pack))
            shelf_keep(pack, bytes);
        notice_close();
        notice_toast(tr_fill("packs.reloaded", pack->name, "").text);
        if (session.cabinet->pack.levels == pack->levels)
            follow_edit(level_id.text);
    }
    return true;
}

Label app_pack_on_show(void)
{
    return session.cabinet->pack.built_in ? label("%s", "") : shelf_identity(&session.cabinet->pack);
}
