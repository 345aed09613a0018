/* A list of files to choose from, for a host that has no file dialog of its own. */
#include <string.h>

#include "app/app_internal.h"
#include "screens/common/dialog.h"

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

static const Screen picker_screen = {"files", NULL, dialog_event, press, dialog_update, draw};

void app_offer_files(FileOffer files)
{
    offer = files;
    dialog_open(&picker_screen, offer.count > 0 ? FIRST_FILE : WIDGET_CLOSE);
    app_mark_changed();
}
