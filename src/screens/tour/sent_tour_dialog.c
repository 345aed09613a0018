#include "screens/tour/sent_tour_dialog.h"

#include "arcade/tour/tour_code.h"
#include "screens/common/dialog.h"
#include "screens/tour/tour_parts.h"
#include "session/run_saving.h"

enum { START = 1 };

static Tour sent;

bool sent_tour_dialog_open(const char *name, Bytes bytes, Error *error)
{
    if (!tour_code_read(&sent, name, bytes, error))
        return false;
    if (screen_current_id() != DIALOG_SENT_TOUR)
        dialog_open(DIALOG_SENT_TOUR, current_tour_records()->current != NULL ? WIDGET_CLOSE : START);
    return true;
}

static void press(int widget)
{
    if (widget != START)
        return;
    screen_sound("press");
    run_saving_set_aside();
    current_tour_begin(&sent);
    screen_fade_to(SCREEN_TOUR);
}

static void draw_body(Rect *rest)
{
    Rect card = cut_top(rest, 96, 10);
    tile_draw(card);
    card = rect_inset(card, 10, 10);
    sprite_fit(SPRITE_TOUR_DOOR, cut_left(&card, 64, 12), WHITE);
    DRAW_TEXT(label("%s · %s", tr_count("tour.rank", sent.terms.rank).text, tr("tour.target")).text,
              cut_top(&card, 28, 0), TEXT_BODY, TOUR_ACCENT, .bold = true);
    DRAW_TEXT(tr_number(sent.to_beat).text, card, 34, COLOUR_TEXT, .bold = true);
    dialog_text(rest, tr("tour.sent_note"), COLOUR_TEXT);
    if (current_tour_records()->current != NULL)
        dialog_text(rest, tr("tour.sent_waits"), COLOUR_STAR);
    dialog_button(rest, START, tr("tour.sent_start"), SPRITE_ICON_PLAY, TOUR_ACCENT);
}

static void draw(void)
{
    dialog_draw(tr("tour.sent"), 460, draw_body);
}

static Label news(void)
{
    return tr_count("tour.to_beat", sent.to_beat);
}

const Screen sent_tour_dialog = {
    .name = "sent-tour",
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
    .news = news,
};
