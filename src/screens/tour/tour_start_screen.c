/* The Tour's front page: what it is, the rank, the records and the perks. It starts a Tour, or goes on with the one
 * under way, or gives that up. */
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/common/emblems.h"
#include "screens/common/notice.h"
#include "screens/common/score_charts.h"
#include "screens/tour/tour_parts.h"
#include "screens/tour/tour_perks_dialog.h"
#include "session/current_feats.h"
#include "session/run_options.h"
#include "ui/scroll.h"

enum { START = 1, GIVE_UP, FIRST_RANK, FIRST_RECENT = FIRST_RANK + TOUR_RANKS };

static const float GAP = 8;

static Scroll scroll;
static int32_t chosen_rank;

static const SavedTour *under_way(void)
{
    return current_tour_records()->current;
}

static int32_t open_ranks(void)
{
    return tour_records_open_ranks(current_tour_records());
}

static int32_t marked_rank(void)
{
    return under_way() != NULL ? under_way()->tour.terms.rank : int_min(chosen_rank, open_ranks());
}

static void enter(void)
{
    chosen_rank = open_ranks();
    focus_set(START);
}

static void show(const SavedTour *saved)
{
    screen_sound("press");
    if (saved != NULL)
        current_tour_show(saved);
    else
        current_tour_begin(&(Tour){{run_options_seed(), marked_rank(), current_feats_perks()}});
    screen_fade_to(SCREEN_TOUR);
}

/* Another window may have ended it while the question was up. */
static void give_up(void)
{
    if (current_tour() != NULL && !tour_is_over(current_tour()))
        current_tour_give_up();
    screen_fade_to(SCREEN_TOUR);
}

static void choose_rank(int32_t rank)
{
    bool may = under_way() == NULL && rank <= open_ranks();
    screen_sound(may ? "toggle" : "denied");
    if (may)
        chosen_rank = rank;
    else
        notice_toast(under_way() != NULL ? tr("tour.rank_fixed") : tr_count("tour.rank_locked", rank - 1).text);
}

static void press(int widget)
{
    const TourRecords *records = current_tour_records();
    if (widget == TOUR_BACK) {
        screen_sound("back");
        screen_fade_to(SCREEN_HOME);
    } else if (widget == TOUR_PERKS) {
        tour_perks_dialog_open_all();
    } else if (widget == START) {
        show(under_way());
    } else if (widget == GIVE_UP && under_way() != NULL) {
        current_tour_show(under_way());
        confirm_open("tour.give_up", tr_count("tour.give_up_sure", tour_score(current_tour())), give_up);
    } else if (widget >= FIRST_RANK && widget < FIRST_RECENT) {
        choose_rank(widget - FIRST_RANK + 1);
    } else if (widget >= FIRST_RECENT && widget - FIRST_RECENT < records->recent_count) {
        show(records->recent[widget - FIRST_RECENT]);
    }
}

/* ---- Drawing. Each part cuts its room off the top of `rest` ---- */

static void draw_caption(Rect *rest, const char *text)
{
    caption_draw(text, cut_top(rest, by_shape(34, 22, 26), 2), TOUR_ACCENT, ALIGN_LEFT);
}

static void draw_intro(Rect *rest)
{
    TextStyle style = {by_shape(21, TEXT_SMALL, 15), COLOUR_TEXT};
    float padding = by_shape(28, 8, 12), door_width = by_shape(170, 52, 72);
    float height = text_wrapped_height(tr("tour.intro"), rest->w - door_width - 3 * padding, style);
    Rect panel = cut_top(rest, greater(height, door_width * 1.25F) + 2 * padding, by_shape(16, 4, GAP));
    panel_draw(panel);
    panel = rect_inset(panel, padding, padding);
    Rect door = cut_left(&panel, door_width, padding);
    sprite_glow(rect_centre(door), door.w, colour_fade(TOUR_ACCENT, 0.4F));
    sprite_fit(SPRITE_TOUR_DOOR, door, WHITE);
    text_draw_wrapped(tr("tour.intro"), rect_around(rect_centre(panel), panel.w, height), style);
}

