/* The pause: the run stands still behind a short menu. */
#include "screens/common/confirm.h"
#include "screens/common/dialog.h"
#include "screens/play/play_flow.h"
#include "screens/play/play_scene.h"
#include "session/current_run.h"

enum { RESUME = 1, RETRY, HELP, SETTINGS, MAP };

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

/* The day's one attempt is not thrown away by a slip. */
static void end_run(void (*ending)(void))
{
    if (current_run()->live && str_equal(current_run()->origin.table.pack, DAILY_PACK) &&
        current_run()->view.run.ticks > 0)
        confirm_open("daily.end", tr_count("daily.sure", current_run()->view.run.status.score), ending);
    else
        ending();
}

static void press(int widget)
{
    screen_sound("press");
    switch (widget) {
    case RESUME: play_resume(); break;
    case RETRY: end_run(play_retry); break;
    case HELP: dialog_open(DIALOG_HELP, WIDGET_CLOSE); break;
    case SETTINGS: dialog_open(DIALOG_SETTINGS, WIDGET_CLOSE); break;
    default: end_run(play_leave); break;
    }
}

static void draw(void)
{
    const float padding = 20, heading = 48, gap = 10;
    play_draw_scene();
    draw_layer();
    focus_clear_widgets();
    float shown = ease_out(screen_tween(0, 0.15F));
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.66F * shown));

    Rect panel =
        rect_around(rect_centre(display.rect), 330, heading + 4 * (display.button_height + gap) + 2 * padding + 4);
    draw_push();
    draw_fade(shown);
    panel_draw(panel);
    Rect rest = rect_inset(panel, padding, padding);
    Rect title = cut_top(&rest, heading, gap + 4);
    Rect sound = cut_right(&title, 48, gap);
    Rect settings = cut_right(&title, 48, gap);
    DRAW_TEXT(tr("pause.title"), title, TEXT_TITLE, COLOUR_TEXT, .bold = true);
    BUTTON(RESUME, rect_row(rest, 0, 4, gap), tr("pause.resume"), SPRITE_ICON_PLAY,
           current_run()->view.game->look.accent);
    BUTTON(RETRY, rect_row(rest, 1, 4, gap), tr("menu.retry"), SPRITE_ICON_RETRY);
    BUTTON(HELP, rect_row(rest, 2, 4, gap), tr("menu.help"), SPRITE_ICON_HELP);
    BUTTON(MAP, rect_row(rest, 3, 4, gap), play_leave_text(), SPRITE_ICON_MAP);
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
    .music = music,
    .shown_run = shown_run,
};
