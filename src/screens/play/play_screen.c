/* The play screen: events and frames go to the run. */
#include "screens/common/cup_turn.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "screens/play/hud.h"
#include "screens/play/play_flow.h"
#include "screens/play/play_input.h"
#include "screens/play/play_scene.h"
#include "screens/play/run_music.h"
#include "session/current_run.h"

enum { COUNTDOWN_FROM = 3, OUTRO_TICKS = 80 };

static const float COUNT_SECONDS = 0.45F;

/* Between two saves of a run in play. A kill loses no more than this, and the time that a save takes. */
static const float AUTOSAVE_SECONDS = 5;

static float countdown_seconds, unsaved_seconds;

static void enter(void)
{
    unsaved_seconds = 0;
    play_input_start();
    countdown_seconds = play_phase() == PLAY_COUNTING ? COUNTDOWN_FROM * COUNT_SECONDS : 0;
}

static bool asks_for_pause(const UiEvent *event)
{
    if (event->type != DEVICE_KEY_DOWN || event->command == COMMAND_PAUSE)
        return event->command == COMMAND_PAUSE;
    return event->command == COMMAND_BACK ||
           (current_run()->view.game->space_starts && event->code == SCAN_SPACE && !event->repeat);
}

static bool event(const UiEvent *event)
{
    bool interrupted =
        event->type == DEVICE_FOCUS_LOST || event->type == DEVICE_HIDDEN || event->type == DEVICE_PAD_GONE;
    if (event->type == DEVICE_POINTER_DOWN && focus_widget_at(event->at) != WIDGET_NONE)
        return false;
    bool control = play_input_event(event);
    bool pressed =
        (control && !event->repeat) || event->command == COMMAND_CONFIRM || event->type == DEVICE_POINTER_DOWN;
    if (play_phase() == PLAY_READY && pressed) {
        play_go();
        play_input_drop_taps();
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
        play_input_press((uint16_t)(widget - WIDGET_GAME_BUTTONS));
        return;
    }
    play_pause();
    screen_sound("pause");
}

static int count_shown(void)
{
    return (int)ceilf(countdown_seconds / COUNT_SECONDS);
}

static void count_down(float seconds)
{
    int before = count_shown();
    countdown_seconds = greater(countdown_seconds - seconds, 0);
    play_input_drop_taps();
    if (count_shown() != before)
        screen_sound(count_shown() > 0 ? "count" : "resume");
    if (count_shown() == 0)
        play_go();
}

static void update(float seconds)
{
    if (play_phase() == PLAY_STILL || play_phase() == PLAY_READY)
        return;
    display_animate();
    if (play_phase() == PLAY_COUNTING) {
        count_down(seconds);
        return;
    }
    play_input_advance(seconds);
    unsaved_seconds += seconds;
    if (unsaved_seconds >= AUTOSAVE_SECONDS) {
        unsaved_seconds = 0;
        run_saving_suspend();
    }
    if (current_cup_turn() != NULL)
        cup_turn_update(seconds);
    else if (current_run()->view.age_ticks - current_run()->view.run.ticks >= OUTRO_TICKS)
        screen_fade_to(SCREEN_RESULTS);
}

static void draw(void)
{
    play_draw_scene();
    cup_turn_draw_end();
    if (play_phase() != PLAY_COUNTING)
        return;
    float age = (float)count_shown() - countdown_seconds / COUNT_SECONDS;
    draw_layer();
    shape_rect(display.rect, colour_fade(COLOUR_INK, 0.12F * (float)count_shown()));
    DRAW_TEXT(tr_number(count_shown()).text, rect_around(rect_at(play_field(), 0.5F, 0.3F), 200, 120), 96, WHITE,
              ALIGN_CENTRE, .bold = true, .bottom = current_run()->view.game->look.accent, .outline = COLOUR_INK,
              .zoom = display.reduced_motion ? 1 : ease_pop(ramp(age, 0, 0.4F)));
}

static Label place(void)
{
    return play_place(NULL);
}

static Music music(void)
{
    return run_music(&current_run()->view, play_phase() == PLAY_RUNNING ? (float)play_speed() / 100 : 0);
}

static ShownRun shown_run(void)
{
    return (ShownRun){.run = &current_run()->view.run, .field = play_field()};
}

const Screen play_screen = {
    .name = "play",
    .enter = enter,
    .event = event,
    .press = press,
    .update = update,
    .draw = draw,
    .place = place,
    .pack_edited = play_follow_edit,
    .in_play = true,
    .music = music,
    .shown_run = shown_run,
};
