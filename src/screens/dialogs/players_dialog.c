/* The players dialog: switch, create, rename and delete, and take progress to another device. */
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/file_actions.h"
#include "screens/common/notice.h"
#include "screens/common/text_prompt.h"
#include "session/current_player.h"
#include "session/saves.h"

enum { CREATE = 1, RENAME, DELETE, EXPORT, IMPORT, FIRST_PLAYER = 100 };

static Label read_name(char name[PLAYER_NAME_MAX], const char *text)
{
    NameFault fault = player_read_name(name, text);
    return fault == NAME_FINE
               ? label("%s", "")
               : tr_count(fault == NAME_EMPTY ? "players.empty" : "players.long", PLAYER_NAME_LETTERS);
}

/* A name that is taken goes on with that player's progress. */
static Label create(const char *text)
{
    char name[PLAYER_NAME_MAX];
    Label objection = read_name(name, text);
    if (objection.text[0] != '\0')
        return objection;
    if (player_named(saves_facts(), name) != NULL)
        notice_toast(tr_fill("players.welcome_back", name, "").text);
    current_player_keep();
    current_player_play_as(name);
    return objection;
}

static Label rename_player(const char *text)
{
    char name[PLAYER_NAME_MAX];
    Label objection = read_name(name, text);
    const Fact *namesake = player_named(saves_facts(), name);
    if (objection.text[0] == '\0' && namesake != NULL && !str_equal(namesake->id, current_player_id()))
        return tr_fill("players.taken", name, "");
    if (objection.text[0] == '\0')
        current_player_rename(name);
    return objection;
}

/* Another window may delete them first, and this one then moves on to someone else. */
static char doomed[PLAYER_ID_MAX];

static void delete_player(void)
{
    if (str_equal(doomed, current_player_id()))
        current_player_delete();
}

static TextPrompt name_prompt(const char *title, Label (*accept)(const char *text))
{
    return (TextPrompt){.title = title,
                        .note = "players.note",
                        .action = "menu.ok",
                        .accept = accept,
                        .letters = strings_language()->letters,
                        .capital = true};
}

static void press(int widget)
{
    const Fact **players = fact_set_players(saves_facts())->items;

    if (widget == CREATE) {
        text_prompt_open(name_prompt("players.create", create), "");
    } else if (widget == RENAME) {
        text_prompt_open(name_prompt("players.rename", rename_player), current_player_name());
    } else if (widget == DELETE) {
        str_copy(doomed, sizeof doomed, current_player_id());
        confirm_open("players.delete", tr_fill("players.sure", current_player_name(), ""), delete_player);
    } else if (widget == EXPORT) {
        files_export();
    } else if (widget == IMPORT) {
        files_pick();
    } else {
        if (widget - FIRST_PLAYER < fact_set_players(saves_facts())->count)
            current_player_switch(players[widget - FIRST_PLAYER]->id);
        dialog_close();
    }
}

static void draw_player(Rect *rest, int index, const char *name, bool playing)
{
    Rect row = dialog_list_row(rest, FIRST_PLAYER + index, playing ? tr_fill("menu.chosen", name, "").text : name,
                               playing);
    sprite_fit(SPRITE_AVATAR, cut_left(&row, 34, 10), WHITE);
    if (playing)
        sprite_fit(SPRITE_ICON_CHECK, cut_right(&row, 22, 6), COLOUR_GOOD);
    DRAW_TEXT(name, row, TEXT_BUTTON, COLOUR_TEXT, .bold = true, .may_cut = true);
}

static void draw_body(Rect *rest)
{
    const Fact **players = fact_set_players(saves_facts())->items;
    int count = fact_set_players(saves_facts())->count;
    for (int i = 0; i < count; i++)
        draw_player(rest, i, player_name(saves_facts(), players[i]->id).text,
                    str_equal(players[i]->id, current_player_id()));
    if (count == 0)
        draw_player(rest, 0, current_player_name(), true);
    dialog_button(rest, CREATE, tr("players.create"), SPRITE_NONE, 0);
    Rect row = dialog_row(rest);
    BUTTON(RENAME, cut_left(&row, row.w * 0.56F, 8), tr("players.rename"));
    BUTTON(DELETE, row, tr("players.delete"));
    dialog_caption(rest, tr("files.title"));
    dialog_text(rest, tr("files.note"), COLOUR_MUTED);
    row = dialog_row(rest);
    BUTTON(EXPORT, rect_column(row, 0, 2, 8), tr("files.export"), SPRITE_ICON_SAVE);
    BUTTON(IMPORT, rect_column(row, 1, 2, 8), tr("files.import"), SPRITE_ICON_OPEN);
}

static void enter(void)
{
    focus_set(FIRST_PLAYER);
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
