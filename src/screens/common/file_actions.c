#include "screens/common/file_actions.h"

#include "arcade/save/export.h"
#include "base/date.h"
#include "screens/common/notice.h"
#include "screens/common/screen_sounds.h"
#include "session/host_request.h"
#include "session/now.h"
#include "session/saves.h"
#include "ui/strings.h"

void files_pick(void)
{
    screen_sound("press");
    host_request_send(REQUEST_PICK_FILE, "", "");
}

void files_export(void)
{
    Buffer text = {0};
    screen_sound("press");
    Error error;
    if (export_write(saves_facts(), NULL, &text, &error)) {
        host_request_send_file(label("progress-%s.pentacade", date_text(now_today()).text).text, text);
    } else {
        notice_explain(tr("report.failed"), error.message);
        buffer_free(&text);
    }
}
