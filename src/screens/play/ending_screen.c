/* What follows the last boss of an Adventure. */
#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "session/selection.h"

enum { MAP = 1 };

static const float SHOW_SECONDS = 14; /* after which the picture rests */

static void enter(void)
{
    focus_set(MAP);
    screen_sound("best");
}

static void press(int widget)
{
    (void)widget;
    screen_sound("press");
    screen_fade_to(SCREEN_MAP);
}

static const char *finale_text(const char *part)
{
    return tr_named("%s.finale.%s", selection_game()->look->id, part);
}

static Label stars_text(void)
{
    return stars_label(selection_progress()->stars, selection_pack()->map_count * STARS);
}

static void draw(void)
{
    const GameLook *look = selection_game()->look;
    look->adventure->draw_ending(display.rect, SHOW_SECONDS * screen_tween(0, SHOW_SECONDS));
    draw_layer();
    Rect rest = rect_inset(display.rect, display.margin, by_shape(60, display.margin, 70));
    rest = rect_around(rect_centre(rest), lesser(rest.w, 620), rest.h);
    TextStyle title = {by_shape(52, 30, 32), WHITE, ALIGN_CENTRE, .bold = true, .bottom = look->accent,
                       .outline = COLOUR_INK};
    TextStyle text = {by_shape(TEXT_HEADING, TEXT_BODY, TEXT_BUTTON), COLOUR_TEXT, ALIGN_CENTRE,
                      .outline = COLOUR_INK};
    float gap = by_shape(16, 6, 12);
    cut_top(&rest, text_draw_wrapped(finale_text("title"), rest, title), gap);
    draw_push();
    draw_fade(screen_tween(0.8F, 0.6F));
    cut_top(&rest, text_draw_wrapped(finale_text("text"), rest, text), gap);
    text.colour = COLOUR_STAR;
    text.bold = true;
    text_draw(stars_text().text, cut_top(&rest, 28, gap), text);
    draw_pop();
    Rect row = cut_top(&rest, display.button_height, 0);
    BUTTON(MAP, rect_around(rect_centre(row), 220, row.h), tr("menu.map"), SPRITE_ICON_MAP, look->accent);
}

static Label place(void)
{
    return game_place_label(tr("results.ending"));
}

static Label news(void)
{
    return label("%s. %s", finale_text("title"), finale_text("text"));
}

static Music music(void)
{
    return (Music){.song = "menu", .danger = 1};
}

const Screen ending_screen = {
    .name = "ending",
    .enter = enter,
    .back = MAP,
    .press = press,
    .draw = draw,
    .place = place,
    .news = news,
    .music = music,
};
