#include "screens/create/share_dialog.h"

#include "arcade/replay/share_code.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/name_prompt.h"
#include "screens/common/notice.h"
#include "screens/create/glossary.h"
#include "screens/create/qr_dialog.h"
#include "screens/create/stage_picture.h"
#include "session/current_player.h"
#include "session/host_request.h"
#include "session/host_traits.h"
#include "session/stage_wins.h"

enum { LINK = 1, LINK_WITH_RUN, QR, CODE, FILE_BUTTON, SIGN };

/* With a page's address, a link stays under 1,500 characters. A run that would take it past that is left out,
 * unless it is asked for. */
enum { SHORT_CODE_MAX = 1400 };

static struct {
    StageCode code;
    Pack pack; /* read back from the code, so that it outlives any change to the real one */
    Buffer usual, with_run;
} shared;

static bool is_one_level(void)
{
    return shared.pack.level_count == 1;
}

static void write_codes(void)
{
    StageNote *note = &shared.code.note;
    if (!note->won || str_equal(note->player, tr("players.first_name")))
        str_copy(note->player, PLAYER_NAME_MAX, current_player_needs_name() ? "" : current_player_name());
    buffer_clear(&shared.usual);
    buffer_clear(&shared.with_run);
    stage_code_write(&shared.code, true, &shared.with_run);
    stage_code_write(&shared.code, shared.with_run.size <= SHORT_CODE_MAX, &shared.usual);
}

static bool has_link(void)
{
    return host_traits().has_address && shared.usual.size <= SHARE_CODE_LINK_MAX;
}

void share_dialog_open(const Pack *pack, int index)
{
    const Level *level = index >= 0 ? &pack->levels[index] : NULL;
    stage_code_free(&shared.code);
    stage_code_set_pack(&shared.code, pack, level);
    if (level != NULL || pack->level_count == 1)
        stage_win_add_to_code(pack->rules, &pack->levels[int_max(index, 0)], &shared.code);
    pack_free(&shared.pack);
    Error error;
    if (!pack_read(&shared.pack, NULL, pack->id, buffer_bytes(&shared.code.pack), &error)) {
        notice_explain(tr("report.failed"), error.message); /* with its defaults spelt out, it is too large */
        return;
    }
    write_codes();
    stage_picture_take(&shared.pack);
    dialog_open(DIALOG_SHARE, has_link() ? LINK : CODE);
}

static Label take_name(const char *text)
{
    Label objection = name_prompt_rename_player(text);
    if (objection.text[0] == '\0') {
        str_copy(shared.code.note.player, PLAYER_NAME_MAX, current_player_name());
        write_codes();
    }
    return objection;
}

static void press(int widget)
{
    const Pack *pack = &shared.pack;
    screen_sound("press");
    if (widget == LINK || widget == LINK_WITH_RUN)
        host_request_send(REQUEST_SHARE_CODE, tr("request.copy"),
                          widget == LINK ? shared.usual.data : shared.with_run.data);
    else if (widget == CODE)
        host_request_send(host_traits().has_address ? REQUEST_COPY : REQUEST_SHARE_CODE, tr("request.copy"),
                          shared.usual.data);
    else if (widget == QR)
        qr_dialog_open(shared.usual.data);
    else if (widget == SIGN)
        text_prompt_open(name_prompt("replay.name", "replay.name_note", take_name), current_player_name());
    else
        host_request_send(REQUEST_SAVE_FILE,
                          label("%s-%s%s%s.ini", pack->game, pack->id, is_one_level() ? "-" : "",
                                is_one_level() ? pack->levels->id : "")
                              .text,
                          shared.code.pack.data);
}

static Label news(void)
{
    if (!is_one_level())
        return tr_count("packs.levels", shared.pack.level_count);
    if (!shared.code.note.won)
        return label_of(tr("share.not_won"));
    return tr_count(shared.usual.size == shared.with_run.size ? "share.won_with_run" : "share.won",
                    shared.code.note.score);
}

static void draw_body(Rect *rest)
{
    const Pack *pack = &shared.pack;
    Colour accent = action_game_of(pack->rules)->look.accent;
    if (display.shape != SHAPE_SHORT)
        stage_picture_draw(cut_top(rest, display.rect.h < 700 ? 110 : 180, 8));
    DRAW_TEXT(is_one_level() ? pack->levels->name : pack->name, cut_top(rest, 26, 2), TEXT_HEADING - 2, COLOUR_TEXT,
              .bold = true, .may_cut = true);
    dialog_text(rest, news().text, shared.code.note.won ? COLOUR_GOOD : COLOUR_STAR);
    if (has_link())
        dialog_button(rest, LINK, tr("share.link"), SPRITE_ICON_SHARE, accent);
    else if (host_traits().has_address)
        dialog_text(rest, tr("share.too_long"), COLOUR_MUTED);
    if (shared.usual.size < shared.with_run.size && shared.with_run.size <= SHARE_CODE_LINK_MAX)
        dialog_button(rest, LINK_WITH_RUN, tr("share.with_run"), SPRITE_ICON_BOLT, 0);
    if (has_link() && shared.usual.size <= QR_CODE_MAX)
        dialog_button(rest, QR, tr("share.qr"), SPRITE_EDITOR_QR, 0);
    Rect row = dialog_row(rest);
    BUTTON(CODE, rect_column(row, 0, 2, 8), tr("share.code"), SPRITE_EDITOR_COPY, has_link() ? 0 : accent);
    BUTTON(FILE_BUTTON, rect_column(row, 1, 2, 8), tr("replay.save"), SPRITE_ICON_SAVE);
    if (shared.code.note.player[0] == '\0')
        dialog_button(rest, SIGN, tr("share.sign"), SPRITE_ICON_PENCIL, 0);
    dialog_text(rest, tr(has_link() ? "share.link_note" : "share.code_note"), COLOUR_MUTED);
}

static void draw(void)
{
    dialog_draw(tr("share.title"), 480, draw_body);
}

const Screen share_dialog = {
    .name = "share",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
