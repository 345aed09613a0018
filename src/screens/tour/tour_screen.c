/* The Tour between stages: a perk to pick after a win, and a door to choose. Play takes both. */
#include "screens/common/labels.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/stage_wait.h"
#include "screens/play/play_flow.h"
#include "screens/tour/tour_choices.h"
#include "screens/tour/tour_perks_dialog.h"
#include "session/packs.h"

enum { PLAY = 1, FIRST_OFFER, FIRST_DOOR = FIRST_OFFER + TOUR_OFFERS, NONE = -1 };

static const float NEWS_AT = 0.4F; /* when the next door appears, or the heart breaks */

static struct {
    Tour tour; /* as it was when the screen came up */
    int revision;
    int offer, door;
} shown;

static TourPhase phase(void)
{
    return tour_phase(&shown.tour);
}

static bool has_just_lost(void)
{
    return phase() == TOUR_CHOOSING && shown.tour.attempt_count > 0;
}

/* Once a door has been entered it is the only one. */
static int door_count(void)
{
    return phase() == TOUR_PLAYING ? 1 : TOUR_DOORS;
}

static TourDoor door_at(int index)
{
    return phase() == TOUR_PLAYING ? shown.tour.attempts[shown.tour.attempt_count - 1].door
                                   : tour_door(&shown.tour, index);
}

static const Pack *adventure_of(TourDoor door)
{
    return packs_adventure_of(door.game->rules->id);
}

static const CatalogueEntry *chosen_perk(void)
{
    return shown.offer != NONE ? tour_offer(&shown.tour, shown.offer) : NULL;
}

/* The first control of what is still to be chosen, or PLAY. */
static int next_step(void)
{
    if (phase() == TOUR_PICKING && shown.offer == NONE)
        return FIRST_OFFER;
    return shown.door == NONE ? FIRST_DOOR : PLAY;
}

static void enter(void)
{
    if (current_tour() == NULL || tour_is_over(current_tour())) {
        screen_fade_to(current_tour() == NULL ? SCREEN_TOUR_START : SCREEN_TOUR_END);
        return;
    }
    shown.tour = *current_tour();
    shown.revision = current_tour_records()->revision;
    shown.offer = NONE;
    shown.door = phase() == TOUR_PLAYING ? 0 : NONE;
    focus_set(next_step());
    for (int i = 0; i < door_count(); i++)
        pack_fetch_grids(adventure_of(door_at(i)));
}

/* Another window may have played it on. */
static void refresh(void)
{
    if (shown.revision != current_tour_records()->revision)
        screen_show(SCREEN_TOUR);
}

/* The door is entered only when its stage is here to be played. */
static void play(void)
{
    const Pack *adventure = adventure_of(door_at(shown.door));
    if (stage_wait(adventure, play))
        return;
    if (phase() != TOUR_PLAYING)
        current_tour_enter(shown.offer, shown.door);
    RunSetup setup = tour_setup(current_tour(), adventure);
    Label id = current_tour_run_id(), title = tour_stage_label(current_tour());
    if (current_tour_take_saved_result(&setup))
        screen_show(SCREEN_TOUR);
    else if (!play_resume_waiting((RunFilter){.id = id.text}))
        play_start_tour_stage(&setup, id.text, title.text);
}

static void press(int widget)
{
    if (widget == TOUR_BACK) {
        screen_sound("back");
        screen_fade_to(SCREEN_TOUR_START);
    } else if (widget == TOUR_PERKS) {
        tour_perks_dialog_open(&shown.tour, chosen_perk());
    } else if (widget == PLAY && next_step() == PLAY) {
        play();
    } else {
        if (widget >= FIRST_DOOR)
            shown.door = widget - FIRST_DOOR;
        else if (widget >= FIRST_OFFER)
            shown.offer = widget - FIRST_OFFER;
        screen_sound(widget == PLAY ? "denied" : widget >= FIRST_DOOR ? "toggle" : "heal");
        focus_set(next_step());
        display_wake();
    }
}

static void update(float seconds)
{
    bool is_news = screen_previous_id() == SCREEN_RESULTS || screen_previous_id() == SCREEN_PAUSE;
    if (is_news && tour_moment_has_come(NEWS_AT, seconds))
        screen_sound(has_just_lost() ? "hurt" : "unlock");
    if (is_news && screen_seconds() < NEWS_AT)
        display_animate();
}

static Label title(void)
{
    if (phase() == TOUR_PICKING)
        return tr_count("results.stage_cleared", tour_stages_won(&shown.tour));
    return tour_stage_label(&shown.tour);
}

