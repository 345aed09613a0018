#include "screens/play/play_flow.h"

#include "audio/audio.h"
#include "engine/effects.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "session/current_run.h"
#include "session/run_options.h"
#include "session/run_saving.h"

static PlayPhase phase;

PlayPhase play_phase(void)
{
    return phase;
}

void play_go(void)
{
    phase = PLAY_RUNNING;
}

static void start(RunBeginning beginning)
{
    run_saving_abandon();
    current_run_begin(beginning);
    const CurrentRun *play = current_run();
    audio_stop();
    phase = play->view.game->space_starts ? PLAY_WAITING : PLAY_RUNNING;
    if (play->origin.kind != ORIGIN_LEVEL)
        effect_banner(run_origin_label(&play->origin.table).text, "", play->view.game->look.accent);
    screen_sound(phase == PLAY_WAITING ? "press" : "go");
    screen_fade_to(SCREEN_PLAY);
}

void play_start_run(const RunSetup *setup)
{
    start((RunBeginning){.setup = setup});
}

void play_start_level(void)
{
    RunSetup setup = run_options_setup();
    play_start_run(&setup);
}

void play_race(const Replay *rival)
{
    start((RunBeginning){.setup = &rival->recording.setup, .rival = rival});
}

void play_retry(void)
{
    const CurrentRun *play = current_run();
    if (play->racing)
        play_race(&play->rival);
    else if (play->origin.kind == ORIGIN_LEVEL)
        play_start_level();
    else
        play_start_run(&play->recording.setup);
}

bool play_resume_suspended(RunFilter filter)
{
    if (!run_saving_resume(filter))
        return false;
    phase = PLAY_RUNNING;
    screen_fade_to(SCREEN_PAUSE);
    notice_toast(tr("pause.resumed"));
    return true;
}

void play_show_still(const RunSetup *setup, const Input *inputs, int32_t input_count)
{
    run_saving_abandon();
    current_run_begin((RunBeginning){.setup = setup});
    current_run_show_moment(inputs, input_count);
    phase = PLAY_STILL;
    audio_stop();
    screen_show(SCREEN_PLAY);
}

void play_tick(Input input)
{
    const CurrentRun *play = current_run();
    play_go();
    current_run_tick(input);
    /* Saved at once: the window may be closed before the results are up. */
    if (play->live && run_over(&play->view.run)) {
        run_saving_finish();
        screen_sound(play->view.run.status.outcome == OUTCOME_WON ? "win" : "lose");
    }
}

void play_pause(void)
{
    if (!screen_current()->in_play)
        return;
    run_saving_suspend();
    audio_stop();
    screen_show(run_over(&current_run()->view.run) ? SCREEN_RESULTS : SCREEN_PAUSE);
}

void play_resume(void)
{
    if (phase == PLAY_RUNNING)
        phase = PLAY_COUNTING;
    screen_sound("count");
    screen_show(SCREEN_PLAY);
}

void play_leave(void)
{
    OriginKind origin = current_run()->origin.kind;
    run_saving_abandon();
    screen_fade_to(origin == ORIGIN_LEVEL ? SCREEN_MAP : SCREEN_HOME);
    if (origin == ORIGIN_DAILY)
        dialog_open(DIALOG_DAILY, WIDGET_CLOSE);
}

const char *play_leave_text(void)
{
    static const char *const names[] = {
        [ORIGIN_LEVEL] = "menu.map", [ORIGIN_DAILY] = "daily.title", [ORIGIN_CUSTOM] = "menu.home"};
    return tr(names[current_run()->origin.kind]);
}

void play_follow_edit(bool level_remains)
{
    if (current_run()->origin.kind != ORIGIN_LEVEL)
        return;
    run_saving_abandon();
    if (level_remains)
        play_start_level();
    else
        screen_show(SCREEN_MAP);
}

Label play_place(const char *state)
{
    Label origin = run_origin_full_label(&current_run()->origin.table);
    return state != NULL ? label("%s · %s", origin.text, state) : origin;
}
