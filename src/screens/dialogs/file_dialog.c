#include "screens/dialogs/file_dialog.h"

#include <string.h>

#include "screens/common/dialog.h"
#include "session/host_request.h"

enum { FIRST_FILE = 1 };

static FileOffer offer;

static void press(int widget)
{
    dialog_close();
    host_request_send(REQUEST_READ_FILE, "", offer.paths[widget - FIRST_FILE]);
}

static void draw_body(Rect *rest)
{
    for (int i = 0; i < offer.count; i++) {
        const char *slash = strrchr(offer.paths[i], '/'), *name = slash != NULL ? slash + 1 : offer.paths[i];
        DRAW_TEXT(name, dialog_list_row(rest, FIRST_FILE + i, name, false), TEXT_BODY, COLOUR_TEXT,
                  .may_cut = true);
    }
    dialog_text(rest, tr_fill(offer.count > 0 ? "files.where" : "files.none", offer.folder, "").text, COLOUR_MUTED);
}

static void draw(void)
{
    dialog_draw(tr("files.open"), 560, draw_body);
}

const Screen file_dialog = {
    .name = "files",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};

void file_dialog_open(FileOffer files)
{
    offer = files;
    dialog_open(DIALOG_FILES, offer.count > 0 ? FIRST_FILE : WIDGET_CLOSE);
}
