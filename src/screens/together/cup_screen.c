/* The Cup between turns: the standings, and beside them whom to pass the device to, or at the end the podium. */
#include "screens/common/confirm.h"
#include "screens/common/cup_turn.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/stage_wait.h"
#include "screens/together/cup_parts.h"

enum { GO = 1, MENU, ANSWERS };
enum { SKIP = 1, END, FIRST_LEAVE };

static int leaver;

static bool is_over(void)
{
    return cup_round(current_cup()) == CUP_ROUNDS;
}

/* A round whose answers can be shown, as everyone has played it; or CUP_ROUNDS. */
static int answered_round(void)
{
    for (int round = 0; round < cup_round(current_cup()); round++) {
        if (cup_game(round)->mode->list_answers != NULL)
            return round;
    }
    return CUP_ROUNDS;
}

static void enter(void)
{
    int round = cup_round(current_cup());
    current_cup_drop_turn();
    focus_set(GO);
    if (is_over())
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
    if (is_over())
        return;
    CupTurn turn = current_cup_next_turn();
    if (!stage_wait(cup_pack(turn.round), start_turn))
        cup_game(turn.round)->mode->start_turn(cup_pack(turn.round), turn);
}

/* The players, with their names and handicaps, are there for the next one. */
static void end_cup(void)
{
    Cup cup = *current_cup();
    cup.has_started = false;
    current_cup_save(&cup);
    screen_fade_to(SCREEN_CUP_SETUP);
}

static void press(int widget)
{
    if (widget == TOGETHER_BACK)
        together_press(TOGETHER_PAIR);
    else if (widget == ANSWERS)
        dialog_open(DIALOG_CUP_ANSWERS, WIDGET_CLOSE);
    else if (widget == MENU && is_over())
        end_cup();
    else if (widget == MENU)
        dialog_open(DIALOG_CUP_MENU, WIDGET_CLOSE);
    else if (is_over())
        cup_begin();
    else
        start_turn();
}

static Label progress_title(void)
{
    if (is_over())
        return label_of(tr("cup.over"));
    return tr_fill("cup.round_of", tr_number(cup_round(current_cup()) + 1).text, tr_number(CUP_ROUNDS).text);
}

static void draw_header(Rect header)
{
    bool wide = display.shape == SHAPE_WIDE;
    if (answered_round() < CUP_ROUNDS)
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
    if (is_over()) {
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
    if (is_over())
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
    if (is_over()) {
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

/* ---- Skipping, leaving and ending ---- */

static bool can_leave(int player)
{
    return !is_over() && current_cup()->players[player].presence == CUP_PLAYING &&
           cup_count_playing(current_cup()) > CUP_PLAYERS_MIN;
}

static void leave(void)
{
    Cup cup = *current_cup();
    if (can_leave(leaver))
        cup_leave(&cup, leaver);
    current_cup_save(&cup);
    screen_show(SCREEN_CUP);
}

static void press_in_menu(int widget)
{
    if (widget == END) {
        confirm_open("cup.end", label_of(tr("cup.end_sure")), end_cup);
    } else if (widget >= FIRST_LEAVE) {
        leaver = widget - FIRST_LEAVE;
        confirm_open("cup.leave", tr_fill("cup.leave_sure", cup_player_name(leaver), ""), leave);
    } else if (!is_over()) {
        Cup cup = *current_cup();
        CupTurn turn = current_cup_next_turn();
        cup.players[turn.player].scores[turn.round] = CUP_SKIPPED;
        current_cup_save(&cup);
        screen_sound("press");
        screen_show(SCREEN_CUP);
    }
}

static void draw_menu_body(Rect *rest)
{
    dialog_button(rest, SKIP, tr("cup.skip"), SPRITE_ICON_NEXT, 0);
    for (int player = 0; player < CUP_PLAYERS_MAX; player++) {
        if (!can_leave(player))
            continue;
        Label text = tr_fill("cup.leaves", cup_player_name(player), "");
        Rect row = dialog_list_row(rest, FIRST_LEAVE + player, text.text, false);
        sprite_fit(cup_avatar(player), cut_left(&row, 32, 10), WHITE);
        DRAW_TEXT(text.text, row, TEXT_BODY, COLOUR_TEXT, .may_cut = true);
    }
    dialog_button(rest, END, tr("cup.end"), SPRITE_ICON_CLEAR, 0);
}

static void draw_menu(void)
{
    dialog_draw(tr("cup.menu"), 420, draw_menu_body);
}

const Screen cup_menu_dialog = {
    .name = "cup-menu",
    .event = dialog_event,
    .press = press_in_menu,
    .update = dialog_update,
    .draw = draw_menu,
};

/* ---- The answers ---- */

static void draw_answers_body(Rect *rest)
{
    int round = answered_round();
    Buffer text = {0};
    bool has_come = round == CUP_ROUNDS || cup_game(round)->mode->list_answers(
                                               cup_pack(round), cup_round_seed(current_cup(), round), &text);
    dialog_text(rest, has_come ? buffer_text(&text) : tr("loading.busy"), COLOUR_TEXT);
    buffer_free(&text);
}

static void draw_answers(void)
{
    dialog_draw(tr("cup.answers"), 560, draw_answers_body);
}

const Screen cup_answers_dialog = {
    .name = "cup-answers",
    .event = dialog_event,
    .update = dialog_update,
    .draw = draw_answers,
};
