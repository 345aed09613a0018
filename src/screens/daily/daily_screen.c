/* The Daily's screen: one day's five challenges and their results, the week's medals, and the streak. */
#include "base/date.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/common/medals.h"
#include "screens/common/menu_frame.h"
#include "screens/daily/daily_card.h"
#include "session/current_cup.h"
#include "session/current_player.h"
#include "session/host_request.h"
#include "session/now.h"
#include "session/pair.h"
#include "ui/scroll.h"

enum { BACK = 1, CALENDAR, TODAY, COPY, FIRST_GAME = 100 };

static const float RING_ROOM = 7;

static Scroll scroll;

static bool shows_today(void)
{
    return daily_shown_day() == now_today();
}

static DailyResult result_of(int game)
{
    return registry[game].mode->daily_result(daily_pack(&registry[game]), daily_shown_day());
}

static bool has_results(void)
{
    bool played = false;
    for (int game = 0; game < registry_count; game++)
        played |= result_of(game).played;
    return played;
}

static void copy_results(void)
{
    static const char *const medals[STARS + 1] = {"", " 🥉", " 🥈", " 🥇"};
    Label date = date_text(daily_shown_day());
    Buffer text = {0};
    buffer_add_text(&text, tr_fill("daily.heading", date.text, "").text);
    for (int game = 0; game < registry_count; game++) {
        DailyResult result = result_of(game);
        if (!result.played)
            continue;
        buffer_add_text(&text, "\n");
        for (int star = 0; star < STARS; star++)
            buffer_add_text(&text, star < stars_count(result.stars) ? "★" : "☆");
        buffer_format(&text, " %s: %s%s", game_text(registry[game].look->id, "name"), result.text.text,
                      medals[stars_count(result.stars)]);
    }
    if (shows_today())
        buffer_format(&text, "\n%s", streak_label().text);
    buffer_format(&text, "\n" DAILY_LINK_PREFIX "%s", date.text);
    host_request_send(REQUEST_SHARE_CODE, tr("request.copy"), text.data);
    buffer_free(&text);
}

static void enter(void)
{
    pair_set_on(false);
    current_cup_drop_turn();
    int game = 0;
    while (game < registry_count && result_of(game).played)
        game++;
    focus_set(game < registry_count ? FIRST_GAME + game : COPY);
}

static void press(int widget)
{
    if (widget >= FIRST_GAME && widget < FIRST_GAME + registry_count) {
        daily_start(daily_pack(&registry[widget - FIRST_GAME]), daily_shown_day());
    } else if (widget == CALENDAR) {
        dialog_open(DIALOG_CALENDAR, WIDGET_CLOSE);
    } else if (widget == TODAY) {
        screen_sound("press");
        daily_show(now_today());
    } else if (widget == COPY) {
        screen_sound("press");
        copy_results();
    } else {
        screen_sound("back");
        screen_fade_to(SCREEN_HOME);
    }
}

static Label day_title(void)
{
    return label("%s, %s", tr_named("daily.weekday.%d", date_weekday(daily_shown_day()) + 1),
                 date_label(daily_shown_day(), now_today()).text);
}

static const char *note(void)
{
    return tr(shows_today() ? "daily.note" : "daily.past_note");
}

/* The streak and the week, as a button that opens the calendar. */
static void draw_week(Rect rect)
{
    WidgetState state =
        focus_add((Widget){CALENDAR, rect, label("%s, %s", tr("daily.calendar"), streak_label().text).text});
    tinted_panel_draw(rect, COLOUR_STAR, state.hovered);
    if (state.focused)
        focus_ring_draw(rect, PANEL_RADIUS);

    Rect rest = rect_inset(rect, by_shape(18, 8, 10), by_shape(10, 6, 6));
    int streak = current_player_streak();
    sprite_fit(SPRITE_FLAME, cut_left(&rest, by_shape(44, 24, 30), by_shape(8, 2, 2)),
               colour_fade(WHITE, streak > 0 ? 1 : 0.55F));
    if (display.shape == SHAPE_WIDE) {
        DRAW_TEXT(streak_label().text, cut_left(&rest, 140, 8), TEXT_BUTTON, COLOUR_STAR, .bold = true);
        DRAW_TEXT(tr("daily.calendar"), cut_right(&rest, 94, 8), TEXT_BODY, COLOUR_TEXT, .bold = true);
    } else {
        DRAW_TEXT(tr_number(streak).text, cut_left(&rest, 34, 2), TEXT_BUTTON, COLOUR_STAR, .bold = true);
    }
    sprite_fit(SPRITE_ICON_DAILY, cut_right(&rest, 24, 8), COLOUR_TEXT);
    medals_draw_week(rest);
}

