#include "screens/create/sent_stage_dialog.h"

#include "arcade/create/stage_code.h"
#include "base/memory.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/create/editing.h"
#include "screens/create/stage_picture.h"
#include "screens/play/play_flow.h"
#include "session/open_replay.h"
#include "session/own_packs.h"
#include "session/run_options.h"
#include "session/run_saving.h"
#include "session/selection.h"

/* Where single stages are kept. */
#define SENT_PACK "sent-to-me"

enum { PLAY = 1, RACE, KEEP, REMIX };

static struct {
    Pack pack;
    StageNote note;
    Replay *run; /* that won it, verified; or NULL */
    bool kept;
} sent;

/* Any other is played from its map, and so must be kept first. */
static bool is_one_stage(void)
{
    return sent.pack.level_count == 1 && pack_has_stages(&sent.pack);
}

static Pack sent_pack(void)
{
    return own_pack_named(sent.pack.game, SENT_PACK, tr("sent.pack"));
}

static bool is_kept_already(void)
{
    Pack pack = sent_pack();
    Stage new_one, old_one;
    stage_from_level(&new_one, pack.rules, sent.pack.levels);
    for (int i = 0; i < pack.level_count; i++) {
        stage_from_level(&old_one, pack.rules, &pack.levels[i]);
        str_copy(old_one.level.id, ID_MAX, new_one.level.id);
        if (stage_equal(&old_one, &new_one))
            return true;
    }
    return false;
}

static void show(void)
{
    stage_picture_take(&sent.pack);
    if (screen_current_id() != DIALOG_SENT_STAGE)
        dialog_open(DIALOG_SENT_STAGE, PLAY);
}

static void take(const StageCode *code, Pack pack)
{
    pack_free(&sent.pack);
    memory_free(sent.run);
    sent.pack = pack;
    sent.note = code->note;
    sent.kept = false;
    sent.run = memory_new(sizeof *sent.run);
    if (!stage_code_play(code, &pack, &sent.run->recording, &sent.run->result)) {
        memory_free(sent.run);
        sent.run = NULL;
    }
}

bool sent_stage_dialog_open(const char *name, Bytes bytes, Error *error)
{
    StageCode code;
    Pack pack;
    bool read =
        stage_code_read(&code, name, bytes, error) && pack_read(&pack, NULL, name, buffer_bytes(&code.pack), error);
    const GameMode *mode = read ? registry_find(pack.game, error)->mode : NULL;
    if (read && pack.level_count == 1 && mode->open_sent_level != NULL) {
        read = mode->open_sent_level(&pack, &code.note, error);
        pack_free(&pack);
    } else if (read) {
        take(&code, pack);
        strings_fetch_editor();
        show();
    }
    stage_code_free(&code);
    return read;
}

static void come_back(void)
{
    screen_fade_to(SCREEN_HOME);
    show();
}

static void play(const Replay *rival)
{
    RunSetup setup =
        rival != NULL ? rival->recording.setup : run_setup(sent.pack.rules, sent.pack.levels, run_options_seed());
    play_start_trial(&setup, rival, (PlayExit){.name = "menu.back", .go = come_back});
}

static void keep_stage(void)
{
    Pack pack = sent_pack();
    Error error;
    sent.kept = is_kept_already() || editing_report(own_pack_add(&pack, *sent.pack.levels, &error), &error);
    if (sent.kept)
        notice_toast(tr("sent.kept_note"));
}

static void keep_and_open_pack(void)
{
    Error error;
    const Pack *pack = own_packs_adopt(&sent.pack, &error);
    if (!editing_report(pack != NULL, &error))
        return;
    run_saving_set_aside();
    selection_remember_pack(pack);
    screen_fade_to(SCREEN_MAP);
    notice_toast(tr_fill("packs.added", pack->name, "").text);
}

static void press(int widget)
{
    screen_sound("press");
    if (!is_one_stage())
        keep_and_open_pack();
    else if (widget == KEEP)
        keep_stage();
    else if (widget == REMIX)
        editing_remix(&sent.pack, 0);
    else
        play(widget == RACE ? sent.run : NULL);
}

static const char *name(void)
{
    return is_one_stage() ? sent.pack.levels->name : sent.pack.name;
}

static Label standing(void)
{
    if (!is_one_stage())
        return tr_count("packs.levels", sent.pack.level_count);
    if (!sent.note.won)
        return label_of(tr("sent.not_won"));
    Label score = label("%s%s", tr_number(sent.note.score).text, speed_mark(sent.note.speed).text);
    return tr_fill("sent.won", score.text, "");
}

static Label news(void)
{
    return strings_fetch_editor() ? label("%s. %s", name(), standing().text) : label_of(tr("loading.busy"));
}

static void draw_body(Rect *rest)
{
    if (!strings_fetch_editor()) {
        dialog_text(rest, tr("loading.stages"), COLOUR_TEXT);
        return;
    }
    const GameLook *look = registry_game(sent.pack.game)->look;
    stage_picture_draw(cut_top(rest, by_shape(280, 84, 250), 8));
    const char *game = game_text(look->id, "name");
    Label about = sent.note.player[0] != '\0' ? tr_fill("sent.from", game, sent.note.player)
                                              : label("%s · %s", game, game_text(look->id, "tagline"));
    DRAW_TEXT(about.text, cut_top(rest, 20, 0), TEXT_SMALL, look->accent, .bold = true, .may_cut = true);
    DRAW_TEXT(name(), cut_top(rest, 30, 2), TEXT_HEADING, COLOUR_TEXT, .bold = true, .may_cut = true);
    dialog_text(rest, standing().text, sent.note.won ? COLOUR_GOOD : COLOUR_STAR);
    if (!is_one_stage()) {
        dialog_button(rest, PLAY, tr("sent.keep_and_play"), SPRITE_ICON_PLAY, look->accent);
        return;
    }
    Rect row = dialog_row(rest);
    BUTTON(PLAY, sent.run != NULL ? rect_column(row, 0, 2, 8) : row, tr("menu.play"), SPRITE_ICON_PLAY,
           look->accent);
    if (sent.run != NULL)
        BUTTON(RACE, rect_column(row, 1, 2, 8), tr("replay.race"), SPRITE_ICON_BOLT);
    row = dialog_row(rest);
    BUTTON(KEEP, rect_column(row, 0, 2, 8), tr(sent.kept ? "sent.kept" : "sent.keep"),
           sent.kept ? SPRITE_ICON_CHECK : SPRITE_ICON_SAVE);
    BUTTON(REMIX, rect_column(row, 1, 2, 8), tr("create.remix"), SPRITE_ICON_PENCIL);
}

static void draw(void)
{
    dialog_draw(strings_fetch_editor() ? tr("sent.title") : tr("loading.busy"), 480, draw_body);
}

const Screen sent_stage_dialog = {
    .name = "sent stage",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
