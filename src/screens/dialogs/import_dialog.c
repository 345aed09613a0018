#include "screens/dialogs/import_dialog.h"

#include "arcade/save/import.h"
#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "screens/dialogs/player_rows.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/run_saving.h"
#include "session/saves.h"

enum { DONE = 1, STAY, GO_ON, MERGE, RESTORE, SETTINGS };

/* A browser takes a while to store more facts than this, so the dialog says how far it has got. */
enum { MANY_UNSAVED = 1000 };

static Import import;

/* The file's player, if they are somebody other than the present one. */
static const Fact *other_player(void)
{
    const Fact *other = import.main_player != NULL ? player_find(saves_facts(), import.main_player->id) : NULL;
    return other != NULL && !str_equal(other->id, current_player_id()) ? other : NULL;
}

/* Home shows whose stars these now are. A run that was paused underneath waits for its own player. */
static void go_home(void)
{
    run_saving_set_aside();
    screen_fade_to(SCREEN_HOME);
}

static void go_on_as(const Fact *player)
{
    go_home();
    current_player_switch(player->id);
    notice_toast(tr_fill("players.welcome_back", current_player_name(), "").text);
}

static void restore_players(void)
{
    screen_sound("press");
    import_restore_players(&import, saves_facts());
    if (import.main_player == NULL)
        import.main_player = import.deleted_players.items[0];
    fact_list_free(&import.deleted_players);
    notice_toast(tr("import.restored"));
    focus_set(other_player() != NULL ? GO_ON : DONE);
}

static void take_settings(void)
{
    screen_sound("press");
    import_take_settings(&import, saves_facts(), now_unix_ms());
    import.setting_count = 0;
    focus_set(other_player() != NULL ? STAY : DONE);
}

static void press(int widget)
{
    const Fact *other = other_player();
    if (widget == GO_ON && other != NULL)
        go_on_as(other);
    else if (widget == MERGE && other != NULL)
        player_merge_ask(current_player_id(), other->id, go_home);
    else if (widget == RESTORE)
        restore_players();
    else if (widget == SETTINGS)
        take_settings();
    else
        dialog_close();
}

/* The first few, and an ellipsis for any more. */
static Label names_of(const FactList *players)
{
    enum { NAMES_MAX = 3 };
    Label names = {""};
    for (int i = 0; i < int_min(players->count, NAMES_MAX); i++)
        str_append(names.text, sizeof names.text / 2, "%s%s", i > 0 ? ", " : "",
                   player_name(saves_facts(), players->items[i]->id).text);
    if (players->count > NAMES_MAX)
        str_append(names.text, sizeof names.text, "…");
    return names;
}

static Label additions(void)
{
    const struct {
        const char *name;
        int count;
    } parts[] = {
        {.name = "import.players", .count = import.new_players.count},
        {.name = "players.runs", .count = import.runs},
        {.name = "records.words", .count = import.words},
        {.name = "import.packs", .count = import.packs},
    };
    Label list = {""};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].count > 0)
            str_append(list.text, sizeof list.text, "%s%s", list.text[0] != '\0' ? ", " : "",
                       tr_count(parts[i].name, parts[i].count).text);
    }
    return list.text[0] != '\0' ? tr_fill("import.added", list.text, "") : label_of(tr("import.no_progress"));
}

static void draw_choice_of_player(Rect *rest, const Fact *other)
{
    dialog_caption(rest, tr("import.theirs"));
    player_row_draw(rest, GO_ON, other->id);
    dialog_caption(rest, tr("import.own"));
    player_row_draw(rest, STAY, current_player_id());
    dialog_button(rest, MERGE, tr("import.merge"), SPRITE_NONE, 0);
}

static void draw_body(Rect *rest)
{
    dialog_text(rest, additions().text, COLOUR_TEXT);
    if (saves_facts()->unsaved.count > MANY_UNSAVED)
        dialog_text(rest, tr_count("import.saving", saves_facts()->unsaved.count).text, COLOUR_STAR);
    if (import.packs_passed_over > 0)
        dialog_text(rest, tr_count("import.packs_passed_over", import.packs_passed_over).text, COLOUR_MUTED);
    if (import.deleted_players.count > 0) {
        dialog_text(rest, tr_fill("import.was_deleted", names_of(&import.deleted_players).text, "").text,
                    COLOUR_TEXT);
        dialog_button(rest, RESTORE, tr("import.restore"), SPRITE_NONE, 0);
    }
    if (other_player() != NULL)
        draw_choice_of_player(rest, other_player());
    if (import.setting_count > 0)
        dialog_button(rest, SETTINGS, tr("import.settings"), SPRITE_ICON_SETTINGS, 0);
    if (other_player() == NULL)
        dialog_button(rest, DONE, tr("menu.ok"), SPRITE_NONE, COLOUR_STAR);
}

static void draw(void)
{
    dialog_draw(tr("files.import"), 460, draw_body);
}

const Screen import_dialog = {
    .name = "import",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = additions,
};

static bool has_news(void)
{
    return import.added > 0 || import.packs > 0 || import.packs_passed_over > 0 ||
           import.deleted_players.count > 0 || import.setting_count > 0;
}

bool import_dialog_open(const char *name, Bytes bytes, Error *error)
{
    /* This window may be playing as another than the device's last choice, which the import would keep. */
    const Fact *present = player_find(saves_facts(), current_player_id());
    Import read;
    if (!import_read(&read, saves_facts(), name, bytes, error))
        return false;
    import_free(&import);
    import = read;
    if (present != NULL && player_find(saves_facts(), present->id) != players_chosen(saves_facts()))
        current_player_switch(present->id);
    if (screen_current_id() == DIALOG_IMPORT)
        screen_close_dialog();
    if (has_news())
        dialog_open(DIALOG_IMPORT, other_player() != NULL ? STAY : DONE);
    else
        notice_toast(tr("files.nothing_new"));
    return true;
}

void import_dialog_free(void)
{
    import_free(&import);
}
