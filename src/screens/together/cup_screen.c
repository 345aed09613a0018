/* The Cup between turns: the standings, and beside them whom to pass the device to, or at the end the podium. */
#include "screens/common/cup_turn.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/stage_wait.h"
#include "screens/together/cup_parts.h"
#include "screens/together/cup_spotlight.h"
#include "screens/together/cup_standings.h"

enum { GO = 1, MENU, ANSWERS };

static void enter(void)
{
    int round = cup_round(current_cup());
    current_cup_drop_turn();
    focus_set(GO);
    if (cup_is_over())
        screen_sound("best");
    else
        cup_game(round)->mode->open_map(cup_pack(round));
}

/* Another window may have ended it. */
static void refresh(void)
{
    if (!current_cup()->has_started)
        screen_show(SCREEN_CUP_SETUP);
}

static void start_turn(void)
{
    if (cup_is_over())
        return;
    CupTurn turn = current_cup_next_turn();
    if (!stage_wait(cup_pack(turn.round), start_turn))
        cup_game(turn.round)->mode->start_turn(cup_pack(turn.round), turn);
}

static void press(int widget)
{
    if (widget == TOGETHER_BACK)
        together_press(TOGETHER_PAIR);
    else if (widget == ANSWERS)
        dialog_open(DIALOG_CUP_ANSWERS, WIDGET_CLOSE);
    else if (widget == MENU && cup_is_over())
        cup_end();
    else if (widget == MENU)
        dialog_open(DIALOG_CUP_MENU, WIDGET_CLOSE);
    else if (cup_is_over())
        cup_begin();
    else
        start_turn();
}

static Label progress_title(void)
{
    if (cup_is_over())
        return label_of(tr("cup.over"));
    return tr_fill("cup.round_of", tr_number(cup_round(current_cup()) + 1).text, tr_number(CUP_ROUNDS).text);
}

static void draw_header(Rect header)
{
    bool wide = display.shape == SHAPE_WIDE;
    if (cup_answered_round() < CUP_ROUNDS)
        BUTTON(ANSWERS, cut_right(&header, wide ? 160 : header.h, wide ? 16 : 6), tr("cup.answers"),
               SPRITE_ICON_BOOK, .icon_only = !wide);
    if (display.shape != SHAPE_TALL) {
        cup_draw_rounds(cut_right(&header, by_shape(380, 230, 0), 8));
        sprite_fit(SPRITE_TOGETHER_TROPHY, cut_left(&header, header.h, 10), WHITE);
    }
    caption_draw(tr("cup.title"), cut_top(&header, header.h * 0.4F, 0), TOGETHER_ACCENT, ALIGN_LEFT);
    DRAW_TEXT(progress_title().text, header, by_shape(26, 18, 19), COLOUR_TEXT, .bold = true);
}

static void draw_buttons(Rect row)
{
    if (cup_is_over()) {
        BUTTON(MENU, cut_left(&row, row.w * 0.46F, 8), tr("cup.change"));
        BUTTON(GO, row, tr("cup.rematch"), SPRITE_ICON_RETRY, TOGETHER_ACCENT);
        return;
    }
    CupTurn turn = current_cup_next_turn();
    Label go = tr_fill("cup.go_as", cup_player_name(turn.player), "");
    BUTTON(MENU, cut_left(&row, row.h, 8), tr("cup.menu"), SPRITE_ICON_NEXT, .icon_only = true);
    BUTTON(GO, row, button_width(go.text, SPRITE_ICON_PLAY) <= row.w ? go.text : tr("cup.go"), SPRITE_ICON_PLAY,
           cup_game(turn.round)->look->accent, .name = go.text);
}

static void draw(void)
{
    const float least_panel_height = 316, row_height = 56;
    Rect header, panel = together_draw_frame(&header);
    draw_header(header);
    if (display.shape == SHAPE_TALL) {
        float rows = (float)cup_standings(current_cup(), 0).count;
        cup_draw_standings(cut_top(&panel, lesser(rows * row_height + 12, panel.h - least_panel_height - 8), 8));
    } else {
        cup_draw_standings(cut_left(&panel, panel.w * by_shape(0.55F, 0.46F, 0), by_shape(20, 8, 0)));
    }
    Rect rest = rect_inset(panel, by_shape(20, 10, 10), by_shape(18, 8, 10));
    Rect buttons = cut_bottom(&rest, by_shape(64, 46, 52), by_shape(12, 6, 8));
    if (cup_is_over())
        cup_draw_podium(panel, rest);
    else
        cup_draw_pass(panel, rest);
    draw_buttons(buttons);
}

static Label place(void)
{
    return label("%s · %s", tr("cup.title"), progress_title().text);
}

static void long_news(Buffer *text)
{
    const Cup *cup = current_cup();
    int round = cup_round(cup);
    if (cup_is_over()) {
        buffer_add_text(text, cup_verdict().text);
    } else {
        CupTurn turn = current_cup_next_turn();
        buffer_format(text, "%s. %s. %s.", tr_fill("cup.pass_to", cup_player_name(turn.player), "").text,
                      game_text(cup_game(round)->look->id, "name"), tr_count("cup.to_beat", turn.to_beat).text);
    }
    CupOrder order = cup_standings(cup, round);
    for (int i = 0; i < cup_count_playing(cup); i++)
        buffer_format(text, " %d. %s: %d.", cup_place(cup, order.items[i], round), cup_player_name(order.items[i]),
                      cup_total(cup, order.items[i], round));
}

static Music music(void)
{
    return (Music){.song = "menu", .danger = (float)(cup_round(current_cup()) + 1) / (CUP_ROUNDS + 1)};
}

const Screen cup_screen = {
    .name = "cup",
    .enter = enter,
    .refresh = refresh,
    .back = TOGETHER_BACK,
    .press = press,
    .draw = draw,
    .place = place,
    .long_news = long_news,
    .music = music,
};
