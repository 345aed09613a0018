/* The Daily's calendar: a month of medals, from which any day up to today can be opened. */
#include "base/date.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/medals.h"
#include "session/now.h"

enum { EARLIER = 1, LATER, FIRST_DAY = 100 };
enum { WEEKS = 6, MONTH_DAYS_MAX = 31 };

static int32_t month; /* its first day */

static int32_t month_of(int32_t day)
{
    return day - date_of(day).day + 1;
}

static void enter(void)
{
    month = month_of(daily_shown_day());
    focus_set(FIRST_DAY + daily_shown_day() - month);
}

static void press(int widget)
{
    int32_t other = widget == EARLIER ? month - 1 : month_of(month + MONTH_DAYS_MAX);
    bool refused = widget < FIRST_DAY && (other < 0 || other > now_today());
    screen_sound(refused ? "denied" : "press");
    if (widget >= FIRST_DAY)
        daily_show(month + widget - FIRST_DAY);
    else if (!refused)
        month = month_of(other);
}

static Label month_name(void)
{
    return label("%s %d", tr_named("daily.month.%d", date_of(month).month), date_of(month).year);
}

static void draw_day(Rect cell, int32_t day, int medal)
{
    Rect face = rect_inset(cell, 2, 2);
    Label number = label("%d", day - month + 1), name = day_label(day, now_today());
    if (day > now_today()) {
        DRAW_TEXT(number.text, face, TEXT_BODY, COLOUR_MUTED, ALIGN_CENTRE);
        return;
    }
    if (medal != MEDAL_UNPLAYED)
        name = label("%s, %s", name.text, medal_name(medal));
    WidgetState state = focus_add((Widget){FIRST_DAY + day - month, cell, name.text});
    shape_round(face, 9, day == daily_shown_day() ? COLOUR_CHOSEN : state.hovered ? COLOUR_EDGE : COLOUR_RAISED);
    if (day == now_today())
        shape_round_outline(face, 9, 2, COLOUR_STAR);
    if (medal == MEDAL_UNPLAYED) {
        DRAW_TEXT(number.text, face, TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, .bold = true);
    } else {
        float size = face.h * 0.74F;
        medal_draw((Rect){rect_right(face) - size + 2, rect_bottom(face) - size - 1, size, size}, medal);
        DRAW_TEXT(number.text, ((Rect){face.x + 3, face.y + 2, 20, 15}), TEXT_CAPTION, COLOUR_TEXT, .fixed = true);
    }
    if (state.focused)
        focus_ring_draw(rect_inset(face, 3, 3), 6);
}

static void draw_body(Rect *rest)
{
    const float letters_height = 18, totals_height = 40;
    float grid_height = letters_height + WEEKS * by_shape(58, TOUCH_SIZE, 50);
    /* A phone on its side has the month's name and totals beside its days. */
    bool beside = display.shape == SHAPE_SHORT;
    Rect grid = cut_top(rest, grid_height + (beside ? 0 : totals_height + TOUCH_SIZE + 24), 8);
    Rect side = beside ? cut_left(&grid, 240, 12) : grid;
    stepper_draw(EARLIER, cut_top(&side, TOUCH_SIZE + 4, 10), tr("daily.month"), month_name().text);
    grid = beside ? grid : cut_top(&side, grid_height, 6);

    Rect letters = cut_top(&grid, letters_height, 0), totals = cut_top(&side, totals_height, 0);
    for (int i = 0; i < WEEK_DAYS; i++)
        DRAW_TEXT(tr_named("daily.letter.%d", i + 1), rect_column(letters, i, WEEK_DAYS, 0), TEXT_CAPTION,
                  COLOUR_SOFT, ALIGN_CENTRE);
    int counts[STARS + 1] = {0};
    for (int32_t day = month; month_of(day) == month; day++) {
        int place = date_weekday(month) + day - month, medal = medal_of_day(day);
        counts[int_max(medal, MEDAL_NONE)]++;
        draw_day(rect_column(rect_row(grid, place / WEEK_DAYS, WEEKS, 0), place % WEEK_DAYS, WEEK_DAYS, 0), day,
                 medal);
    }
    for (int medal = STARS; medal > MEDAL_NONE; medal--) {
        Rect total = rect_around(rect_centre(rect_column(totals, STARS - medal, STARS, 0)), 72, totals.h);
        medal_draw(cut_left(&total, total.h, 2), medal);
        DRAW_TEXT(tr_number(counts[medal]).text, total, 20, COLOUR_TEXT, .bold = true);
    }
}

static void draw(void)
{
    dialog_draw(tr("daily.calendar"), by_shape(500, 640, 440), draw_body);
}

const Screen calendar_dialog = {
    .name = "calendar",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = month_name,
};
