/* The players dialog: switch, create, rename, merge and delete, choose an avatar, and take progress to another
 * device. */
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/file_actions.h"
#include "screens/common/name_prompt.h"
#include "screens/common/notice.h"
#include "screens/dialogs/player_rows.h"
#include "session/current_player.h"
#include "session/saves.h"

enum { CREATE = 1, RENAME, DELETE, MERGE, EXPORT, IMPORT, CURRENT, AVATAR };

/* With more players than this, the list of the others comes last, so that it doesn't bury the buttons. */
enum { SHORT_LIST = 6 };

/* A name that is taken goes on with that player's progress. */
static Label create(const char *text)
{
    char name[PLAYER_NAME_MAX];
    Label objection = name_prompt_read(name, text);
    if (objection.text[0] != '\0')
        return objection;
    if (player_named(saves_facts(), name) != NULL)
        notice_toast(tr_fill("players.welcome_back", name, "").text);
    current_player_keep();
    current_player_play_as(name);
    return objection;
}

/* Another window may delete them first, and this one then moves on to someone else. */
static char doomed[PLAYER_ID_MAX];

static void delete_player(void)
{
    if (str_equal(doomed, current_player_id()))
        current_player_delete();
}

static void press(int widget)
{
    if (widget == CREATE) {
        text_prompt_open(name_prompt("players.create", "players.note", create), "");
    } else if (widget == RENAME) {
        text_prompt_open(name_prompt("players.rename", "players.note", name_prompt_rename_player),
                         current_player_name());
    } else if (widget == DELETE) {
        str_copy(doomed, sizeof doomed, current_player_id());
        confirm_open("players.delete", tr_fill("players.sure", current_player_name(), ""), delete_player);
    } else if (widget == AVATAR) {
        dialog_open(DIALOG_AVATARS, WIDGET_CLOSE);
    } else if (widget == MERGE) {
        dialog_open(DIALOG_MERGE, WIDGET_CLOSE);
    } else if (widget == EXPORT) {
        files_export();
    } else if (widget == IMPORT) {
        files_pick();
    } else {
        if (player_of_row(widget) != NULL)
            current_player_switch(player_of_row(widget));
        dialog_close();
    }
}

static int player_count(void)
{
    return fact_set_players(saves_facts())->count;
}

/* A first start's player is in no list, as they aren't saved yet. */
static bool has_short_list(void)
{
    return player_count() > 0 && player_count() <= SHORT_LIST;
}

static void draw_buttons(Rect *rest)
{
    Rect row = dialog_row(rest);
    BUTTON(CREATE, player_count() > 1 ? rect_column(row, 0, 2, 8) : row, tr("players.create"));
    if (player_count() > 1)
        BUTTON(MERGE, rect_column(row, 1, 2, 8), tr("players.merge"));
    row = dialog_row(rest);
    BUTTON(RENAME, rect_column(row, 0, 3, 8), tr("players.rename"));
    BUTTON(AVATAR, rect_column(row, 1, 3, 8), tr("avatar.title"));
    BUTTON(DELETE, rect_column(row, 2, 3, 8), tr("players.delete"));
    dialog_caption(rest, tr("files.title"));
    dialog_text(rest, tr("files.note"), COLOUR_MUTED);
    row = dialog_row(rest);
    BUTTON(EXPORT, rect_column(row, 0, 2, 8), tr("files.export"), SPRITE_ICON_SAVE);
    BUTTON(IMPORT, rect_column(row, 1, 2, 8), tr("files.import"), SPRITE_ICON_OPEN);
}

static void draw_body(Rect *rest)
{
    if (has_short_list())
        player_rows_draw(rest, true);
    else
        player_row_draw(rest, CURRENT, current_player_id());
    draw_buttons(rest);
    if (player_count() > SHORT_LIST) {
        dialog_caption(rest, tr("players.others"));
        player_rows_draw(rest, false);
    }
}

static void enter(void)
{
    focus_set(has_short_list() ? WIDGET_FIRST_PLAYER : CURRENT);
}

static void draw(void)
{
    dialog_draw(tr("players.title"), 460, draw_body);
}

const Screen players_dialog = {
    .name = "players",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
