/* The play screen: events and frames go to the run. */
#include "screens/common/screen_stack.h"
#include "screens/play/hud.h"
#include "screens/play/race_bars.h"
#include "session/current_run.h"
#include "session/session.h"
#include "session/settings.h"

enum { COUNTDOWN_FROM = 3, OUTRO_TICKS = 80 };

static const float COUNT_SECONDS = 0.45F;

static const char *const start_prompts[] = {[USING_MOUSE] = "play.start.mouse",
                                            [USING_TOUCH] = "play.start.touch",
                                            [USING_KEYS] = "play.start.keys",
                                            [USING_PAD] = "play.start.pad"};

void play_resume(void)
{
    play.countdown_seconds = play.waiting ? 0 : COUNTDOWN_FROM * COUNT_SECONDS;
    screen_sound("count");
    screen_show(&play_screen);
}

Rect play_field(void)
{
    return hud_layout(play.view.game, display.rect).field;
}

static bool asks_for_pause(const UiEvent *event)
{
    if (event->type != DEVICE_KEY_DOWN || event->command == COMMAND_PAUSE)
        return event->command == COMMAND_PAUSE;
    return event->command == COMMAND_BACK ||
           (play.view.game->space_starts && event->code == SCAN_SPACE && !event->repeat);
}

static bool event(const UiEvent *event)
{
    bool interrupted =
        event->type == DEVICE_FOCUS_LOST || event->type == DEVICE_HIDDEN || event->type == DEVICE_PAD_GONE;
    if (event->type == DEVICE_POINTER_DOWN && focus_widget_at(event->at) != WIDGET_NONE)
        return false;
    bool control = input_mapper_event(&play.mapper, event, play_field());
    bool pressed =
        (control && !event->repeat) || event->command == COMMAND_CONFIRM || event->type == DEVICE_POINTER_DOWN;
    if (play.waiting && pressed) {
        play.waiting = false;
        input_mapper_drop_taps(&play.mapper);
        screen_sound("go");
        return true;
    }
    if (control)
        return true;
    bool asked = asks_for_pause(event);
    if (interrupted || asked)
        play_pause();
    if (asked)
        screen_sound("pause");
    return event->command != COMMAND_NONE;
}

static void press(int widget)
{
    if (widget >= WIDGET_GAME_BUTTONS) {
        input_mapper_press(&play.mapper, (uint16_t)(widget - WIDGET_GAME_BUTTONS));
        return;
    }
    play_pause();
    screen_sound("pause");
}

static int count_shown(void)
{
    return (int)ceilf(play.countdown_seconds / COUNT_SECONDS);
}

static void count_down(float seconds)
{
    int before = count_shown();
    play.countdown_seconds = greater(play.countdown_seconds - seconds, 0);
    input_mapper_drop_taps(&play.mapper);
    if (count_shown() != before)
        screen_sound(count_shown() > 0 ? "count" : "resume");
}

static void update(float seconds)
{
    if (play.still || play.waiting)
        return;
    display_animate();
    if (play.countdown_seconds > 0) {
        count_down(seconds);
        return;
    }
    play.recording.speed = int_min(play.recording.speed, settings.speed);
    for (int ticks = clock_advance(&play.view.clock, (double)seconds * settings.speed / 100); ticks > 0; ticks--)
        play_tick(input_mapper_take(&play.mapper, &play.view.run.state));
    if (play.view.age_ticks - play.view.run.ticks >= OUTRO_TICKS)
        screen_fade_to(&results_screen);
}

void play_draw_scene(void)
{
    HudLayout layout = hud_layout(play.view.game, display.rect);
    run_view_draw(&play.view, play.racing ? &play.ghost : NULL, layout.field);
    if (play.racing)
        race_bars_draw(layout.field);
    hud_draw(&play.view, &layout, play.had_best ? play.old_best.score : 0,
             play.waiting ? tr(start_prompts[input_state.using]) : NULL);
}

static void draw(void)
{
    play_draw_scene();
    if (play.countdown_seconds <= 0)
        return;
    float age = (float)count_shown() - play.countdown_seconds / COUNT_SECONDS;
    draw_layer();
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.12F * (float)count_shown()));
    DRAW_TEXT(tr_number(count_shown()).text, rect_around(rect_at(play_field(), 0.5F, 0.3F), 200, 120), 96, WHITE,
              ALIGN_CENTRE, .bold = true, .bottom = play.view.game->look.accent, .outline = COLOUR_INK,
              .zoom = display.reduced_motion ? 1 : ease_pop(ramp(age, 0, 0.4F)));
}

Label play_place(const char *state)
{
    return label("%s%s%s", run_origin_full_label(&play.origin.table).text, state != NULL ? " · " : "",
                 state != NULL ? state : "");
}

static Label place(void)
{
    return play_place(NULL);
}

const Screen play_screen = {"play", NULL, event, press, update, draw, place};
