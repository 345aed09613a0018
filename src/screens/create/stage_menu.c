#include "screens/create/stage_menu.h"

#include <string.h>

#include "base/unicode.h"
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/name_prompt.h"
#include "screens/create/editing.h"
#include "screens/create/share_dialog.h"
#include "session/deleted_stages.h"
#include "session/entropy.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/selection.h"

enum { SHARE = 1, DELETE, PLAY, ADD, RENAME, DUPLICATE, EARLIER, LATER, NEW_PACK, FIRST_PACK = 100 };

/* By their ids, as every change to a pack moves its levels. */
static struct {
    const char *game;
    Label pack, level; /* no level for the pack itself */
} subject;

void stage_menu_open(const Pack *pack, int index)
{
    subject.game = pack->game;
    subject.pack = label_of(pack->id);
    subject.level = label_of(index >= 0 ? pack->levels[index].id : "");
    dialog_open(DIALOG_STAGE_MENU, SHARE);
}

/* NULL if another window has removed it. */
static const Pack *find_subject(int *index)
{
    const Pack *pack = packs_find(subject.game, subject.pack.text);
    *index = pack != NULL ? own_pack_index(pack, subject.level.text) : -1;
    return *index >= 0 || subject.level.text[0] == '\0' ? pack : NULL;
}

static void splice(const Pack *pack, int at, int removed, const Level *levels, int count)
{
    Error error;
    editing_report(own_pack_splice(pack, at, removed, levels, count, &error), &error);
}

static void delete_subject(void)
{
    int index = 0;
    const Pack *pack = find_subject(&index);
    if (pack == NULL)
        return;
    deleted_stages_keep(pack, index);
    splice(pack, int_max(index, 0), index >= 0 ? 1 : pack->level_count, NULL, 0);
}

/* It is added there before it is taken from here, so a failure loses nothing. */
static void move_to(const Pack *target)
{
    int index = 0;
    const Pack *pack = find_subject(&index);
    Error error;
    if (pack != NULL && editing_report(own_pack_add(target, pack->levels[index], &error), &error))
        splice(pack, index, 1, NULL, 0);
    screen_close_dialog();
}

static Label take_pack_name(const char *text)
{
    int index = 0;
    const Pack *pack = find_subject(&index);
    text += strspn(text, " ");
    if (text[0] == '\0' || unicode_length(text) > LEVEL_NAME_LETTERS)
        return label_of(tr(text[0] == '\0' ? "editor.refused.no_name" : "editor.refused.text"));
    if (pack != NULL && index >= 0) {
        Pack target = own_pack_named(pack->game, label("my-%.8s", entropy_new_id().text).text, text);
        move_to(&target);
    } else if (pack != NULL) {
        Pack renamed = *pack;
        str_copy(renamed.name, sizeof renamed.name, text);
        splice(&renamed, 0, 0, NULL, 0);
    }
    return label_of("");
}

static bool can_swap(const Pack *pack, int first)
{
    return first >= 0 && first + 1 < pack->level_count && pack->levels[first].kind == pack->levels[first + 1].kind;
}

static void swap(const Pack *pack, int first)
{
    if (can_swap(pack, first))
        splice(pack, first, 2, (const Level[]){pack->levels[first + 1], pack->levels[first]}, 2);
}

static const char *name_of(const Pack *pack, int index)
{
    return index >= 0 ? pack->levels[index].name : pack->name;
}

static void press(int widget)
{
    int index = 0;
    const Pack *pack = find_subject(&index);
    Error error;
    if (pack == NULL)
        return;
    screen_sound("press");
    switch (widget) {
    case SHARE: share_dialog_open(pack, index); break;
    case ADD: editing_start_new(registry_find(pack->game, &error), pack); break;
    case EARLIER: swap(pack, index - 1); break;
    case LATER: swap(pack, index); break;
    case PLAY:
        selection_set(pack, 0);
        screen_fade_to(SCREEN_MAP);
        break;
    case DELETE:
        screen_close_dialog();
        confirm_open("create.delete", tr_fill("create.sure", name_of(pack, index), ""), delete_subject);
        break;
    case DUPLICATE:
        editing_report(own_pack_add(pack, pack->levels[index], &error), &error);
        screen_close_dialog();
        break;
    case RENAME:
    case NEW_PACK:
        text_prompt_open(name_prompt("create.pack_name", "create.pack_name_note", take_pack_name),
                         widget == RENAME ? pack->name : "");
        break;
    default: move_to(packs_at(widget - FIRST_PACK)); break;
    }
}

static void draw_stage_actions(Rect *rest, const Pack *pack, int index)
{
    dialog_button(rest, DUPLICATE, tr("create.duplicate"), SPRITE_EDITOR_COPY, 0);
    dialog_caption(rest,
                   tr_fill("create.place", tr_number(index + 1).text, tr_number(pack->level_count).text).text);
    Rect row = dialog_row(rest);
    BUTTON(EARLIER, rect_column(row, 0, 2, 8), tr("create.earlier"), .disabled = !can_swap(pack, index - 1));
    BUTTON(LATER, rect_column(row, 1, 2, 8), tr("create.later"), .disabled = !can_swap(pack, index));
    dialog_caption(rest, tr("create.move_to"));
    for (int i = 0; i < packs_count(); i++) {
        const Pack *other = packs_at(i);
        if (other != pack && other->rules == pack->rules && own_pack_is_editable(other))
            DRAW_TEXT(other->name, dialog_list_row(rest, FIRST_PACK + i, other->name, false), TEXT_BODY,
                      COLOUR_TEXT, .may_cut = true);
    }
    dialog_button(rest, NEW_PACK, tr("create.new_pack"), SPRITE_EDITOR_PLUS, 0);
}

static void draw_body(Rect *rest)
{
    int index = 0;
    const Pack *pack = find_subject(&index);
    if (pack == NULL)
        return;
    DRAW_TEXT(name_of(pack, index), cut_top(rest, 26, 8), TEXT_BUTTON, COLOUR_STAR, .bold = true, .may_cut = true);
    Rect row = dialog_row(rest);
    BUTTON(SHARE, rect_column(row, 0, 2, 8), tr("share.title"), SPRITE_ICON_SHARE);
    BUTTON(DELETE, rect_column(row, 1, 2, 8), tr("create.delete"), SPRITE_EDITOR_TRASH);
    if (index >= 0) {
        draw_stage_actions(rest, pack, index);
        return;
    }
    dialog_button(rest, PLAY, tr("create.play_map"), SPRITE_ICON_MAP, 0);
    dialog_button(rest, ADD, tr("create.add"), SPRITE_EDITOR_PLUS, 0);
    dialog_button(rest, RENAME, tr("create.rename"), SPRITE_ICON_PENCIL, 0);
}

static void draw(void)
{
    dialog_draw(tr(subject.level.text[0] != '\0' ? "create.stage" : "create.pack"), 440, draw_body);
}

const Screen stage_menu_dialog = {
    .name = "stage menu",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
