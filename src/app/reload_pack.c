/* Packs from files that the host watches, whose edits take effect at once. */
#include "app/app.h"
#include "app/redraw.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/play/play_flow.h"
#include "session/deleted_stages.h"
#include "session/kept_packs.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/selection.h"

static void follow_edit(const char *level_id)
{
    const Level *level = pack_find_level(selection_pack(), level_id);
    if (level != NULL)
        selection_set_level((int)(level - selection_pack()->levels));
    if (screen_base()->pack_edited != NULL)
        screen_base()->pack_edited(level != NULL);
}

bool app_load_pack(const char *name, Bytes bytes, Label *identity, Error *error)
{
    Pack read;
    Label level_id = label_of(selection_level()->id);
    bool valid = pack_read(&read, NULL, name, bytes, error), is_edit = identity->text[0] != '\0';
    if (valid && !str_equal(kept_pack_id(&read).text, identity->text) && packs_find(read.game, read.id) != NULL) {
        fail(error, "%s: another pack already has the id \"%s\"", name, read.id);
        pack_free(&read);
        valid = false;
    }
    const Pack *old = valid && is_edit ? packs_find(read.game, read.id) : NULL;
    if (old != NULL && own_pack_was_edited(old)) /* the editor's work can then be restored */
        deleted_stages_keep(old, -1);
    const Pack *pack = valid ? packs_add(read, error) : NULL;
    app_mark_changed();
    if (pack == NULL) {
        play_pause();
        notice_explain(tr("packs.skipped"), error->message);
        return false;
    }
    *identity = kept_pack_id(pack);
    if (is_edit) {
        if (kept_pack_exists(pack))
            kept_pack_save(pack, bytes);
        notice_close();
        notice_toast(tr_fill("packs.reloaded", pack->name, "").text);
        if (selection_pack() == pack)
            follow_edit(level_id.text);
    }
    return true;
}

Label app_pack_on_show(void)
{
    return selection_pack()->built_in ? label_of("") : kept_pack_id(selection_pack());
}
