/* The replays dialog: the latest runs, and ways to open someone else's. */
#include "arcade/save/records.h"
#include "screens/common/dialog.h"
#include "screens/common/file_actions.h"
#include "screens/common/score_charts.h"
#include "screens/replay/replay_dialog.h"
#include "session/host_request.h"
#include "session/now.h"
#include "session/saves.h"

enum { OPEN = 1, PASTE, FIRST_ROW = 100 };

static void press(int widget)
{
    const Fact *latest[RECENT_RUNS];
    if (widget == OPEN)
        files_pick();
    else if (widget == PASTE)
        host_request_send(REQUEST_PASTE, tr("request.paste"), "");
    else if (widget - FIRST_ROW < records_recent(saves_facts(), NULL, now_unix_ms(), latest, RECENT_RUNS) &&
             replay_dialog_load(latest[widget - FIRST_ROW]))
        replay_dialog_open();
}

static void draw_body(Rect *rest)
{
    Rect row = dialog_row(rest);
    BUTTON(OPEN, rect_column(row, 0, 2, 8), tr("files.open"), SPRITE_ICON_OPEN);
    BUTTON(PASTE, rect_column(row, 1, 2, 8), tr("recent.paste"));
    const Fact *latest[RECENT_RUNS];
    int count = records_recent(saves_facts(), NULL, now_unix_ms(), latest, RECENT_RUNS);
    for (int i = 0; i < count; i++)
        score_row_draw(rest, FIRST_ROW + i, 0, latest[i]);
    if (count == 0)
        dialog_text(rest, tr("recent.none"), COLOUR_MUTED);
}

static void enter(void)
{
    focus_set(OPEN);
}

static void draw(void)
{
    dialog_draw(tr("recent.title"), 560, draw_body);
}

const Screen recent_dialog = {
    .name = "replays",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
