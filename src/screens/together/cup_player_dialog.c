#include "screens/together/cup_player_dialog.h"

#include "arcade/save/players.h"
#include "screens/common/cup_turn.h"
#include "screens/common/dialog.h"
#include "screens/common/name_prompt.h"

enum { NAME = 1, FIRST_HANDICAP };

static int edited;

void cup_player_dialog_open(int player)
{
    edited = player;
    dialog_open(DIALOG_CUP_PLAYER, WIDGET_CLOSE);
}

/* No name at all gives the avatar's back. */
static Label accept_name(const char *text)
{
    Cup cup = *current_cup();
    char *name = cup.players[edited].name;
    NameFault fault = player_read_name(name, text);
    if (fault == NAME_EMPTY)
        name[0] = '\0';
    else if (fault != NAME_FINE)
        return name_prompt_read(name, text);
    current_cup_save(&cup);
    return label_of("");
}

static void press(int widget)
{
    Cup cup = *current_cup();
    if (widget == NAME) {
        text_prompt_open(name_prompt("cup.name", "cup.name_note", accept_name), cup.players[edited].name);
        return;
    }
    cup.players[edited].handicap = widget - FIRST_HANDICAP;
    current_cup_save(&cup);
    screen_sound("toggle");
}

static void draw_body(Rect *rest)
{
    const char *names[HANDICAP_COUNT];
    int chosen = current_cup()->players[edited].handicap;
    for (int i = 0; i < HANDICAP_COUNT; i++)
        names[i] = tr_named("cup.handicap.%s", handicap_names[i]);
    dialog_field(rest, NAME, tr("cup.name"), cup_player_name(edited));
    dialog_caption(rest, tr("cup.handicap.title"));
    choice_draw(FIRST_HANDICAP, dialog_row(rest), names, HANDICAP_COUNT, chosen);
    /* It has the same room whichever is chosen, so that the choices stay put. */
    text_draw_wrapped(tr_named("cup.handicap.%s_note", handicap_names[chosen]), cut_top(rest, 64, 8),
                      (TextStyle){TEXT_SMALL, COLOUR_SOFT});
}

static void draw(void)
{
    dialog_draw(tr_named("cup.avatar.%s", cup_avatar_names[edited]), 440, draw_body);
}

const Screen cup_player_dialog = {
    .name = "cup-player",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
