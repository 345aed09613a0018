#include "screens/common/cup_turn.h"

#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"

enum { HURRY_SECONDS = 5 };

static const float END_SECONDS = 1.8F;

static float over_seconds;

Sprite cup_avatar(int player)
{
    return sprite_named("together", label("avatar-%s", cup_avatar_names[player]).text);
}

const char *cup_player_name(int player)
{
    const char *name = current_cup()->players[player].name;
    return name[0] != '\0' ? name : tr_named("cup.avatar.%s", cup_avatar_names[player]);
}

Label cup_turn_title(void)
{
    return label("%s · %s", tr("cup.title"), cup_player_name(current_cup_turn()->player));
}

static int seconds_shown(const CupTurn *turn)
{
    return (int)ceilf(turn->seconds_left);
}

void cup_turn_update(float seconds)
{
    static int counted;
    const CupTurn *turn = current_cup_turn();
    if (turn == NULL)
        return;
    display_animate();
    if (!turn->is_over) {
        if (seconds_shown(turn) != counted && seconds_shown(turn) <= HURRY_SECONDS)
            screen_sound("count");
        counted = seconds_shown(turn);
        over_seconds = 0;
        return;
    }
    if (over_seconds == 0)
        screen_sound(turn->score > turn->to_beat ? "win" : "pause");
    over_seconds += seconds;
    if (over_seconds >= END_SECONDS)
        cup_turn_leave();
}

void cup_turn_leave(void)
{
    current_cup_end_turn();
    over_seconds = 0;
    screen_fade_to(SCREEN_CUP);
}

void cup_turn_draw_clock(Rect rect)
{
    const CupTurn *turn = current_cup_turn();
    bool leads = turn->score > turn->to_beat;
    Label goal = leads ? label_of(tr("cup.leading")) : tr_count("cup.beat", turn->to_beat);
    TextStyle style = {TEXT_SMALL, leads ? COLOUR_GOOD : COLOUR_STAR, .bold = true};
    float goal_width = turn->to_beat > 0 ? text_width(goal.text, style) + 10 : 0;
    Rect pill = rect_around(rect_centre(rect), lesser(102 + goal_width, rect.w), 36);
    shape_round(pill, pill.h / 2, COLOUR_INK);
    pill = rect_inset(pill, 3, 3);
    sprite_fit(cup_avatar(turn->player), cut_left(&pill, pill.h, 8), WHITE);
    DRAW_TEXT(duration_label((int64_t)seconds_shown(turn) * TICKS_PER_SECOND).text, cut_left(&pill, 54, 0), 20,
              seconds_shown(turn) <= HURRY_SECONDS ? COLOUR_WARNING : COLOUR_TEXT, .bold = true);
    if (turn->to_beat > 0)
        text_draw(goal.text, pill, style);
}

void cup_turn_draw_end(void)
{
    const CupTurn *turn = current_cup_turn();
    if (turn == NULL || !turn->is_over)
        return;
    float landed = display_tween(over_seconds, 0, 0.3F);
    draw_layer();
    focus_clear_widgets();
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.8F * landed));
    Rect rest = rect_around(rect_centre(display.rect), 320, 220), face = cut_top(&rest, 96, 8);
    DRAW_SPRITE(cup_avatar(turn->player), rect_centre(face), 1.5F * ease_pop(landed));
    DRAW_TEXT(tr(turn->seconds_left > 0 ? "cup.turn_over" : "cup.time"), cut_top(&rest, 40, 0), TEXT_TITLE,
              COLOUR_TEXT, ALIGN_CENTRE, .bold = true);
    DRAW_TEXT(tr_number(turn->score).text, rest, 60, COLOUR_STAR, ALIGN_CENTRE, .bold = true);
}