static void draw_rank(Rect cell, int32_t rank)
{
    int32_t best = current_tour_records()->best[rank - 1];
    bool is_open = rank <= open_ranks(), is_marked = rank == marked_rank();
    Label name = tr_count("tour.rank", rank);
    if (best > 0)
        name = label("%s, %s", name.text, tr_count("hud.best", best).text);
    if (is_marked || !is_open)
        name = tr_fill(is_marked ? "menu.chosen" : "tour.locked", name.text, "");
    cell = dialog_list_row_at(cell, FIRST_RANK + rank - 1, name.text, false);
    if (is_marked)
        shape_round_outline(rect_inset(cell, -10, 0), 11, 3, TOUR_ACCENT);
    cell = rect_inset(cell, -7, by_shape(12, 5, 6));
    Rect under = cut_bottom(&cell, cell.h * 0.42F, 0);
    DRAW_TEXT(tr_number(rank).text, cell, by_shape(TEXT_TITLE, 20, 22), is_open ? COLOUR_TEXT : COLOUR_MUTED,
              ALIGN_CENTRE, .bold = true);
    if (best > 0 || is_open)
        DRAW_TEXT(best > 0 ? tr_number(best).text : "–", under, by_shape(TEXT_BODY, TEXT_CAPTION, TEXT_CAPTION),
                  COLOUR_STAR, ALIGN_CENTRE, .bold = true);
    else
        sprite_fit(SPRITE_LOCK, under, WHITE);
}

static void draw_ranks(Rect *rest)
{
    draw_caption(rest, tr("tour.ranks"));
    Rect row = cut_top(rest, by_shape(88, 50, 58), by_shape(12, 4, GAP));
    for (int i = 0; i < TOUR_RANKS; i++)
        draw_rank(rect_column(row, i, TOUR_RANKS, by_shape(12, 5, 6)), i + 1);
    TextStyle style = {by_shape(TEXT_BODY, TEXT_CAPTION, TEXT_SMALL), COLOUR_SOFT};
    cut_top(rest, text_draw_wrapped(tr("tour.ranks_note"), *rest, style), GAP);
}

static void draw_perks(Rect *rest)
{
    /* A wide screen has room for large emblems, or for all the records, without scrolling. */
    int columns = display.shape == SHAPE_WIDE && current_tour_records()->recent_count > 3 ? 12 : 8;
    int count = catalogue_count(MODIFIER_PERK), rows = (count + columns - 1) / columns;
    PerkSet open = current_feats_perks();
    Label title = tr_fill("tour.perks_open", tr_number(__builtin_popcount(open)).text, tr_number(count).text);
    draw_caption(rest, title.text);
    Rect panel = cut_top(rest, (rest->w - 20) / (float)columns * (float)rows + 16, GAP);
    Rect grid = rect_inset(dialog_list_row_at(panel, TOUR_PERKS, title.text, false), 0, 8);
    for (int i = 0; i < count; i++) {
        Rect cell = rect_column(rect_row(grid, i / columns, rows, 3), i % columns, columns, 3);
        bool is_open = open >> i & 1;
        sprite_fit(modifier_emblem(catalogue_at(MODIFIER_PERK, i)->id), cell, is_open ? WHITE : RGB(0x34385E));
        if (!is_open)
            sprite_fit(SPRITE_LOCK, rect_inset(cell, cell.w / 4, cell.h / 4), WHITE);
    }
}

