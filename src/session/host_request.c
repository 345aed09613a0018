#include "session/host_request.h"
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "ui/strings.h"

static HostRequest request;
static bool waiting;

void host_request_send(HostRequestType type, const char *name, const char *text)
{
    request.type = type;
    request.name = label("%s", name);
    buffer_clear(&request.text);
    buffer_add_text(&request.text, text);
    waiting = true;
}

const HostRequest *host_request_take(void)
{
    bool was_waiting = waiting;
    waiting = false;
    return was_waiting ? &request : NULL;
}

void host_request_free(void)
{
    buffer_free(&request.text);
    waiting = false;
}

void app_report(HostReport report, const char *detail)
{
    static const char *const names[] = {"report.copied",  "report.code_copied", "report.link_copied",
                                        "report.saved",   "report.failed",      "report.offline_ready",
                                        "report.updated", "report.load_failed"};
    if (report == REPORT_FAILED)
        notice_explain(tr(names[report]), detail);
    else
        notice_toast(tr_fill(names[report], detail, "").text);
    app_mark_changed();
}
