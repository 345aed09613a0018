/* The packs dialog: which levels a game plays, and all the endless levels of the chosen pack. */
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/file_actions.h"
#include "screens/common/labels.h"
#include "session/deleted_stages.h"
#include "session/kept_packs.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/selection.h"

enum { OPEN = 1, REMOVE, FIRST_PACK = 100, FIRST_LEVEL = 1000 };

static void remove_pack(void)
{
    if (own_pack_was_edited(selection_pack()))
        deleted_stages_keep(selection_pack(), -1);
    kept_pack_remove(selection_pack());
    selection_restore_packs();
    screen_fade_to(SCREEN_MAP);
}

static void press(int widget)
{
    screen_sound("press");
    if (widget == OPEN) {
        files_pick();
    } else if (widget == REMOVE) {
        confirm_open("packs.remove", tr_fill("packs.sure", selection_pack()->name, ""), remove_pack);
    } else if (widget >= FIRST_LEVEL) {
        selection_set_level(widget - FIRST_LEVEL);
        screen_show(SCREEN_BRIEFING);
    } else {
        selection_remember_pack(packs_at(widget - FIRST_PACK));
        screen_fade_to(SCREEN_MAP);
    }
}

static void draw_pack(Rect *rest, int index)
{
    const Pack *pack = packs_at(index);
    bool chosen = pack == selection_pack();
    const char *name = pack->built_in ? tr("packs.built_in") : pack->name;
    if (packs_other_map(pack) != NULL)
        name = map_name(pack->game, pack->is_adventure);
    Label detail = tr_count("packs.levels", pack->map_count > 0 ? pack->map_count : pack->level_count);
    if (pack->language.code != NULL)
        str_append(detail.text, sizeof detail.text, " · %s", pack->language.name);
    Label spoken = label("%s, %s", name, detail.text);
    Rect row =
        rect_inset(dialog_list_row(rest, FIRST_PACK + index, choice_name(spoken.text, chosen).text, chosen), 0, 4);
    if (chosen)
        sprite_fit(SPRITE_ICON_CHECK, cut_right(&row, 22, 6), COLOUR_GOOD);
    DRAW_TEXT(name, cut_top(&row, row.h * 0.56F, 0), TEXT_BODY, COLOUR_TEXT, .bold = true, .may_cut = true);
    DRAW_TEXT(detail.text, row, TEXT_CAPTION, COLOUR_SOFT);
}

static void draw_body(Rect *rest)
{
    const Pack *current = selection_pack();
    for (int i = 0; i < packs_count(); i++) {
        if (str_equal(packs_at(i)->game, current->game))
            draw_pack(rest, i);
    }
    dialog_text(rest, tr("packs.note"), COLOUR_MUTED);
    dialog_button(rest, OPEN, tr("files.open"), SPRITE_ICON_OPEN, 0);
    if (kept_pack_exists(current))
        dialog_button(rest, REMOVE, tr("packs.remove"), SPRITE_ICON_CLEAR, 0);
    if (current->built_in || current->level_count == current->map_count)
        return;
    dialog_caption(rest, tr("briefing.endless"));
    for (int i = current->map_count; i < current->level_count; i++) {
        Rect row = dialog_row_is_near(rest) ? dialog_list_row(rest, FIRST_LEVEL + i, current->levels[i].name, false)
                                            : dialog_row(rest);
        DRAW_TEXT(current->levels[i].name, row, TEXT_BODY, COLOUR_TEXT, .may_cut = true);
    }
}

static void enter(void)
{
    focus_set(FIRST_PACK + (int)(selection_pack() - packs_at(0)));
}

static void draw(void)
{
    dialog_draw(tr("packs.title"), 480, draw_body);
}

const Screen packs_dialog = {
    .name = "packs",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
