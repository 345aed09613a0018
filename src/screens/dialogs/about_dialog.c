/* The about dialog: version, licence, credits, and the source if the build was told where that is. */
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "session/host_request.h"

enum { SOURCE = 1 };

static void press(int widget)
{
    (void)widget;
    host_request_send(REQUEST_OPEN_LINK, "", PENTACADE_SOURCE_URL);
}

static void draw_body(Rect *rest)
{
    Rect heading = cut_top(rest, 64, 10);
    sprite_fit(SPRITE_LOGO_EMBLEM, cut_left(&heading, 64, 12), WHITE);
    DRAW_TEXT(label("%s %s", tr("app.name"), PENTACADE_VERSION).text, heading, 26, COLOUR_TEXT, .bold = true);
    dialog_text(rest, tr("about.promise"), COLOUR_TEXT);
    dialog_text(rest, tr("about.licence"), COLOUR_TEXT);
    if (sizeof PENTACADE_SOURCE_URL > 1)
        dialog_button(rest, SOURCE, tr("about.source"), SPRITE_ICON_SHARE, 0);
    dialog_caption(rest, tr("credits.title"));
    for (int i = 0; i < registry_count; i++) {
        if (registry[i].mode->credits != NULL)
            dialog_text(rest, tr(registry[i].mode->credits), COLOUR_MUTED);
    }
    dialog_text(rest, tr("credits.parts"), COLOUR_MUTED);
}

static void draw(void)
{
    dialog_draw(tr("about.title"), 560, draw_body);
}

const Screen about_dialog = {
    .name = "about",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
