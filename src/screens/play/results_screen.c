/* The results of a run, and where to go next. */
#include "screens/common/labels.h"
#include "screens/common/score_charts.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/play/pair_panels.h"
#include "screens/play/play_flow.h"
#include "screens/play/race_bars.h"
#include "screens/play/results_figures.h"
#include "screens/play/results_header.h"
#include "screens/replay/replay_dialog.h"
#include "screens/tour/tour_parts.h"
#include "session/current_run.h"
#include "session/selection.h"
#include "ui/scroll.h"

enum { MAP = 1, REPLAY, RETRY, NEXT };

/* A press meant for the last moment of play must not skip the results. */
static const float DEAF_SECONDS = 0.5F;

static const float GOALS_PADDING = 8, TIMING_HEIGHT = 86;

static Scroll scroll;

static bool has_ending(void)
{
    return current_run()->origin.kind == ORIGIN_LEVEL && current_run()->result.run.won != 0 &&
           selection_pack()->is_adventure && selection_level_index() + 1 == selection_pack()->map_count;
}

static bool has_next(void)
{
    if (has_ending())
        return true;
    return current_run()->origin.kind == ORIGIN_LEVEL && current_run()->result.run.won != 0 &&
           selection_level_index() + 1 < selection_pack()->map_count &&
           progress_is_open(selection_progress(), selection_pack(), selection_level_index() + 1);
}

/* A Tour's stage has one try, and its results lead only on. */
static bool is_on_tour(void)
{
    return current_run()->origin.kind == ORIGIN_TOUR;
}

static int main_button(void)
{
    if (is_on_tour())
        return MAP;
    return has_next() ? NEXT : current_run()->result.run.won != 0 ? MAP : RETRY;
}

static void enter(void)
{
    scroll = (Scroll){0};
    focus_set(main_button());
}

static void press(int widget)
{
    screen_sound("press");
    if (widget == RETRY) {
        play_retry();
    } else if (widget == MAP) {
        play_leave();
    } else if (widget == NEXT && has_ending()) {
        screen_fade_to(SCREEN_ENDING);
    } else if (widget == NEXT) {
        selection_set_level(selection_level_index() + 1);
        screen_fade_to(SCREEN_BRIEFING);
    } else if (replay_dialog_load(&current_run()->result)) {
        replay_dialog_open();
    }
}

static bool event(const UiEvent *event)
{
    if (screen_seconds() < DEAF_SECONDS)
        return true;
    bool retry_key = event->type == DEVICE_KEY_DOWN && event->code == SCAN_R && !event->repeat && !is_on_tour();
    if (event->command == COMMAND_BACK || retry_key) {
        press(retry_key ? RETRY : MAP);
        return true;
    }
    return scroll_event(&scroll, event) || scroll_step(&scroll, event->command);
}

static void update(float seconds)
{
    const float sounds_over_at = 1.5F;
    results_header_sound(screen_seconds() - seconds, screen_seconds());
    scroll_update(&scroll, seconds, 0);
    if (screen_seconds() < sounds_over_at)
        display_animate();
}

static void draw_buttons(Rect rect)
{
    static const Sprite icons[] = {[MAP] = SPRITE_ICON_MAP,
                                   [REPLAY] = SPRITE_ICON_SHARE,
                                   [RETRY] = SPRITE_ICON_RETRY,
                                   [NEXT] = SPRITE_ICON_NEXT};
    const char *texts[] = {[MAP] = play_leave_text(),
                           [REPLAY] = tr("results.replay"),
                           [RETRY] = tr("menu.retry"),
                           [NEXT] = tr(has_ending() ? "results.ending" : "results.next")};
    int last = has_next() ? NEXT : RETRY;
    float gap = by_shape(16, 8, 6);
    if (is_on_tour()) {
        BUTTON(REPLAY, cut_left(&rect, by_shape(rect.w / 3, 96, 50), gap), texts[REPLAY], icons[REPLAY],
               .icon_only = display.shape != SHAPE_WIDE);
        BUTTON(MAP, rect, texts[MAP], SPRITE_ICON_NEXT, current_run()->view.game->look.accent);
        return;
    }
    for (int id = MAP; id <= last; id++) {
        /* On a phone only the main button has room for its words. */
        bool icon_only = display.shape != SHAPE_WIDE && id != main_button();
        float small = by_shape(0, 96, 50), others = (float)(last - MAP - (id - MAP));
        float width = display.shape == SHAPE_WIDE ? rect_column(rect, 0, last - id + 1, gap).w
                      : icon_only                 ? small
                                                  : rect.w - others * (small + gap);
        BUTTON(id, cut_left(&rect, width, gap), texts[id],
               id == MAP && play_is_trial() ? SPRITE_ICON_BACK : icons[id],
               id == main_button() ? current_run()->view.game->look.accent : 0, icon_only);
    }
}

typedef struct {
    const GameLook *game;
    intptr_t world; /* as wide as the pointer, so that there is no padding */
} Backdrop;

static void paint_backdrop(const void *look)
{
    const Backdrop *backdrop = look;
    look_draw_scenery(backdrop->game, draw_visible(), (int)backdrop->world);
    shape_gradient(draw_visible(), colour_fade(RGB(0x1E1450), 0.82F), colour_fade(RGB(0x1A1238), 0.6F));
}