static void draw_recent(Rect *rest, int index)
{
    const SavedTour *saved = current_tour_records()->recent[index];
    const Tour *tour = &saved->tour;
    bool is_won = tour_phase(tour) == TOUR_WON;
    Label score = tr_number(tour_score(tour));
    Label title = label("%s · %s", is_won ? tr("results.won") : tour_stage_label(tour).text,
                        tr_count("tour.rank", tour->terms.rank).text);
    Rect row = dialog_list_row_at(cut_top(rest, 54, 6), FIRST_RECENT + index,
                                  label("%s, %s", title.text, score.text).text, is_won);
    row = rect_inset(row, 0, 4);
    Rect line = cut_top(&row, 22, 0);
    cut_right(&line, DRAW_TEXT(score.text, line, 17, COLOUR_TEXT, ALIGN_RIGHT, .bold = true), GAP);
    DRAW_TEXT(title.text, line, TEXT_BODY - 1, is_won ? COLOUR_GOOD : COLOUR_TEXT, .bold = true);
    const CatalogueEntry *perks[TOUR_STAGES];
    for (int i = 0, count = tour_perks(tour, perks); i < count; i++)
        sprite_fit(modifier_emblem(perks[i]->id), cut_left(&row, 22, 1), WHITE);
    DRAW_TEXT(score_date_label(saved->time).text, row, 12, COLOUR_SOFT, ALIGN_RIGHT, .may_cut = true);
}

static void draw_records(Rect *rest)
{
    const TourRecords *records = current_tour_records();
    if (records->finished == 0) {
        draw_caption(rest, tr("records.title"));
        dialog_text(rest, tr("tour.no_records"), COLOUR_SOFT);
        return;
    }
    draw_caption(rest, tr_fill("tour.wins", tr_number(records->wins).text, tr_number(records->finished).text).text);
    for (int i = 0; i < records->recent_count; i++)
        draw_recent(rest, i);
}

static void draw_buttons(Rect row)
{
    row = rect_around(rect_centre(row), lesser(row.w, under_way() != NULL ? 640 : 460), row.h);
    if (under_way() == NULL) {
        BUTTON(START, row, tr("tour.start"), SPRITE_ICON_PLAY, TOUR_ACCENT);
        return;
    }
    BUTTON(GIVE_UP, cut_left(&row, row.w * 0.36F, GAP), tr("tour.give_up"));
    BUTTON(START, row, tr("home.continue"), SPRITE_ICON_PLAY, TOUR_ACCENT);
}

static void draw(void)
{
    Rect header, first = tour_draw_frame(&header);
    cut_left(&header, DRAW_TEXT(tr("tour.title"), header, by_shape(32, 24, 24), COLOUR_TEXT, .bold = true), GAP);
    if (under_way() != NULL)
        DRAW_TEXT(tour_stage_label(&under_way()->tour).text, header, by_shape(20, 15, 15), TOUR_ACCENT, ALIGN_RIGHT,
                  .bold = true);
    Rect buttons = cut_bottom(&first, by_shape(64, 46, 52), by_shape(20, 12, 14));
    Rect view = rect_inset(first, -GAP, -GAP + 2), second = first;
    if (display.shape != SHAPE_TALL)
        second = cut_right(&first, first.w * 0.46F, by_shape(40, 16, 0));
    scroll_fit(&scroll, view, scroll.limit + view.h);
    scroll_begin(&scroll);
    draw_intro(&first);
    draw_ranks(&first);
    second.y = display.shape == SHAPE_TALL ? first.y : second.y;
    draw_perks(&second);
    draw_records(&second);
    scroll_end(&scroll);
    scroll_fit(&scroll, view, greater(first.y, second.y) - view.y);
    draw_buttons(buttons);
}

static Label place(void)
{
    return label_of(tr("tour.title"));
}

static void long_news(Buffer *text)
{
    buffer_format(text, "%s %s", tr("tour.intro"), tr("tour.ranks_note"));
}

const Screen tour_start_screen = {
    .name = "tour-start",
    .enter = enter,
    .back = TOUR_BACK,
    .scroll = &scroll,
    .press = press,
    .draw = draw,
    .place = place,
    .long_news = long_news,
};