/* What stands in the place of the perks when none is on offer. */
static Label note(void)
{
    if (has_just_lost())
        return tr_count("tour.lost_note", tour_hearts(&shown.tour));
    return label_of(tr(phase() == TOUR_PLAYING ? "tour.waiting_note" : "tour.first_note"));
}

/* ---- Drawing ---- */

/* The latest stage's points are counted in as the screen comes up. */
static Label score_label(void)
{
    int32_t latest = phase() == TOUR_PICKING ? shown.tour.attempts[shown.tour.attempt_count - 1].points : 0;
    return tr_number(tour_score(&shown.tour) - (int32_t)((float)latest * (1 - ease_out(screen_tween(0, 0.8F)))));
}

static void draw_figure(Rect rect, const char *caption, const char *figure, Colour colour)
{
    rect = rect_inset(rect, 0, by_shape(5, 3, 3));
    DRAW_TEXT(caption, cut_top(&rect, rect.h * 0.4F, 0), 12, COLOUR_SOFT, ALIGN_RIGHT, .caps = true, .fixed = true);
    DRAW_TEXT(figure, rect, by_shape(24, 18, 18), colour, ALIGN_RIGHT, .bold = true);
}

static void draw_header(Rect header)
{
    Label to_beat = tr_number(shown.tour.to_beat);
    bool has_rival = shown.tour.to_beat > 0;
    if (display.shape == SHAPE_TALL) {
        Rect side = cut_right(&header, 72, 6);
        tour_draw_hearts(cut_top(&side, 24, 0), &shown.tour);
        DRAW_TEXT(score_label().text, side, TEXT_BODY, COLOUR_STAR, ALIGN_CENTRE, .bold = true);
    } else {
        float hearts = by_shape(104, 72, 0), figure = by_shape(100, 70, 0), gap = by_shape(16, 10, 0);
        Rect panel = cut_right(&header, hearts + (figure + gap) * (has_rival ? 2.0F : 1.0F) + 2 * gap, 8);
        panel_draw(panel);
        panel = rect_inset(panel, gap, 0);
        tour_draw_hearts(cut_left(&panel, hearts, gap), &shown.tour);
        draw_figure(cut_left(&panel, figure, gap), tr("hud.score"), score_label().text, COLOUR_TEXT);
        if (has_rival)
            draw_figure(panel, tr("tour.target"), to_beat.text, COLOUR_STAR);
    }
    tour_draw_title(header, &shown.tour, title().text);
}

/* Cuts a step's heading off the top. `number` is 0 for the only step. */
static void draw_heading(Rect *rest, int number, bool is_done, const char *text)
{
    float radius = by_shape(13, 9, 10);
    Rect row = cut_top(rest, by_shape(30, 20, 22), by_shape(16, 4, 6));
    Rect mark = number > 0 ? cut_left(&row, 2 * radius, 9) : (Rect){0};
    if (number > 0 && is_done) {
        tour_draw_tick(rect_centre(mark), radius, COLOUR_GOOD);
    } else if (number > 0) {
        shape_disc(rect_centre(mark), radius, COLOUR_STAR);
        DRAW_TEXT(tr_number(number).text, mark, radius * 1.3F, COLOUR_INK, ALIGN_CENTRE, .bold = true,
                  .fixed = true);
    }
    DRAW_TEXT(text, row, by_shape(TEXT_HEADING, 15, TEXT_BODY), COLOUR_TEXT, .bold = true);
}

static void draw_note(Rect room)
{
    bool beside = room.h < 180;
    TextStyle style = {by_shape(TEXT_HEADING, 15, TEXT_BODY), COLOUR_TEXT, beside ? ALIGN_LEFT : ALIGN_CENTRE};
    Rect rest = rect_inset(room, by_shape(60, 14, 14), by_shape(44, 12, 14));
    Rect art = beside ? cut_left(&rest, lesser(rest.h, 84), 14) : cut_top(&rest, rest.h * 0.62F, 8);
    art = rect_around(rect_centre(art), lesser(art.w, art.h), lesser(art.w, art.h));
    if (has_just_lost()) {
        tour_draw_broken_heart(art, screen_tween(NEWS_AT, 0.5F));
    } else {
        sprite_glow(rect_centre(art), art.h * 0.9F, colour_fade(TOUR_ACCENT, 0.35F));
        tour_draw_hearts(rect_around(rect_centre(art), beside ? art.w : lesser(rest.w, 180), art.h), &shown.tour);
    }
    float height = lesser(text_wrapped_height(note().text, rest.w, style), rest.h);
    tour_draw_text(note().text, rect_around(rect_centre(rest), rest.w, height), style);
}

