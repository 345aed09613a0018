#include "screens/replay/replay_dialog.h"

#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/name_prompt.h"
#include "screens/common/notice.h"
#include "screens/play/play_flow.h"
#include "session/current_player.h"
#include "session/host_request.h"
#include "session/open_replay.h"
#include "session/run_origin.h"

enum { RACE = 1, WATCH, SHARE, SAVE };

bool replay_dialog_load(const Fact *run)
{
    Error error;
    if (open_replay_of_run(run, &error))
        return true;
    notice_show(error.message);
    return false;
}

static void give_away(bool as_link)
{
    const RunSetup *setup = &open_replay()->recording.setup;
    Buffer text = {0};
    Error unreachable;
    if (as_link && share_code_write(&open_replay()->recording, &open_replay()->result, &text, &unreachable) &&
        text.size <= SHARE_CODE_LINK_MAX) {
        host_request_send(REQUEST_SHARE_CODE, tr("request.copy"), text.data);
    } else {
        buffer_clear(&text);
        replay_write(&open_replay()->recording, &open_replay()->result, &text, &unreachable);
        host_request_send(
            REQUEST_SAVE_FILE,
            label("%s-%s-%d.replay", setup->rules->id, setup->level.id, open_replay()->result.status.score).text,
            buffer_text(&text));
    }
    buffer_free(&text);
}

static void race(void)
{
    play_race_open_replay();
}

static void ask_to_race(void)
{
    if (run_saving_would_spend_daily(&open_replay()->recording.setup))
        confirm_open("replay.race", label_of(tr("replay.daily_sure")), race);
    else
        race();
}

static Label name_and_share(const char *text)
{
    Label objection = name_prompt_rename_player(text);
    if (objection.text[0] == '\0') {
        open_replay_rename(current_player_name());
        give_away(true);
    }
    return objection;
}

/* Or every friend's link would be from "Player 1". */
static void ask_to_share(void)
{
    if (replay_is_own(open_replay()) && current_player_needs_name())
        text_prompt_open(name_prompt("replay.name", "replay.name_note", name_and_share), current_player_name());
    else
        give_away(true);
}

static void press(int widget)
{
    screen_sound("press");
    switch (widget) {
    case RACE: ask_to_race(); break;
    case WATCH: screen_fade_to(SCREEN_REPLAY); break;
    case SHARE: ask_to_share(); break;
    default: give_away(false); break;
    }
}

static Label news(void)
{
    RunOrigin origin = run_origin_of(&open_replay()->recording.setup);
    Label text = label("%s, %s, %s", run_origin_full_label(&origin.table).text, open_replay()->recording.player,
                       tr_number(open_replay()->result.status.score).text);
    return run_players(&open_replay()->result) > 1 ? label("%s. %s", text.text, tr("pair.for_two")) : text;
}

static void draw_body(Rect *rest)
{
    const Run *run = &open_replay()->result;
    const GameLook *look = registry_game(run->setup.rules->id)->look;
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
        DRAW_TEXT(
            label("%s%s", duration_label(run->ticks).text, speed_mark(open_replay()->recording.speed).text).text,
            line, TEXT_SMALL, COLOUR_MUTED, ALIGN_RIGHT),
        8);
    DRAW_TEXT(open_replay()->recording.player, line, TEXT_SMALL, COLOUR_TEXT, .may_cut = true);
    if (run->setup.level.kind == LEVEL_MAP)
        stars_draw(cut_right(&card, 70, 6), run_stars(run));
    DRAW_TEXT(tr_number(run->status.score).text, card, 28, COLOUR_TEXT, .bold = true);
    if (run_players(run) > 1) {
        Rect note = cut_top(rest, 32, 6);
        sprite_fit(SPRITE_TOGETHER, cut_left(&note, note.h, 8), WHITE);
        DRAW_TEXT(tr("pair.for_two"), note, TEXT_BUTTON, COLOUR_STAR, .bold = true);
    }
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

const Screen replay_dialog = {
    .name = "replay",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};

void replay_dialog_open(void)
{
    if (screen_current_id() != DIALOG_REPLAY)
        dialog_open(DIALOG_REPLAY, RACE);
}
