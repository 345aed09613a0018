#include "screens/play/play_flow.h"

#include "audio/audio.h"
#include "engine/effects.h"
#include "screens/common/cup_turn.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/common/stage_wait.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/open_replay.h"
#include "session/packs.h"
#include "session/pair.h"
#include "session/run_options.h"
#include "session/run_saving.h"
#include "session/saves.h"
#include "session/selection.h"
#include "session/settings.h"

static PlayPhase phase;

static PlayExit trial_exit;

PlayPhase play_phase(void)
{
    return phase;
}

void play_go(void)
{
    phase = PLAY_RUNNING;
}

static bool lacks_device(void)
{
    return current_run()->view.run.setup.players > 1 && !pair_has_joined();
}

static void ask_to_join(void)
{
    screen_show(SCREEN_PAUSE);
    dialog_open(DIALOG_JOIN, WIDGET_CLOSE);
}

static void start(RunBeginning beginning)
{
    run_saving_set_aside();
    beginning.daily_counts = run_saving_would_spend_daily(beginning.setup);
    current_run_begin(beginning);
    const CurrentRun *play = current_run();
    audio_stop();
    phase = play->view.game->space_starts ? PLAY_READY : PLAY_RUNNING;
    if (play->view.run.setup.players > 1)
        phase = PLAY_COUNTING;
    if (play->origin.kind != ORIGIN_LEVEL && play->origin.kind != ORIGIN_TOUR)
        effect_banner(run_origin_label(&play->origin.table).text, "", play->view.game->look.accent);
    screen_sound(phase == PLAY_READY ? "press" : "go");
    if (lacks_device())
        ask_to_join();
    else
        screen_fade_to(SCREEN_PLAY);
}

void play_start_run(const RunSetup *setup)
{
    start((RunBeginning){.setup = setup});
}

void play_start_trial(const RunSetup *setup, const Replay *rival, PlayExit exit)
{
    trial_exit = exit;
    /* A link may be somebody's first sight of the game. Prompts are no part of the rules. */
    RunSetup taught = *setup;
    taught.level.tutorial |=
        history_game(fact_set_history(saves_facts()), current_player_id(), setup->rules->id)->wins == 0;
    start((RunBeginning){.setup = &taught, .rival = rival, .is_trial = true});
}

void play_start_turn(const RunSetup *setup, CupTurn turn)
{
    play_start_trial(setup, NULL, (PlayExit){.name = "cup.end_turn", .go = cup_turn_leave});
    current_run_close(NULL);
    current_cup_begin_turn(turn);
    phase = PLAY_COUNTING;
    screen_fade_to(SCREEN_PLAY);
}

void play_start_tour_stage(const RunSetup *setup, const char *id, const char *title)
{
    start((RunBeginning){.setup = setup, .id = id});
    effect_banner(title, "", current_run()->view.game->look.accent);
}

bool play_is_trial(void)
{
    return current_run()->is_trial;
}

static void start_level_afresh(void)
{
    RunSetup setup = run_options_setup();
    play_start_run(&setup);
}

void play_start_level(void)
{
    if (stage_wait(selection_pack(), play_start_level))
        return;
    RunSetup setup = run_options_setup();
    Label seed = run_options_fixed_seed();
    if (!play_resume_waiting((RunFilter){.game = selection_pack()->game,
                                         .pack = selection_pack()->id,
                                         .only_in_pack = true,
                                         .level = setup.level.id,
                                         .seed = seed.text[0] != '\0' ? seed.text : NULL,
                                         .options_of = &setup}))
        play_start_run(&setup);
}

static void race(const Replay *rival)
{
    start((RunBeginning){.setup = &rival->recording.setup, .rival = rival});
}

void play_race_open_replay(void)
{
    if (!stage_wait_for_run(&open_replay()->recording.setup, play_race_open_replay))
        race(open_replay());
}

void play_retry(void)
{
    const CurrentRun *play = current_run();
    run_saving_abandon();
    if (play_is_trial())
        play_start_trial(&play->recording.setup, play->racing ? &play->rival : NULL, trial_exit);
    else if (play->racing)
        race(&play->rival);
    else if (play->origin.kind == ORIGIN_LEVEL)
        start_level_afresh();
    else
        play_start_run(&play->recording.setup);
}

static Label awaited_run_id;

static void resume_awaited_run(void)
{
    play_resume_waiting((RunFilter){.id = awaited_run_id.text});
}