static void draw_choices(Rect doors)
{
    bool picks = phase() == TOUR_PICKING;
    float gap = by_shape(20, 8, 8), tallest_doors = doors.w * 0.62F + 110;
    Rect first = display.shape == SHAPE_TALL
                     ? cut_top(&doors, greater(doors.h * (picks ? 0.5F : 0.3F), doors.h - tallest_doors - 10), 12)
                     : cut_left(&doors, doors.w * by_shape(0.51F, 0.5F, 0), by_shape(48, 14, 0));
    if (picks) {
        draw_heading(&first, 1, shown.offer != NONE, tr("tour.pick"));
        tour_draw_offers(FIRST_OFFER, first, &shown.tour, shown.offer);
    } else {
        draw_note(first);
    }
    int stage = tour_stages_won(&shown.tour) + 1;
    const char *heading = phase() == TOUR_PLAYING        ? "tour.your_door"
                          : stage % TOUR_ACT_STAGES == 0 ? "tour.choose_boss"
                                                         : "tour.choose_door";
    draw_heading(&doors, picks ? 2 : 0, shown.door != NONE, tr_count(heading, stage).text);
    doors = rect_inset(doors, door_count() == 1 ? doors.w / 5 : 0, 0);
    for (int i = 0; i < door_count(); i++) {
        TourDoor door = door_at(i);
        tour_draw_door(FIRST_DOOR + i, rect_column(doors, i, door_count(), gap), &door, i == shown.door);
    }
}

static void draw_play(Rect rect)
{
    if (next_step() != PLAY) {
        BUTTON(PLAY, rect, tr(next_step() == FIRST_OFFER ? "tour.pick" : "tour.choose"), .disabled = true,
               .name = tr("menu.play"));
        return;
    }
    const GameLook *look = &door_at(shown.door).game->look;
    Label text = tr_fill(phase() == TOUR_PLAYING ? "tour.resume" : "tour.play", game_text(look->id, "name"), "");
    BUTTON(PLAY, rect, text.text, SPRITE_ICON_PLAY, look->accent);
}

static void draw(void)
{
    Rect header, rest = tour_draw_frame(&header);
    bool tall = display.shape == SHAPE_TALL;
    float air = tall ? clamp((display.rect.h - 700) / 16, 0, 10) : 0;
    draw_header(header);
    cut_top(&rest, by_shape(-10, -4, -4), 0);
    tour_draw_path(cut_top(&rest, by_shape(92, 30, 36 + 2 * air), by_shape(22, 4, 6 + air)), &shown.tour);
    if (tall && shown.tour.to_beat > 0)
        DRAW_TEXT(tr_count("tour.to_beat", shown.tour.to_beat).text, cut_top(&rest, 16, 2), TEXT_SMALL, COLOUR_STAR,
                  ALIGN_CENTRE, .bold = true);
    float padding = by_shape(18, 5, 2);
    Rect footer = cut_bottom(&rest, by_shape(64, 46, TOUCH_SIZE + 52), padding + by_shape(22, 7, 8));
    draw_choices(rest);
    Rect band = {draw_visible().x, footer.y - padding, draw_visible().w, display.rect.h};
    shape_rect(band, colour_fade(COLOUR_INK, 0.7F));
    shape_rect(cut_top(&band, 1.5F, 0), COLOUR_EDGE);
    Rect button = tall ? cut_bottom(&footer, 50, 2) : cut_right(&footer, by_shape(360, 250, 0), 12);
    tour_draw_perks(footer, &shown.tour, chosen_perk());
    draw_play(button);
}

static Label place(void)
{
    return label("%s · %s", tr("tour.title"), tour_stage_label(&shown.tour).text);
}

static void long_news(Buffer *text)
{
    buffer_format(text, "%s %s %s. %s.", phase() == TOUR_PICKING ? title().text : note().text, tr("hud.score"),
                  tr_number(tour_score(&shown.tour)).text, tr_count("tour.hearts", tour_hearts(&shown.tour)).text);
    if (shown.tour.to_beat > 0)
        buffer_format(text, " %s.", tr_count("tour.to_beat", shown.tour.to_beat).text);
}

static Music music(void)
{
    return (Music){.song = "menu", .danger = (float)(tour_stages_won(&shown.tour) + 1) / TOUR_STAGES};
}

const Screen tour_screen = {
    .name = "tour",
    .enter = enter,
    .refresh = refresh,
    .back = TOUR_BACK,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .long_news = long_news,
    .music = music,
};
