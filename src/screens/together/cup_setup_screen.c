/* Who plays in the Cup. */
#include "screens/common/cup_turn.h"
#include "screens/common/dialog.h"
#include "screens/together/cup_parts.h"
#include "screens/together/cup_player_dialog.h"

enum { START = 1, FIRST_AVATAR, FIRST_EDIT = FIRST_AVATAR + CUP_PLAYERS_MAX };

static bool has_enough(void)
{
    return cup_count_playing(current_cup()) >= CUP_PLAYERS_MIN;
}

static void enter(void)
{
    focus_set(START);
}

/* Another window may have started it. */
static void refresh(void)
{
    if (current_cup()->has_started)
        screen_show(SCREEN_CUP);
}

static void toggle(int player)
{
    Cup cup = *current_cup();
    bool joins = cup.players[player].presence != CUP_PLAYING;
    cup.players[player].presence = joins ? CUP_PLAYING : CUP_ABSENT;
    current_cup_save(&cup);
    screen_sound(joins ? "toggle" : "back");
}

static void press(int widget)
{
    if (widget >= TOGETHER_BACK) {
        together_press(widget);
    } else if (widget >= FIRST_EDIT) {
        cup_player_dialog_open(widget - FIRST_EDIT);
    } else if (widget >= FIRST_AVATAR) {
        toggle(widget - FIRST_AVATAR);
    } else if (has_enough()) {
        cup_begin();
    } else {
        screen_sound("denied");
    }
}

static void draw_card(Rect card, int player)
{
    const CupPlayer *who = &current_cup()->players[player];
    bool is_in = who->presence == CUP_PLAYING;
    const char *name = cup_player_name(player);
    Rect face = card, side = cut_right(&face, TOUCH_SIZE + 6, 0);
    WidgetState state =
        focus_add((Widget){FIRST_AVATAR + player, is_in ? face : card, choice_name(name, is_in).text});
    shape_round(card, BUTTON_RADIUS, is_in || state.hovered ? COLOUR_RAISED : COLOUR_PANEL);
    shape_round_outline(card, BUTTON_RADIUS, is_in ? 3 : 1.5F, is_in ? TOGETHER_ACCENT : COLOUR_EDGE);

    Rect rest = rect_inset(card, 8, by_shape(14, 7, 7));
    Label title = label_of(name);
    if (is_in && who->handicap != HANDICAP_NONE)
        title = label("%s · %s", name, tr_named("cup.handicap.%s", handicap_names[who->handicap]));
    DRAW_TEXT(title.text, cut_bottom(&rest, by_shape(32, 20, 22), 4), by_shape(TEXT_HEADING, 15, TEXT_BODY),
              is_in ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_CENTRE, .bold = true, .may_cut = true);
    float size = lesser(rest.h, rest.w - 2 * TOUCH_SIZE + 4);
    size = greater(size, lesser(rest.h, 64));
    Rect avatar = rect_around(rect_centre(rest), size, size);
    avatar.x = lesser(avatar.x, side.x - size - 2);
    sprite_fit(cup_avatar(player), avatar, colour_fade(WHITE, is_in ? 1 : 0.4F));
    Rect corner = {side.x, side.y + 6, TOUCH_SIZE, TOUCH_SIZE};
    if (is_in) {
        BUTTON(FIRST_EDIT + player, corner, tr_fill("cup.edit", name, "").text, SPRITE_ICON_PENCIL,
               .icon_only = true, .colour = COLOUR_CHOSEN);
    } else {
        DRAW_TEXT("+", corner, TEXT_TITLE, COLOUR_MUTED, ALIGN_CENTRE, .bold = true);
    }
    if (state.focused)
        focus_ring_draw(card, BUTTON_RADIUS);
}

static void draw(void)
{
    float gap = by_shape(18, 8, 8);
    Rect rest = together_draw_tabs(TOGETHER_CUP), button = cut_bottom(&rest, by_shape(64, 46, 56), gap);
    TextStyle style = {by_shape(TEXT_BUTTON, TEXT_SMALL, TEXT_SMALL), COLOUR_SOFT, ALIGN_CENTRE};
    cut_top(&rest, text_draw_wrapped(tr("cup.intro"), rest, style), gap);
    int columns = display.shape == SHAPE_TALL ? 2 : 4;
    for (int i = 0; i < CUP_PLAYERS_MAX; i++)
        draw_card(
            rect_column(rect_row(rest, i / columns, CUP_PLAYERS_MAX / columns, gap), i % columns, columns, gap), i);
    BUTTON(START, rect_around(rect_centre(button), lesser(button.w, 460), button.h),
           has_enough() ? tr_count("cup.start", cup_count_playing(current_cup())).text : tr("cup.too_few"),
           SPRITE_ICON_PLAY, TOGETHER_ACCENT, .disabled = !has_enough());
}

static Label place(void)
{
    return label_of(tr("cup.title"));
}

const Screen cup_setup_screen = {
    .name = "cup-setup",
    .enter = enter,
    .refresh = refresh,
    .back = TOGETHER_BACK,
    .press = press,
    .draw = draw,
    .place = place,
};
