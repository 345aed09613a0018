#include "screens/replay/replay_dialog.h"

#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "arcade/save/records.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/play/race_bars.h"
#include "screens/replay/replay_screen.h"
#include "session/host_request.h"
#include "session/session.h"

enum { RACE = 1, WATCH, SHARE, SAVE };

bool replay_dialog_load(const Fact *run)
{
    const char *code = records_replay(&session.facts, run);
    Error error;
    fail(&error, "%s", tr("replay.gone"));
    if (code == NULL || !share_code_read(&opened.recording, &opened.result, tr("replay.title"), code, &error)) {
        notice_show(error.message);
        return false;
    }
    str_copy(opened.recording.player, sizeof opened.recording.player, player_name(&session.facts, run->owner).text);
    return true;
}

static void give_away(bool as_link)
{
    const RunSetup *setup = &opened.recording.setup;
    Buffer text = {0};
    Error unreachable;
    if (as_link && share_code_write(&opened.recording, &opened.result, &text, &unreachable) &&
        text.size <= SHARE_CODE_LINK_MAX) {
        host_request_send(REQUEST_SHARE_CODE, tr("request.copy"), text.data);
    } else {
        buffer_clear(&text);
        replay_write(&opened.recording, &opened.result, &text, &unreachable);
        host_request_send(
            REQUEST_SAVE_FILE,
            label("%s-%s-%d.replay", setup->rules->id, setup->level.id, opened.result.status.score).text,
            buffer_text(&text));
    }
    buffer_free(&text);
}

static void press(int widget)
{
    screen_sound("press");
    if (widget == RACE)
        play_race(&opened);
    else if (widget == WATCH)
        replay_screen_start();
    else
        give_away(widget == SHARE);
}

static Label news(void)
{
    RunOrigin origin = run_origin_of(&opened.recording.setup);
    return label("%s, %s, %s", run_origin_full_label(&origin.table).text, opened.recording.player,
                 tr_number(opened.result.status.score).text);
}

static void draw_body(Rect *rest)
{
    const Run *run = &opened.result;
    const GameLook *look = session_cabinet(run->setup.rules->id)->look;
    RunOrigin origin = run_origin_of(&run->setup);
    Rect card = cut_top(rest, 96, 10);
    tile_draw(card);
    card = rect_inset(card, 10, 10);
    sprite_fit(look->icon, rect_inset(cut_left(&card, 64, 12), 0, 6), WHITE);
    DRAW_TEXT(run_origin_full_label(&origin.table).text, cut_top(&card, 20, 0), TEXT_SMALL, look->accent,
              .bold = true, .may_cut = true);
    Rect line = cut_bottom(&card, 20, 0);
    cut_right(
        &line,
        DRAW_TEXT(label("%s%s", duration_label(run->ticks).text, speed_mark(opened.recording.speed).text).text,
                  line, TEXT_SMALL, COLOUR_MUTED, ALIGN_RIGHT),
        8);
    DRAW_TEXT(opened.recording.player, line, TEXT_SMALL, COLOUR_TEXT, .may_cut = true);
    if (run->setup.level.kind == LEVEL_MAP)
        stars_draw(cut_right(&card, 70, 6), run_stars(run));
    DRAW_TEXT(tr_number(run->status.score).text, card, 28, COLOUR_TEXT, .bold = true);
    dialog_text(rest, tr(origin.kind == ORIGIN_CUSTOM ? "replay.custom" : "replay.checked"),
                origin.kind == ORIGIN_CUSTOM ? COLOUR_STAR : COLOUR_MUTED);
    Rect row = dialog_row(rest);
    BUTTON(RACE, rect_column(row, 0, 2, 8), tr("replay.race"), SPRITE_ICON_BOLT, look->accent);
    BUTTON(WATCH, rect_column(row, 1, 2, 8), tr("replay.watch"), SPRITE_ICON_REPLAY);
    row = dialog_row(rest);
    BUTTON(SHARE, rect_column(row, 0, 2, 8), tr("replay.share"), SPRITE_ICON_SHARE);
    BUTTON(SAVE, rect_column(row, 1, 2, 8), tr("replay.save"), SPRITE_ICON_SAVE);
}

static void draw(void)
{
    dialog_draw(tr("replay.title"), 460, draw_body);
}

static const Screen replay_screen = {"replay", NULL, dialog_event, press, dialog_update, draw, .news = news};

void replay_dialog_open(void)
{
    if (screen_current() != &replay_screen)
        dialog_open(&replay_screen, RACE);
}
