#include "session/current_run.h"

#include "arcade/save/records.h"
#include "session/current_cup.h"
#include "session/current_player.h"
#include "session/current_tour.h"
#include "session/entropy.h"
#include "session/packs.h"
#include "session/pair.h"
#include "session/saves.h"
#include "session/selection.h"

static CurrentRun play;

const CurrentRun *current_run(void)
{
    return &play;
}

static void select_origin(const RunOrigin *origin)
{
    if (origin->kind == ORIGIN_LEVEL)
        selection_set(packs_find(origin->table.game, origin->table.pack), origin->level);
    else
        selection_set_game(registry_game(origin->table.game));
}

static void find_old_best(void)
{
    const Fact *best = NULL;
    play.had_best = records_top(saves_facts(), &play.origin.table, play.starter, &best, 1) > 0;
    play.old_best = play.had_best ? best->run : (RunFact){0};
}

void current_run_begin(RunBeginning beginning)
{
    RunSetup setup = *beginning.setup;
    play.id = beginning.id != NULL ? label_of(beginning.id) : entropy_new_id();
    Label starter = label_of(beginning.starter != NULL ? beginning.starter : current_player_id());
    str_copy(play.starter, sizeof play.starter, starter.text);
    current_cup_drop_turn();
    pair_set_on(setup.players > 1);
    play.live = true;
    play.is_trial = beginning.is_trial;
    play.history = (ScoreHistory){0};
    play.result = (Fact){0};

    play.origin = beginning.is_trial ? run_origin_custom(&setup) : run_origin_of(&setup);
    if (current_tour_awaits(play.id.text))
        play.origin = run_origin_tour(&setup);
    else if (play.origin.kind == ORIGIN_TOUR)
        play.origin = run_origin_custom(&setup);
    select_origin(&play.origin);
    if (play.origin.kind == ORIGIN_DAILY && !beginning.daily_counts)
        str_copy(play.origin.table.pack, ID_MAX, PRACTICE_PACK);

    play.racing = beginning.rival != NULL;
    if (play.racing && beginning.rival != &play.rival)
        play.rival = *beginning.rival;
    recording_start(&play.recording, &play.view.run, &setup);
    str_copy(play.recording.player, sizeof play.recording.player, current_player_name());
    str_copy(play.recording.run_id, sizeof play.recording.run_id, play.id.text);
    run_view_start(&play.ghost, selection_game()->action, &setup);
    run_view_start(&play.view, selection_game()->action, &setup);
    play.origin.table.players = run_players(&play.view.run);
    find_old_best();
}

/* A ghost whose run has ended stands still. */
static void tick_ghost(void)
{
    const Recording *rival = &play.rival.recording;
    if (play.ghost.run.ticks < rival->input_count)
        run_view_tick_quietly(&play.ghost, recording_inputs(rival, play.ghost.run.ticks));
    else
        play.ghost.before = play.ghost.run.state;
}

static void note_tick(Inputs inputs)
{
    recording_note(&play.recording, &play.view.run, inputs);
    if (play.racing)
        tick_ghost();
    if (play.live)
        score_history_record(&play.history, play.view.run.ticks, play.view.run.status.score);
}

void current_run_catch_up(const Recording *recording)
{
    for (int32_t i = 0; i < recording->input_count; i++) {
        run_tick_all(&play.view.run, recording_inputs(recording, i));
        note_tick(recording_inputs(recording, i));
    }
    play.recording.speed = recording->speed;
    str_copy(play.recording.player, sizeof play.recording.player, recording->player);
    run_view_settle(&play.view);
}

void current_run_show_moment(const Recording *recording)
{
    for (int i = 0; i < recording->input_count; i++)
        run_view_tick(&play.view, recording_inputs(recording, i));
    play.view.shown_score = play.view.run.status.score;
    play.view.held_ticks = 0;
    play.live = false;
}

int current_run_ticks_due(double seconds, int32_t speed)
{
    play.recording.speed = int_min(play.recording.speed, speed);
    return clock_advance(&play.view.clock, seconds * speed / 100 * run_pace(&play.view.run) / 100);
}

void current_run_tick(Inputs inputs)
{
    run_view_tick(&play.view, inputs);
    note_tick(inputs);
}

bool current_run_is_overlong(void)
{
    return play.view.run.ticks > play.recording.input_count;
}

void current_run_settle_view(void)
{
    run_view_settle(&play.view);
}

void current_run_close(const Fact *result)
{
    play.live = false;
    if (result != NULL)
        play.result = *result;
}
