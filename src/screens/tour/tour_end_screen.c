/* A Tour that is over: its score, and sharing it. */
#include "arcade/tour/tour_code.h"
#include "screens/common/celebration.h"
#include "screens/common/screen_sounds.h"
#include "screens/tour/tour_parts.h"
#include "screens/tour/tour_perks_dialog.h"
#include "session/host_request.h"

enum { AGAIN = 1, SHARE };

static const float VERDICT_AT = 0.35F;

static Tour shown;

static bool is_won(void)
{
    return tour_phase(&shown) == TOUR_WON;
}

static void enter(void)
{
    shown = *current_tour();
    focus_set(AGAIN);
}

static void share(void)
{
    Label boast = tr_fill("tour.boast", tr_number(tour_score(&shown)).text, tr_number(shown.terms.rank).text);
    host_request_send(REQUEST_SHARE_CODE, tr("request.copy"),
                      label("%s\n%s", boast.text, tour_code_write(&shown).text).text);
}

static void press(int widget)
{
    if (widget == TOUR_PERKS) {
        tour_perks_dialog_open(&shown, NULL);
        return;
    }
    screen_sound(widget == TOUR_BACK ? "back" : "press");
    if (widget == SHARE)
        share();
    else
        screen_fade_to(SCREEN_TOUR_START);
}

static void update(float seconds)
{
    if (tour_moment_has_come(VERDICT_AT, seconds))
        screen_sound(is_won() ? "best" : "hurt");
    if (screen_seconds() < VERDICT_AT)
        display_animate();
}

static const char *verdict(void)
{
    return tr(is_won() ? "tour.won" : shown.given_up ? "tour.given_up" : "tour.lost");
}

static Label against_best(void)
{
    int32_t best = current_tour_records()->best[shown.terms.rank - 1];
    if (best == 0)
        return (Label){""};
    return tour_score(&shown) >= best ? label_of(tr("tour.your_best")) : tr_count("hud.best", best);
}

/* How it compares with the score that it was sent with, or else the rank that it opens. */
static Label reward(void)
{
    if (shown.to_beat > 0)
        return tr_count(tour_score(&shown) > shown.to_beat ? "tour.beaten" : "tour.to_beat", shown.to_beat);
    bool opens = is_won() && shown.terms.rank + 1 == tour_records_open_ranks(current_tour_records());
    return opens ? tr_count("tour.rank_opened", shown.terms.rank + 1) : (Label){""};
}

static void draw_verdict(Rect rest)
{
    bool beside = display.shape != SHAPE_TALL;
    float height = by_shape(230, 150, 180);
    rest = rect_around(rect_centre(rest), lesser(rest.w, 860), lesser(rest.h, by_shape(340, 240, 480)));
    Rect panel = rest;
    panel_draw(panel);
    Rect art = beside ? cut_left(&rest, rest.w * 0.42F, 0) : cut_top(&rest, rest.h - height - 24, 0);
    float size = lesser(lesser(art.w, art.h) * 0.7F, 170);
    Rect square = rect_around(rect_centre(art), size, size);
    if (is_won()) {
        draw_push();
        draw_clip(panel);
        celebration_draw(rect_around(vec_move(rect_centre(art), 0, -size * 0.2F), art.w * 0.8F, size * 0.8F),
                         VERDICT_AT);
        draw_pop();
        size *= ease_pop(screen_tween(VERDICT_AT - 0.15F, 0.4F));
        sprite_fit(SPRITE_TOGETHER_TROPHY, rect_around(rect_centre(art), size, size), WHITE);
    } else {
        tour_draw_broken_heart(square, screen_tween(VERDICT_AT, 0.5F));
    }
    rest = rect_around(rect_centre(rest), rest.w - 24, height);
    rest.y += reward().text[0] == '\0' ? height * 0.08F : 0;
    DRAW_TEXT(verdict(), cut_top(&rest, height * 0.24F, 0), by_shape(36, 24, 26),
              is_won() ? COLOUR_STAR : COLOUR_TEXT, ALIGN_CENTRE, .bold = true);
    double tallied = ease_out(screen_tween(0.15F, 0.9F));
    DRAW_TEXT(tr_number((int64_t)(tour_score(&shown) * tallied)).text, cut_top(&rest, height * 0.42F, 0),
              height * 0.34F, WHITE, ALIGN_CENTRE, .bold = true, .bottom = RGB(0xFFEBB8));
    DRAW_TEXT(against_best().text, cut_top(&rest, rest.h / 2, 0), by_shape(20, 15, 16), COLOUR_SOFT, ALIGN_CENTRE);
    DRAW_TEXT(reward().text, rest, by_shape(20, 15, 16), COLOUR_GOOD, ALIGN_CENTRE, .bold = true);
}

static void draw(void)
{
    Rect header, rest = tour_draw_frame(&header);
    bool tall = display.shape == SHAPE_TALL;
    float gap = by_shape(16, 6, 8);
    tour_draw_title(header, &shown, tour_stage_label(&shown).text);
    tour_draw_path(cut_top(&rest, by_shape(92, 30, 36), gap), &shown);
    Rect footer = cut_bottom(&rest, by_shape(64, 46, TOUCH_SIZE + 60), gap);
    draw_verdict(rest);
    Rect buttons = tall ? cut_bottom(&footer, 52, 8) : cut_right(&footer, by_shape(500, 330, 0), gap);
    tour_draw_perks(footer, &shown, NULL);
    BUTTON(SHARE, cut_left(&buttons, buttons.w * 0.46F, gap), tr("tour.share"), SPRITE_ICON_SHARE);
    BUTTON(AGAIN, buttons, tr("tour.again"), SPRITE_ICON_RETRY, TOUR_ACCENT);
}

static Label place(void)
{
    return label("%s · %s", tr("tour.title"), verdict());
}

static void long_news(Buffer *text)
{
    buffer_format(text, "%s. %s %s. %s. %s", tour_stage_label(&shown).text, tr("hud.score"),
                  tr_number(tour_score(&shown)).text, against_best().text, reward().text);
}

const Screen tour_end_screen = {
    .name = "tour-end",
    .enter = enter,
    .back = TOUR_BACK,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .long_news = long_news,
};
