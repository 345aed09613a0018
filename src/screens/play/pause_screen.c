/* The pause: the run stands still behind a short menu. */
#include "screens/common/confirm.h"
#include "screens/common/cup_turn.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/play/play_flow.h"
#include "screens/play/play_scene.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/now.h"
#include "session/saves.h"

enum { RESUME = 1, RETRY, HELP, SETTINGS, LATER, MAP, DEVICES };

static void enter(void)
{
    focus_set(RESUME);
}

static bool event(const UiEvent *event)
{
    if (event->command != COMMAND_BACK && event->command != COMMAND_PAUSE)
        return false;
    play_resume();
    return true;
}

/* The day's one attempt, or a Tour's heart, is not thrown away by a slip. */
static void end_run(void (*ending)(void))
{
    const CurrentRun *play = current_run();
    Label score = tr_number(play->view.run.status.score);
    if (play->origin.kind == ORIGIN_TOUR)
        confirm_open("tour.give_up", label_of(tr("tour.give_up_stage_sure")), ending);
    else if (!play->live || !str_equal(play->origin.table.pack, DAILY_PACK) || play->view.run.ticks == 0)
        ending();
    else if (play->origin.day == now_today())
        confirm_open("daily.end", tr_fill("daily.sure", score.text, ""), ending);
    else
        confirm_open("daily.end",
                     tr_fill("daily.sure_dated", score.text, run_origin_label(&play->origin.table).text), ending);
}

/* Whose run it is, and where: someone else may be the one who finds it paused. */
static Label whose(void)
{
    if (current_cup_turn() != NULL)
        return cup_turn_title();
    const char *owner = current_player_owner_for(current_run()->starter);
    Label name =
        str_equal(owner, current_player_id()) ? label_of(current_player_name()) : player_name(saves_facts(), owner);
    if (run_players(&current_run()->view.run) > 1)
        name = tr_fill("pair.with_partner", name.text, "");
    return label("%s · %s", name.text, run_origin_label(&current_run()->origin.table).text);
}

static void press(int widget)
{
    screen_sound("press");
    switch (widget) {
    case RESUME: play_resume(); break;
    case RETRY: end_run(play_retry); break;
    case HELP: dialog_open(DIALOG_HELP, WIDGET_CLOSE); break;
    case SETTINGS: dialog_open(DIALOG_SETTINGS, WIDGET_CLOSE); break;
    case DEVICES: dialog_open(DIALOG_JOIN, WIDGET_CLOSE); break;
    case LATER: play_finish_later(SCREEN_HOME); break;
    default: end_run(play_leave); break;
    }
}

static void draw_retry_and_later(Rect first, Rect second, float gap)
{
    bool may_retry = current_run()->origin.kind != ORIGIN_TOUR;
    Rect help = may_retry ? cut_right(&first, 48, gap) : first;
    if (current_run()->view.run.setup.players > 1)
        BUTTON(DEVICES, cut_right(&first, 48, gap), tr("pair.devices"), SPRITE_ICON_PAD, .icon_only = true);
    if (may_retry)
        BUTTON(RETRY, first, tr("menu.retry"), SPRITE_ICON_RETRY);
    BUTTON(HELP, help, tr("menu.help"), SPRITE_ICON_HELP, .icon_only = may_retry);
    BUTTON(LATER, second, tr(current_run_is_overlong() ? "menu.home" : "pause.later"), SPRITE_ICON_SAVE);
}

static void draw(void)
{
    const float padding = by_shape(20, 12, 20), heading = 48, subheading = 24, gap = by_shape(10, 8, 10);
    bool is_turn = current_cup_turn() != NULL; /* which has one try, and can't wait */
    int rows = is_turn ? 3 : 4;
    play_draw_scene();
    draw_layer();
    focus_clear_widgets();
    float shown = ease_out(screen_tween(0, 0.15F));
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.66F * shown));

    Rect panel = rect_around(rect_centre(display.rect), 330,
                             heading + subheading + (float)rows * (display.button_height + gap) + 2 * padding + 4);
    draw_push();
    draw_fade(shown);
    panel_draw(panel);
    Rect rest = rect_inset(panel, padding, padding);
    Rect title = cut_top(&rest, heading, 0);
    DRAW_TEXT(whose().text, cut_top(&rest, subheading, gap + 4), TEXT_BODY, COLOUR_STAR, .bold = true,
              .may_cut = true);
    Rect sound = cut_right(&title, 48, gap);
    Rect settings = cut_right(&title, 48, gap);
    DRAW_TEXT(tr("pause.title"), title, TEXT_TITLE, COLOUR_TEXT, .bold = true);
    BUTTON(RESUME, rect_row(rest, 0, rows, gap), tr("pause.resume"), SPRITE_ICON_PLAY,
           current_run()->view.game->look.accent);
    if (is_turn)
        BUTTON(HELP, rect_row(rest, 1, rows, gap), tr("menu.help"), SPRITE_ICON_HELP);
    else
        draw_retry_and_later(rect_row(rest, 1, rows, gap), rect_row(rest, 2, rows, gap), gap);
    Rect last = rect_row(rest, rows - 1, rows, gap);
    if (current_run()->origin.kind == ORIGIN_TOUR)
        BUTTON(MAP, last, tr("tour.give_up_stage"), SPRITE_ICON_WARNING);
    else
        BUTTON(MAP, last, play_leave_text(), play_is_trial() ? SPRITE_ICON_BACK : SPRITE_ICON_MAP);
    BUTTON(SETTINGS, settings, tr("settings.title"), SPRITE_ICON_SETTINGS, .icon_only = true);
    screen_draw_sound_button(sound, 0, false);
    draw_pop();
}

static Label place(void)
{
    return play_place(tr("pause.title"));
}

static Music music(void)
{
    return (Music){0};
}

static ShownRun shown_run(void)
{
    return (ShownRun){.run = &current_run()->view.run};
}

const Screen pause_screen = {
    .name = "pause",
    .enter = enter,
    .event = event,
    .press = press,
    .draw = draw,
    .place = place,
    .draw_behind = play_draw_scene,
    .pack_edited = play_follow_edit,
    .refresh = play_follow_other_windows,
    .news = whose,
    .music = music,
    .shown_run = shown_run,
};
