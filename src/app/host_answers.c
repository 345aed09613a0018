/* What a host reports after it has done something that a screen asked for. */
#include "app/app.h"
#include "app/redraw.h"
#include "screens/common/notice.h"
#include "screens/dialogs/file_dialog.h"
#include "ui/strings.h"

void app_offer_files(FileOffer files)
{
    file_dialog_open(files);
    app_mark_changed();
}

void app_report(HostReport report, const char *detail)
{
    static const char *const names[] = {
        [REPORT_COPIED] = "report.copied",           [REPORT_CODE_COPIED] = "report.code_copied",
        [REPORT_LINK_COPIED] = "report.link_copied", [REPORT_SAVED] = "report.saved",
        [REPORT_FAILED] = "report.failed",           [REPORT_OFFLINE_READY] = "report.offline_ready",
        [REPORT_UPDATED] = "report.updated",         [REPORT_LOAD_FAILED] = "report.load_failed",
    };
    if (report == REPORT_FAILED)
        notice_explain(tr(names[report]), detail);
    else
        notice_toast(tr_fill(names[report], detail, "").text);
    app_mark_changed();
}