bool play_resume_waiting(RunFilter filter)
{
    const WaitingRun *first = run_saving_first_waiting(filter);
    const Pack *pack = first != NULL ? run_origin_pack(&first->summary.run) : NULL;
    if (pack != NULL && pack->lacks_grids) {
        /* Whoever names a level starts it next, which waits and then asks again. */
        awaited_run_id = label_of(first->run_id);
        return filter.level == NULL && stage_wait(pack, resume_awaited_run);
    }
    if (!run_saving_resume(filter))
        return false;
    phase = PLAY_RUNNING;
    screen_fade_to(SCREEN_PAUSE);
    notice_toast(tr("pause.resumed"));
    return true;
}

void play_show_still(const Recording *recording)
{
    run_saving_set_aside();
    current_run_begin((RunBeginning){.setup = &recording->setup, .daily_counts = true});
    current_run_show_moment(recording);
    phase = PLAY_STILL;
    audio_stop();
    screen_show(SCREEN_PLAY);
}

int32_t play_speed(void)
{
    const CupTurn *turn = current_cup_turn();
    if (turn != NULL && turn->seconds_left == 0)
        return 0;
    return settings()->speed * (turn != NULL && turn->handicap == HANDICAP_SLOWER ? CUP_SLOWER_PERCENT : 100) / 100;
}

void play_tick_all(Inputs inputs)
{
    const CurrentRun *play = current_run();
    play_go();
    current_run_tick(inputs);
    current_cup_note_turn((float)play->view.run.ticks / TICKS_PER_SECOND, play->view.run.status.score);
    if (run_over(&play->view.run))
        current_cup_end_turn();
    /* Saved at once: the window may be closed before the results are up. */
    if (play->live && run_over(&play->view.run)) {
        run_saving_finish();
        screen_sound(play->view.run.status.outcome == OUTCOME_WON ? "win" : "lose");
    } else if (play->view.run.ticks == RECORDING_TICKS_MAX) {
        effect_banner(tr("play.hour"), tr("play.hour_note"), play->view.game->look.accent);
    }
}

void play_pause(void)
{
    if (!screen_current()->in_play)
        return;
    run_saving_suspend();
    if (current_run()->live && current_run_is_overlong())
        notice_show(tr("pause.overlong"));
    audio_stop();
    if (current_cup_turn() != NULL && current_cup_turn()->is_over)
        cup_turn_leave();
    else if (run_over(&current_run()->view.run))
        screen_show(SCREEN_RESULTS);
    else if (lacks_device())
        ask_to_join();
    else
        screen_show(SCREEN_PAUSE);
}

void play_resume(void)
{
    if (lacks_device()) {
        ask_to_join();
        return;
    }
    if (phase == PLAY_RUNNING)
        phase = PLAY_COUNTING;
    screen_sound("count");
    screen_show(SCREEN_PLAY);
}

void play_finish_later(ScreenId next)
{
    run_saving_set_aside();
    screen_fade_to(next);
    if (current_run()->view.run.ticks > 0 && !current_run_is_overlong())
        notice_toast(tr("pause.kept"));
}

void play_leave(void)
{
    OriginKind origin = current_run()->origin.kind;
    run_saving_abandon();
    if (play_is_trial()) {
        trial_exit.go();
        return;
    }
    if (origin == ORIGIN_DAILY)
        daily_show(current_run()->origin.day);
    else if (origin == ORIGIN_TOUR)
        screen_fade_to(SCREEN_TOUR);
    else
        screen_fade_to(origin == ORIGIN_LEVEL ? SCREEN_MAP : SCREEN_HOME);
}

const char *play_leave_text(void)
{
    static const char *const names[] = {[ORIGIN_LEVEL] = "menu.map",
                                        [ORIGIN_DAILY] = "daily.title",
                                        [ORIGIN_TOUR] = "tour.go_on",
                                        [ORIGIN_CUSTOM] = "menu.home"};
    return tr(play_is_trial() ? trial_exit.name : names[current_run()->origin.kind]);
}

void play_follow_edit(bool level_remains)
{
    if (current_run()->origin.kind != ORIGIN_LEVEL)
        return;
    run_saving_abandon();
    if (level_remains)
        start_level_afresh();
    else
        screen_show(SCREEN_MAP);
}

void play_follow_other_windows(void)
{
    if (run_saving_follow_other_windows() != ELSEWHERE_ENDED)
        return;
    screen_fade_to(SCREEN_HOME);
    notice_toast(tr("pause.ended_elsewhere"));
}

Label play_place(const char *state)
{
    Label origin = run_origin_full_label(&current_run()->origin.table);
    if (current_cup_turn() != NULL)
        origin = cup_turn_title();
    return state != NULL ? label("%s · %s", origin.text, state) : origin;
}
