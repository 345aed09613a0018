/* Choosing a stage to remix: any that the player has opened, of any pack that is loaded, or has been sent
 * in a challenge. */
#include "arcade/save/progress.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/create/editing.h"
#include "screens/create/glossary.h"
#include "session/challenges.h"
#include "session/current_player.h"
#include "session/open_replay.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/saves.h"

enum { PACK_BEFORE = 1, PACK_AFTER, FIRST_CHALLENGE = 10, FIRST_LEVEL = 100 };

static struct {
    int pack; /* an index into the loaded ones */
    Progress progress;
} chosen;

/* The Adventures come first, and then the other packs. */
static int rank_of(int index)
{
    return packs_at(index)->is_adventure ? index : index + packs_count();
}

static void choose_next(int way)
{
    int ranks = 2 * packs_count(), rank = chosen.pack < packs_count() ? rank_of(chosen.pack) : ranks - 1;
    do {
        rank = (rank + way + ranks) % ranks;
        chosen.pack = rank % packs_count();
    } while (rank_of(chosen.pack) != rank || !pack_has_stages(packs_at(chosen.pack)));
    progress_read(&chosen.progress, saves_facts(), packs_at(chosen.pack), current_player_id());
}

static const Pack *chosen_pack(void)
{
    return packs_at(int_min(chosen.pack, packs_count() - 1)); /* another window may have removed one */
}

static void enter(void)
{
    chosen.pack = packs_count();
    choose_next(1);
    focus_set(FIRST_LEVEL);
}

static void remix_challenge(int index)
{
    Challenge challenges[CHALLENGES_MAX];
    Error error;
    if (index >= challenges_list(challenges))
        return;
    if (!open_replay_read_code(tr("replay.title"), challenges[index].file->file.text, &error)) {
        notice_show(error.message);
        return;
    }
    const RunSetup *setup = &open_replay()->recording.setup;
    Level level = setup->level;
    level.grid = (Grid *)run_setup_grid(setup);
    Pack pack = {.game = setup->rules->id, .rules = setup->rules, .levels = &level, .level_count = 1};
    if (pack_has_stages(&pack))
        editing_remix(&pack, 0);
}

static void press(int widget)
{
    if (widget >= FIRST_CHALLENGE && widget < FIRST_LEVEL) {
        remix_challenge(widget - FIRST_CHALLENGE);
        return;
    }
    if (widget >= FIRST_LEVEL) {
        editing_remix(chosen_pack(), widget - FIRST_LEVEL);
        return;
    }
    screen_sound("toggle");
    choose_next(widget == PACK_BEFORE ? -1 : 1);
}

static void draw_level(Rect *rest, const Pack *pack, int index)
{
    if (!dialog_row_is_near(rest)) {
        dialog_row(rest);
        return;
    }
    const Level *level = &pack->levels[index];
    Label name = label_of(level_text(pack, level, "name"));
    if (index < pack->map_count)
        name = label("%s · %s", level_label(pack, index).text, name.text);
    Rect row = dialog_list_row(rest, FIRST_LEVEL + index, name.text, false);
    sprite_fit(SPRITE_ICON_PENCIL, cut_right(&row, 20, 6), action_game_of(pack->rules)->look.accent);
    DRAW_TEXT(name.text, row, TEXT_BODY, COLOUR_TEXT, .may_cut = true);
}

static void draw_challenges(Rect *rest, const char *game)
{
    Challenge challenges[CHALLENGES_MAX];
    for (int i = 0, shown = 0, count = challenges_list(challenges); i < count; i++) {
        const RunSummary *summary = &challenges[i].summary;
        if (!str_equal(summary->run.game, game))
            continue;
        if (shown++ == 0)
            dialog_caption(rest, tr("create.challenges"));
        Label name = label("%s · %s", run_origin_label(&summary->run).text,
                           summary->player[0] != '\0' ? summary->player : tr("race.rival"));
        DRAW_TEXT(name.text, dialog_list_row(rest, FIRST_CHALLENGE + i, name.text, false), TEXT_BODY, COLOUR_TEXT,
                  .may_cut = true);
    }
}

static void draw_body(Rect *rest)
{
    const Pack *pack = chosen_pack();
    const char *name = !pack->built_in ? pack->name : tr(pack->is_adventure ? "map.adventure" : "map.originals");
    stepper_draw(PACK_BEFORE, dialog_row(rest), tr("packs.title"),
                 label("%s · %s", game_text(pack->game, "name"), name).text);
    bool some_are_locked = false;
    for (int i = 0; pack_has_stages(pack) && i < pack->level_count; i++) {
        if (!pack->built_in || progress_is_open(&chosen.progress, pack, i))
            draw_level(rest, pack, i);
        else
            some_are_locked = true;
    }
    if (some_are_locked)
        dialog_text(rest, tr("create.more_to_remix"), COLOUR_MUTED);
    draw_challenges(rest, pack->game);
}

static void draw(void)
{
    dialog_draw_filling(tr("create.remix"), 520, draw_body);
}

const Screen remix_dialog = {
    .name = "remix",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
