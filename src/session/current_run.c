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
    play.venue = venue_of(&own);
    RunFact *table = &play.venue.table;
    session.cabinet = session_cabinet(table->game);
    if (play.venue.kind == VENUE_LEVEL) {
        session_use_pack(session_find_pack(table->game, table->pack));
        session.level = play.venue.level;
    } else if (play.venue.kind == VENUE_DAILY &&
               (play.venue.day != session_today() ||
                daily_attempt(&session.ledger, session.player, table->game, play.venue.day) != NULL)) {
        str_copy(table->pack, ID_MAX, PRACTICE_PACK);
    }
    recording_start(&play.recording, &play.stage.run, &own);
    str_copy(play.recording.player, sizeof play.recording.player, session.player_name.text);
    stage_start(&play.ghost, session.cabinet->game, &own);
    stage_start(&play.stage, session.cabinet->game, &own);
    controls_start(&play.controls, session.cabinet->game);
    table->players = run_players(&play.stage.run);
    const Fact *best = NULL;
    play.had_best = records_top(&session.ledger, table, session.player, &best, 1) > 0;
    if (play.had_best)
        play.old_best = best->run;
    play.live = true;
}

void play_setup_run(const RunSetup *setup)
{
    play_begin(setup);
    audio_stop();
    play.waiting = play.stage.game->space_starts;
    if (play.venue.kind != VENUE_LEVEL)
        effect_banner(venue_label(&play.venue.table).text, "", play.stage.game->look.accent);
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
    else if (play.venue.kind == VENUE_LEVEL)
        play_start();
    else
        play_setup_run(&play.recording.setup);
}

static void note_tick(Input input)
{
    const Recording *rival = &play.rival.recording;
    recording_note(&play.recording, &play.stage.run, input);
    if (play.racing && play.ghost.run.ticks < rival->input_count)
        stage_tick_quietly(&play.ghost, rival->inputs[play.ghost.run.ticks]);
    else
        memcpy(&play.ghost.before, &play.ghost.run.state, play.racing ? play.stage.game->rules->state_size : 0);
    if (play.live)
        curve_record(&play.curve, play.stage.run.ticks, play.stage.run.status.score);
}

void play_catch_up(const Recording *recording)
{
    for (int32_t i = 0; i < recording->input_count; i++) {
        run_tick(&play.stage.run, recording->inputs[i]);
        note_tick(recording->inputs[i]);
    }
    play.recording.speed = recording->speed;
    stage_settle(&play.stage);
}

void play_show_still(const RunSetup *setup, const Input *inputs, int32_t input_count)
{
    play_begin(setup);
    for (int i = 0; i < input_count; i++)
        stage_tick(&play.stage, inputs[i]);
    play.stage.shown_score = play.stage.run.status.score;
    play.stage.held_ticks = 0;
    play.still = true;
    play.live = false;
    audio_stop();
    screen_show(&play_screen);
}

void play_leave(void)
{
    outing_abandon();
    screen_fade_to(play.venue.kind == VENUE_LEVEL ? &map_screen : &home_screen);
    if (play.venue.kind == VENUE_DAILY)
        dialog_open(&daily_screen, WIDGET_CLOSE);
}

const char *play_leave_text(void)
{
    return tr(play.venue.kind == VENUE_LEVEL   ? "menu.map"
              : play.venue.kind == VENUE_DAILY ? "daily.title"
                                               : "menu.home");
}

void play_pause(void)
{
    if (screen_current() != &play_screen)
        return;
    outing_suspend();
    /* What is held now may be let go unseen. Keys count again as soon as they are down. */
    controls_start(&play.controls, play.stage.game);
    audio_stop();
    screen_show(run_over(&play.stage.run) ? &results_screen : &pause_screen);
}

void play_tick(Input input)
{
    const Run *run = &play.stage.run;
    play.waiting = false;
    stage_tick(&play.stage, input);
    note_tick(input);
    /* Saved at once: the window may be closed before the results are up. */
    if (play.live && run_over(run)) {
        outing_finish();
        screen_sound(run->status.outcome == OUTCOME_WON ? "win" : "lose");
    }
}
