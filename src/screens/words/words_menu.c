/* The menu over a puzzle. */
#include "arcade/run/pack.h"
#include "screens/common/cup_turn.h"
#include "screens/common/daily_flow.h"
#include "screens/words/challenge.h"
#include "screens/words/words_parts.h"

enum { RESUME = 1, SHARE, HELP, SETTINGS, MAP };

static bool is_daily(void)
{
    return str_starts_with(puzzle()->id.pack, DAILY_PACK);
}

static void press(int widget)
{
    if (widget == RESUME) {
        dialog_close();
    } else if (widget == SHARE) {
        challenge_send(&puzzle()->id, &puzzle()->entry.tiles, puzzle_words_found());
    } else if (widget != MAP) {
        dialog_open(widget == HELP ? DIALOG_HELP : DIALOG_SETTINGS, WIDGET_CLOSE);
    } else if (current_cup_turn() != NULL) {
        cup_turn_leave();
    } else {
        screen_sound("press");
        daily_or_map_show((LevelName){puzzle()->id.pack, puzzle()->id.level});
    }
}

static void draw_body(Rect *rest)
{
    dialog_button(rest, RESUME, tr("pause.resume"), SPRITE_ICON_PLAY, DESK_CREAM);
    if (current_cup_turn() == NULL)
        challenge_draw_rows(rest, SHARE, &puzzle()->id);
    dialog_button(rest, HELP, tr("menu.help"), SPRITE_ICON_HELP, 0);
    dialog_button(rest, SETTINGS, tr("settings.title"), SPRITE_ICON_SETTINGS, 0);
    if (current_cup_turn() != NULL)
        dialog_button(rest, MAP, tr("cup.end_turn"), SPRITE_ICON_BACK, 0);
    else
        dialog_button(rest, MAP, tr(is_daily() ? "daily.title" : "menu.map"), SPRITE_ICON_MAP, 0);
}

static void enter(void)
{
    focus_set(RESUME);
}

static void draw(void)
{
    dialog_draw(tr("words.menu"), 360, draw_body);
}

const Screen words_menu_screen = {
    .name = "menu",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
