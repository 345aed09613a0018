#include "screens/play/play_input.h"

#include "arcade/run/input_mapper.h"
#include "arcade/run/timed_inputs.h"
#include "audio/audio.h"
#include "screens/play/play_flow.h"
#include "screens/play/play_scene.h"
#include "session/current_run.h"
#include "session/pair.h"
#include "session/settings.h"

/* An event may be dated a little after the frame that follows it. Beyond this, time was dropped in a stall. */
static const double EVENT_AHEAD_TICKS_MAX = 2;

static InputMapper mappers[RUN_PLAYERS_MAX];
static TimedInputs timed_inputs[RUN_PLAYERS_MAX]; /* in a stage that is a song */

static int players(void)
{
    return current_run()->view.run.setup.players;
}

static double ticks_in(double seconds)
{
    return seconds * TICKS_PER_SECOND * play_speed() / 100 * run_pace(&current_run()->view.run) / 100;
}

void play_input_start(void)
{
    for (int player = 0; player < players(); player++) {
        InputMapper *mapper = &mappers[player];
        input_mapper_start(mapper, current_run()->view.game);
        if (players() > 1)
            input_mapper_keep_to(mapper, player, pair_controller(player));
        mapper->lag_ticks = (int)lround(ticks_in(settings()->lag / 1000.0));
        timed_inputs[player] = (TimedInputs){0};
    }
}

Inputs play_input_take(void)
{
    Inputs inputs = {0};
    for (int player = 0; player < players(); player++)
        inputs.of[player] = input_mapper_take(&mappers[player], &current_run()->view.run.state);
    return inputs;
}

/* Where the run's clock stood at the latest frame. */
static double clock_ticks(void)
{
    return current_run()->view.age_ticks + run_view_ticks_owed(&current_run()->view);
}

/* Dates the buttons as they are now, and answers a press without waiting for its tick. */
static void note_timed_inputs(float after_frame_seconds)
{
    const RunView *view = &current_run()->view;
    if (!run_view_is_song(view) || play_phase() != PLAY_RUNNING)
        return;
    double tick = clock_ticks() + ticks_in(after_frame_seconds);
    Inputs inputs = play_input_take();
    for (int player = 0; player < players(); player++) {
        if (timed_inputs_note(&timed_inputs[player], tick, inputs.of[player].buttons) != 0 && !run_over(&view->run))
            audio_play(label("%s.press", view->game->look.id).text, (Voicing){0});
    }
}

bool play_input_event(const UiEvent *event)
{
    bool is_control = false;
    for (int player = 0; player < players(); player++)
        is_control |= input_mapper_event(&mappers[player], event, play_field());
    note_timed_inputs(event->after_frame_seconds);
    return is_control;
}

void play_input_press(uint16_t buttons)
{
    input_mapper_press(&mappers[0], buttons);
}

void play_input_drop_taps(void)
{
    for (int player = 0; player < players(); player++)
        input_mapper_drop_taps(&mappers[player]);
}

void play_input_advance(float seconds)
{
    const RunView *view = &current_run()->view;
    note_timed_inputs(0); /* what was held since before the run went on */
    int ticks = current_run_ticks_due(seconds, play_speed());
    for (int player = 0; player < players(); player++)
        timed_inputs_hasten(&timed_inputs[player], clock_ticks() + ticks + EVENT_AHEAD_TICKS_MAX);
    for (; ticks > 0; ticks--) {
        Inputs inputs = play_input_take();
        for (int player = 0; player < players() && run_view_is_song(view); player++)
            inputs.of[player].buttons = timed_inputs_take(&timed_inputs[player], view->age_ticks + 1);
        play_tick_all(inputs);
    }
}
