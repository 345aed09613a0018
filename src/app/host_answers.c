/* What a host reports after it has done something that a screen asked for. */
#include "app/app.h"
#include "app/redraw.h"
#include "screens/common/notice.h"
#include "screens/create/qr_dialog.h"
#include "screens/dialogs/file_dialog.h"
#include "session/settings.h"
#include "ui/strings.h"

void app_offer_files(FileOffer files)
{
    file_dialog_open(files);
    app_mark_changed();
}

void app_supply_qr(const char *modules)
{
    qr_dialog_take_modules(modules);
    app_mark_changed();
}

void app_report(HostReport report, const char *detail)
{
    static const char *const names[] = {
        [REPORT_COPIED] = "report.copied",
        [REPORT_CODE_COPIED] = "report.code_copied",
        [REPORT_LINK_COPIED] = "report.link_copied",
        [REPORT_SAVED] = "report.saved",
        [REPORT_FAILED] = "report.failed",
        [REPORT_OFFLINE_READY] = "report.offline_ready",
        [REPORT_UPDATED] = "report.updated",
        [REPORT_LOAD_FAILED] = "report.load_failed",
        [REPORT_SOUND_WITHHELD] = "report.sound_withheld",
        [REPORT_ON_HOME_SCREEN] = "report.on_home_screen",
    };
    if (report == REPORT_SOUND_WITHHELD && settings()->muted)
        return;
    if (report == REPORT_FAILED)
        notice_explain(tr(names[report]), detail);
    else if (report == REPORT_ON_HOME_SCREEN || report == REPORT_SOUND_WITHHELD)
        notice_show(tr(names[report]));
    else
        notice_toast(tr_fill(names[report], detail, "").text);
    app_mark_changed();
}