static bool shows_tour(void)
{
    return is_on_tour() && current_tour_attempt_of(&current_run()->view.run) != NULL;
}

/* `goals` and `timing` may be empty. All but the buttons scroll within `window`. */
typedef struct {
    Rect verdict, goals, timing, chart, table, window, buttons;
} Layout;

static Layout layout(const Run *run)
{
    Layout parts = {0};
    float gap = by_shape(22, 10, 10);
    Rect room = rect_inset(display.rect, display.margin, display.margin);
    room = rect_around(rect_centre(room), lesser(room.w, 1100), lesser(room.h, by_shape(700, 700, 1000)));
    parts.buttons = cut_bottom(&room, by_shape(60, 46, 52), by_shape(24, 8, 10));

    Rect rest = room;
    float chart_height = by_shape(232, 140, 150), table_height = by_shape(280, 244, 250);
    if (shows_tour()) {
        chart_height = by_shape(300, 140, 150);
        table_height = by_shape(212, 110, 110);
    }
    float timing_height = run_view_is_song(&current_run()->view) ? TIMING_HEIGHT + gap : 0;
    if (display.shape == SHAPE_WIDE) { /* where all fits without scrolling */
        chart_height -= timing_height * 0.7F;
        table_height -= timing_height * 0.3F;
    }
    if (display.shape == SHAPE_TALL) {
        parts.verdict = cut_top(&rest, results_header_height(), gap);
    } else {
        parts.verdict = cut_left(&rest, rest.w * by_shape(0.475F, 0.5F, 0), gap);
        parts.verdict.h = greater(parts.verdict.h, results_header_height());
        cut_top(&rest, greater(parts.verdict.h - timing_height - chart_height - table_height - gap, 0), 0);
    }
    cut_top(&rest, display.shape == SHAPE_TALL ? 0 : greater(display.margin + TOUCH_SIZE + 6 - rest.y, 0), 0);
    /* A phone on its side is too low for the goals to go under the score. */
    if (display.shape == SHAPE_SHORT && results_goals_height(run) > 0)
        parts.goals = cut_top(&rest, results_goals_height(run) + 2 * GOALS_PADDING, gap);
    parts.timing = timing_height > 0 ? cut_top(&rest, TIMING_HEIGHT, gap) : (Rect){0};
    parts.chart = cut_top(&rest, chart_height, gap);
    parts.table = cut_top(&rest, table_height, 0);

    parts.window = (Rect){0, 0, display.rect.w, rect_bottom(room) + 2}; /* clear of a button's focus ring */
    return parts;
}

static void draw(void)
{
    const Run *run = &current_run()->view.run;
    Backdrop backdrop = {.game = &current_run()->view.game->look, .world = run->setup.level.world};
    DRAW_STILL(paint_backdrop, backdrop);
    Layout parts = layout(run);
    scroll_fit(&scroll, parts.window, greater(rect_bottom(parts.table), rect_bottom(parts.verdict)) + 2);
    scroll_begin(&scroll);
    results_header_draw(parts.verdict);
    if (parts.goals.h > 0) {
        panel_draw(parts.goals);
        results_goals_draw(rect_inset(parts.goals, GOALS_PADDING, GOALS_PADDING), run);
    }
    if (parts.timing.h > 0)
        current_run()->view.game->draw_timing(&run->state, parts.timing);
    if (run->setup.players > 1 && run_setup_grid(&run->setup) != NULL)
        pair_draw_figures(parts.chart, current_run()->view.game, run);
    else
        score_chart_draw(parts.chart, &current_run()->result.run,
                         current_run()->had_best ? &current_run()->old_best : NULL,
                         current_run()->view.game->look.accent);
    if (shows_tour())
        tour_draw_standing(parts.table, current_tour());
    else
        score_table_draw(parts.table, &current_run()->result, current_run()->view.game->look.accent);
    scroll_end(&scroll);
    screen_draw_sound_button(
        (Rect){display.rect.w - display.margin - TOUCH_SIZE, display.margin, TOUCH_SIZE, TOUCH_SIZE}, 0, false);

    draw_push();
    draw_fade(mix(0.35F, 1, ramp(screen_seconds(), DEAF_SECONDS * 0.6F, DEAF_SECONDS)));
    draw_buttons(parts.buttons);
    draw_pop();
}

static Label place(void)
{
    return play_place(tr(current_run()->result.run.won != 0 ? "results.won" : "results.lost"));
}

static Label news(void)
{
    const Run *run = &current_run()->view.run;
    Label stars = stars_label(stars_count(run_stars(run)), STARS);
    Grade grade = level_grade(&run->setup.level, &run->status);
    if (grade != GRADE_NONE)
        stars = label("%s. %s", tr_fill("results.grade", grade_names[grade], "").text, stars.text);
    return label("%s %s %s. %s",
                 current_run()->racing ? race_verdict().text
                                       : tr_named("%s.ending.%s", run->setup.rules->id, run->status.ending),
                 tr("hud.score"), tr_number(run->status.score).text, results_show_stars(run) ? stars.text : "");
}

const Screen results_screen = {
    .name = "results",
    .enter = enter,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .news = news,
    .pack_edited = play_follow_edit,
};