/* Cuts the buttons that there is a use for off the right of `row`. */
static void draw_buttons(Rect *row, float copy_width, float today_width)
{
    const float gap = by_shape(12, 8, 8);
    if (has_results())
        BUTTON(COPY, cut_right(row, copy_width, gap), tr("daily.copy"), SPRITE_ICON_SHARE, COLOUR_STAR,
               .icon_only = copy_width <= row->h);
    if (!shows_today())
        BUTTON(TODAY, cut_right(row, lesser(today_width, row->w), gap), tr("date.today"));
}

static void draw_rows_of_cards(Rect room)
{
    const float gap = by_shape(0, 4, 8);
    TextStyle style = {TEXT_CAPTION, COLOUR_SOFT, ALIGN_CENTRE};
    float heights[GAMES_MAX], height = text_wrapped_height(note(), room.w, style);
    for (int game = 0; game < registry_count; game++) {
        heights[game] = daily_card_height(&registry[game], room.w);
        height += heights[game] + gap;
    }
    scroll_fit(&scroll, rect_inset(room, -display.margin, -RING_ROOM), height + 2 * RING_ROOM);
    scroll_begin(&scroll);
    /* A phone on its side has just the height for the cards. */
    if (display.shape == SHAPE_TALL)
        cut_top(&room, text_draw_wrapped(note(), room, style), gap);
    for (int game = 0; game < registry_count; game++)
        daily_card_draw(&registry[game], FIRST_GAME + game, cut_top(&room, heights[game], gap));
    if (display.shape == SHAPE_SHORT)
        text_draw_wrapped(note(), room, style);
    scroll_end(&scroll);
}

static void draw(void)
{
    Rect header, rest = menu_frame_draw(BACK, &header);
    Rect title = cut_left(&header, by_shape(300, 140, header.w), 8);
    DRAW_TEXT(tr(shows_today() ? "daily.title" : "daily.practice"), cut_top(&title, title.h * 0.6F, 0),
              by_shape(TEXT_TITLE, 20, TEXT_HEADING), COLOUR_TEXT, .bold = true);
    DRAW_TEXT(day_title().text, title, by_shape(TEXT_BODY, TEXT_CAPTION, TEXT_SMALL), COLOUR_STAR, .bold = true);
    if (display.shape == SHAPE_WIDE) {
        Rect bar = cut_bottom(&rest, 80, 16), buttons = rect_inset(bar, 0, 11);
        draw_buttons(&buttons, 270, 170);
        bool bar_has_room = buttons.w == bar.w;
        draw_week(cut_left(&bar, 720, 24));
        if (bar_has_room)
            text_draw_wrapped(note(), rect_inset(bar, 0, 18), (TextStyle){TEXT_BODY, COLOUR_SOFT});
        else
            DRAW_TEXT(note(), header, TEXT_BODY, COLOUR_SOFT, ALIGN_RIGHT);
        daily_cards_draw_side_by_side(FIRST_GAME, rest);
        return;
    }
    if (display.shape == SHAPE_SHORT) {
        draw_buttons(&header, header.h, 90);
        draw_week(cut_right(&header, lesser(header.w, 370), 0));
    } else {
        draw_week(cut_top(&rest, 60, 10));
        Rect buttons = has_results() || !shows_today() ? cut_bottom(&rest, display.button_height, 10) : (Rect){0};
        draw_buttons(&buttons, buttons.w * (shows_today() ? 1 : 0.62F), buttons.w);
    }
    draw_rows_of_cards(rest);
}

static Label place(void)
{
    return label_of(tr("daily.title"));
}

static void long_news(Buffer *text)
{
    int game = focus_get() - FIRST_GAME;
    buffer_format(text, "%s.", day_title().text);
    if (game >= 0 && game < registry_count)
        daily_card_tell(&registry[game], text);
    buffer_format(text, " %s", note());
}

const Screen daily_screen = {
    .name = "daily",
    .enter = enter,
    .back = BACK,
    .scroll = &scroll,
    .press = press,
    .draw = draw,
    .place = place,
    .long_news = long_news,
};
