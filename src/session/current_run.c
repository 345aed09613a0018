#include "session/current_run.h"

#include <string.h>

#include "arcade/save/daily.h"
#include "arcade/save/records.h"
#include "audio/audio.h"
#include "engine/effects.h"
#include "screens/common/dialog.h"
#include "screens/words/puzzle.h"
#include "session/run_saving.h"
#include "session/session.h"

Play play;
Replay opened;

void play_begin(const RunSetup *setup)
{
    outing_abandon();
    RunSetup own = *setup; /* it may be part of `play` */
    memset(&play, 0, offsetof(Play, rival));
    play.id = session_new_id();
    play.origin = run_origin_of(&own);
    RunFact *table = &play.origin.table;
    session.cabinet = session_cabinet(table->game);
    if (play.origin.kind == ORIGIN_LEVEL) {
        session_use_pack(session_find_pack(table->game, table->pack));
        session.level = play.origin.level;
    } else if (play.origin.kind == ORIGIN_DAILY &&
               (play.origin.day != session_today() ||
                daily_attempt(&session.facts, session.player, table->game, play.origin.day) != NULL)) {
        str_copy(table->pack, ID_MAX, PRACTICE_PACK);
    }
    recording_start(&play.recording, &play.view.run, &own);
    str_copy(play.recording.player, sizeof play.recording.player, session.player_name.text);
    run_view_start(&play.ghost, session.cabinet->game, &own);
    run_view_start(&play.view, session.cabinet->game, &own);
    input_mapper_start(&play.mapper, session.cabinet->game);
    table->players = run_players(&play.view.run);
    const Fact *best = NULL;
    play.had_best = records_top(&session.facts, table, session.player, &best, 1) > 0;
    if (play.had_best)
        play.old_best = best->run;
    play.live = true;
}

void play_setup_run(const RunSetup *setup)
{
    play_begin(setup);
    audio_stop();
    play.waiting = play.view.game->space_starts;
    if (play.origin.kind != ORIGIN_LEVEL)
        effect_banner(run_origin_label(&play.origin.table).text, "", play.view.game->look.accent);
    screen_sound(play.waiting ? "press" : "go");
    screen_fade_to(&play_screen);
}

void play_start(void)
{
    if (session.cabinet->game == NULL) {
        puzzle_start_level();
        return;
    }
    RunSetup setup = session_setup();
    play_setup_run(&setup);
}

void play_race(const Replay *rival)
{
    play_setup_run(&rival->recording.setup);
    memmove(&play.rival, rival, sizeof *rival);
    play.racing = true;
}

void play_retry(void)
{
    if (play.racing)
        play_race(&play.rival);
    else if (play.origin.kind == ORIGIN_LEVEL)
        play_start();
    else
        play_setup_run(&play.recording.setup);
}

static void note_tick(Input input)
{
    const Recording *rival = &play.rival.recording;
    recording_note(&play.recording, &play.view.run, input);
    if (play.racing && play.ghost.run.ticks < rival->input_count)
        run_view_tick_quietly(&play.ghost, rival->inputs[play.ghost.run.ticks]);
    else
        memcpy(&play.ghost.before, &play.ghost.run.state, play.racing ? play.view.game->rules->state_size : 0);
    if (play.live)
        score_history_record(&play.history, play.view.run.ticks, play.view.run.status.score);
}

void play_catch_up(const Recording *recording)
{
    for (int32_t i = 0; i < recording->input_count; i++) {
        run_tick(&play.view.run, recording->inputs[i]);
        note_tick(recording->inputs[i]);
    }
    play.recording.speed = recording->speed;
    run_view_settle(&play.view);
}

void play_show_still(const RunSetup *setup, const Input *inputs, int32_t input_count)
{
    play_begin(setup);
    for (int i = 0; i < input_count; i++)
        run_view_tick(&play.view, inputs[i]);
    play.view.shown_score = play.view.run.status.score;
    play.view.held_ticks = 0;
    play.still = true;
    play.live = false;
    audio_stop();
    screen_show(&play_screen);
}

void play_leave(void)
{
    outing_abandon();
    screen_fade_to(play.origin.kind == ORIGIN_LEVEL ? &map_screen : &home_screen);
    if (play.origin.kind == ORIGIN_DAILY)
        dialog_open(&daily_screen, WIDGET_CLOSE);
}

const char *play_leave_text(void)
{
    return tr(play.origin.kind == ORIGIN_LEVEL   ? "menu.map"
              : play.origin.kind == ORIGIN_DAILY ? "daily.title"
                                                 : "menu.home");
}

void play_pause(void)
{
    if (screen_current() != &play_screen)
        return;
    outing_suspend();
    /* What is held now may be let go unseen. Keys count again as soon as they are down. */
    input_mapper_start(&play.mapper, play.view.game);
    audio_stop();
    screen_show(run_over(&play.view.run) ? &results_screen : &pause_screen);
}

void play_tick(Input input)
{
    const Run *run = &play.view.run;
    play.waiting = false;
    run_view_tick(&play.view, input);
    note_tick(input);
    /* Saved at once: the window may be closed before the results are up. */
    if (play.live && run_over(run)) {
        outing_finish();
        screen_sound(run->status.outcome == OUTCOME_WON ? "win" : "lose");
    }
}
