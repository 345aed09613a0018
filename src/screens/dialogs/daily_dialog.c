/* The Daily dialog: today's five challenges, their results, and the streak. */
#include "arcade/save/daily.h"
#include "base/date.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "session/current_player.h"
#include "session/host_request.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/selection.h"

enum { COPY = 1, FIRST_GAME = 100 };

/* The built-in pack that the game's Daily borrows from, in the language that the game is being played in. */
static const Pack *pack_of(int game)
{
    return packs_builtin(&registry[game], selection_pack_of(&registry[game])->language.code);
}

static DailyResult result_of(int game)
{
    return registry[game].mode->daily_result(pack_of(game));
}

static void copy_results(void)
{
    Buffer text = {0};
    buffer_add_text(&text, tr_fill("daily.heading", date_text(now_today()).text, "").text);
    for (int game = 0; game < registry_count; game++) {
        DailyResult result = result_of(game);
        if (!result.played)
            continue;
        buffer_add_text(&text, "\n");
        for (int star = 0; star < STARS; star++)
            buffer_add_text(&text, star < stars_count(result.stars) ? "★" : "☆");
        buffer_format(&text, " %s: %s", game_text(registry[game].look->id, "name"), result.text.text);
    }
    buffer_format(&text, "\n%s", tr_count("daily.streak", current_player_streak()).text);
    host_request_send(REQUEST_COPY, tr("request.copy"), text.data);
    buffer_free(&text);
}

static void press(int widget)
{
    int game = widget - FIRST_GAME;
    if (widget == COPY) {
        screen_sound("press");
        copy_results();
    } else {
        registry[game].mode->start_daily(pack_of(game));
    }
}

static bool draw_game(Rect *rest, int game)
{
    const GameLook *look = registry[game].look;
    DailyResult result = result_of(game);
    const char *name = game_text(look->id, "name");
    Rect row =
        dialog_list_row(rest, FIRST_GAME + game,
                        label("%s, %s", name, result.played ? result.text.text : tr("menu.play")).text, false);
    sprite_fit(look->icon, rect_inset(cut_left(&row, 38, 10), 0, 5), WHITE);
    if (result.played) {
        Rect score = rect_inset(cut_right(&row, 104, 4), 0, 3);
        DRAW_TEXT(result.text.text, cut_top(&score, score.h * 0.56F, 0), TEXT_BODY, COLOUR_TEXT, ALIGN_RIGHT,
                  .bold = true);
        stars_draw(cut_right(&score, 54, 0), result.stars);
    } else {
        sprite_fit(SPRITE_ICON_PLAY, cut_right(&row, 24, 4), look->accent);
    }
    row = rect_inset(row, 0, 3);
    DRAW_TEXT(name, cut_top(&row, row.h * 0.56F, 0), TEXT_BODY, COLOUR_TEXT, .bold = true);
    DRAW_TEXT(level_text(pack_of(game), daily_level(pack_of(game), now_today()), "name"), row, TEXT_CAPTION,
              COLOUR_SOFT, .may_cut = true);
    return result.played;
}

static void draw_body(Rect *rest)
{
    bool played = false;
    for (int game = 0; game < registry_count; game++)
        played |= draw_game(rest, game);
    dialog_text(rest, tr("daily.note"), COLOUR_MUTED);
    Rect row = dialog_row(rest);
    if (played)
        BUTTON(COPY, cut_right(&row, row.w * 0.48F, 6), tr("daily.copy"), SPRITE_ICON_SHARE);
    sprite_fit(SPRITE_FLAME, rect_inset(cut_left(&row, 30, 6), 0, 6), WHITE);
    DRAW_TEXT(current_player_streak() > 0 ? tr_count("daily.streak", current_player_streak()).text
                                          : tr("daily.no_streak"),
              row, TEXT_BODY, COLOUR_STAR, .bold = true);
}

static void enter(void)
{
    int game = 0;
    while (game < registry_count - 1 && result_of(game).played)
        game++;
    focus_set(FIRST_GAME + game);
}

static void draw(void)
{
    dialog_draw(tr("daily.title"), 480, draw_body);
}

const Screen daily_dialog = {
    .name = "daily",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
