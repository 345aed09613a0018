/* The menu of a Cup that is under way: skipping a turn, a player leaving, and ending it. */
#include "screens/common/confirm.h"
#include "screens/common/cup_turn.h"
#include "screens/common/dialog.h"
#include "screens/together/cup_parts.h"

enum { SKIP = 1, END, FIRST_LEAVE };

static int leaver;

static bool can_leave(int player)
{
    return !cup_is_over() && current_cup()->players[player].presence == CUP_PLAYING &&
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

static void press(int widget)
{
    if (widget == END) {
        confirm_open("cup.end", label_of(tr("cup.end_sure")), cup_end);
    } else if (widget >= FIRST_LEAVE) {
        leaver = widget - FIRST_LEAVE;
        confirm_open("cup.leave", tr_fill("cup.leave_sure", cup_player_name(leaver), ""), leave);
    } else if (!cup_is_over()) {
        Cup cup = *current_cup();
        CupTurn turn = current_cup_next_turn();
        cup.players[turn.player].scores[turn.round] = CUP_SKIPPED;
        current_cup_save(&cup);
        screen_sound("press");
        screen_show(SCREEN_CUP);
    }
}

static void draw_body(Rect *rest)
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

static void draw(void)
{
    dialog_draw(tr("cup.menu"), 420, draw_body);
}

const Screen cup_menu_dialog = {
    .name = "cup-menu",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
