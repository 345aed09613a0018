#include "session/host_request.h"
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "ui/strings.h"

static Errand errand;
static bool waiting;

void errand_send(ErrandType type, const char *name, const char *text)
{
    errand.type = type;
    errand.name = label("%s", name);
    buffer_clear(&errand.text);
    buffer_add_text(&errand.text, text);
    waiting = true;
}

const Errand *errand_take(void)
{
    bool was_waiting = waiting;
    waiting = false;
    return was_waiting ? &errand : NULL;
}

void errand_free(void)
{
    buffer_free(&errand.text);
    waiting = false;
}

void app_tell(Told told, const char *detail)
{
    static const char *const names[] = {"told.copied",  "told.code_copied", "told.link_copied",
                                        "told.saved",   "told.failed",      "told.offline_ready",
                                        "told.updated", "told.load_failed"};
    if (told == TOLD_FAILED)
        notice_explain(tr(names[told]), detail);
    else
        notice_toast(tr_fill(names[told], detail, "").text);
    app_mark_changed();
}
