#include "app/follow_packs.h"

#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "session/kept_packs.h"
#include "session/selection.h"

void follow_kept_packs(void)
{
    /* Elsewhere a level of the pack may be on show or in play, so a change waits until the player has left it. */
    bool may_replace =
        screen_base_id() == SCREEN_HOME || screen_base_id() == SCREEN_MAP || screen_base_id() == SCREEN_CREATE;
    uintptr_t levels_before = (uintptr_t)selection_pack()->levels;
    Error error;
    if (!kept_packs_load(may_replace, &error))
        notice_explain(tr("packs.skipped"), error.message);
    if (screen_base_id() == SCREEN_MAP && (uintptr_t)selection_pack()->levels != levels_before)
        screen_show(SCREEN_MAP);
}
