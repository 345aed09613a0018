#include "screens/create/editing.h"

#include <string.h>

#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/name_prompt.h"
#include "screens/common/notice.h"
#include "screens/common/stage_wait.h"
#include "screens/create/glossary.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/run_saving.h"

static void show_editor(void)
{
    run_saving_set_aside(); /* a link can come while a run is paused */
    screen_sound("press");
    screen_fade_to(SCREEN_EDITOR);
}

void editing_open(const Pack *pack, int index)
{
    draft_open(pack, index);
    show_editor();
}

/* What is to be opened once an Adventure's grids have come. */
static struct {
    const GameEntry *game;
    Pack pack; /* only its id and name are read */
    const Pack *adventure;
    int index;
} awaited;

static void start_from_template(void)
{
    const Pack *adventure = packs_adventure_of(awaited.game->look->id);
    if (stage_wait(adventure, start_from_template))
        return;
    Stage stage;
    stage_from_template(&stage, adventure != NULL ? adventure : packs_builtin(awaited.game, NULL));
    str_copy(stage.level.name, LEVEL_NAME_MAX, tr_count("create.new_name", own_packs_level_count() + 1).text);
    draft_begin(&stage, &awaited.pack);
    show_editor();
}

void editing_start_new(const GameEntry *game, const Pack *pack)
{
    awaited.game = game;
    awaited.pack = pack != NULL ? *pack : own_pack_of_player(game->look->id);
    start_from_template();
}

/* A built-in level's texts are translated by its id, which a remix doesn't keep. */
static void take_translations(Stage *stage, const Pack *pack, const Level *level)
{
    Label name = tr_fill("create.remix_name", level_text(pack, level, "name"), "");
    edit_apply(stage, (Edit){EDIT_NAME, .text = name.text});
    edit_apply(stage, (Edit){EDIT_HEADLINE, .text = level_text(pack, level, "headline")});
    edit_apply(stage, (Edit){EDIT_NEWS, .text = level_text(pack, level, "news")});
    for (int row = 0; pack->built_in && row < stage->grid.row_count; row++) {
        const char *saying =
            tr_find(label("%s.level.%s.say-%d", pack->game, level->id, stage->grid.rows[row].saying).text);
        if (saying != NULL)
            edit_apply(stage, (Edit){EDIT_SAY, row, .text = saying});
    }
}

static void remix_awaited(void)
{
    editing_remix(awaited.adventure, awaited.index);
}

void editing_remix(const Pack *pack, int index)
{
    awaited.adventure = pack;
    awaited.index = index;
    if (stage_wait(pack, remix_awaited))
        return;
    Stage stage;
    stage_from_level(&stage, pack->rules, &pack->levels[index]);
    take_translations(&stage, pack, &pack->levels[index]);
    Pack own = own_pack_of_player(pack->game);
    draft_begin(&stage, &own);
    show_editor();
}

const Game *editing_game(void)
{
    return action_game_of(draft_stage()->rules);
}

bool editing_report(bool saved, const Error *error)
{
    if (!saved)
        notice_explain(tr("editor.not_saved"), error->message);
    return saved;
}

static const char *refusal(EditResult result)
{
    static const char *const names[] = {
        [REFUSED_ROWS] = "rows", [REFUSED_CELLS] = "cells",   [REFUSED_SAYINGS] = "sayings",
        [REFUSED_TEXT] = "text", [REFUSED_TWISTS] = "twists", [REFUSED_ENDLESS] = "endless",
    };
    return result == EDIT_MADE ? "" : tr_named("editor.refused.%s", names[result]);
}

bool editing_apply(Edit edit)
{
    EditResult result = draft_edit(edit);
    if (result != EDIT_MADE) {
        screen_sound("denied");
        notice_toast(refusal(result));
    }
    return result == EDIT_MADE;
}

void editing_end_stroke(void)
{
    Error error;
    editing_report(draft_end_stroke(&error), &error);
}

bool editing_do(Edit edit)
{
    bool made = editing_apply(edit);
    editing_end_stroke();
    if (made)
        screen_sound("toggle");
    return made;
}

void editing_step(int way)
{
    Error error;
    editing_end_stroke();
    screen_sound(draft_can_step(way) ? "toggle" : "denied");
    editing_report(draft_step(way, &error), &error);
}

bool editing_save(void)
{
    Error error;
    editing_end_stroke();
    return editing_report(draft_save(&error), &error);
}

static Edit asked;

static Label take_text(const char *text)
{
    asked.text = text + strspn(text, " ");
    if (asked.kind == EDIT_NAME && asked.text[0] == '\0')
        return label_of(tr("editor.refused.no_name"));
    EditResult result = draft_edit(asked);
    editing_end_stroke();
    return label_of(refusal(result));
}

void editing_ask_for_text(Edit edit, const char *title, const char *text)
{
    static Label note;
    asked = edit;
    note = label("%s_note", title);
    text_prompt_open(name_prompt(title, note.text, take_text), text);
}
