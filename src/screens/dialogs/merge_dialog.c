/* The merge dialog: which other player is the same person as the present one. */
#include "screens/common/dialog.h"
#include "screens/dialogs/player_rows.h"
#include "session/current_player.h"

static void press(int widget)
{
    const char *other = player_of_row(widget);
    if (other != NULL)
        player_merge_ask(other, current_player_id(), dialog_close);
}

static Label question(void)
{
    return tr_fill("players.merge_whom", current_player_name(), "");
}

static void draw_body(Rect *rest)
{
    dialog_text(rest, question().text, COLOUR_TEXT);
    player_rows_draw(rest, false);
}

static void draw(void)
{
    dialog_draw(tr("players.merge"), 460, draw_body);
}

const Screen merge_dialog = {
    .name = "merge",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = question,
};
