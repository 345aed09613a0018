#include "session/run_saving.h"

#include "arcade/replay/share_code.h"
#include "arcade/save/daily.h"
#include "arcade/save/records.h"
#include "base/memory.h"
#include "session/current_feats.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/current_tour.h"
#include "session/draft.h"
#include "session/now.h"
#include "session/saves.h"
#include "session/stage_wins.h"

/* The time of the run's waiting file as this window last wrote or read it. */
static struct {
    Label run_id;
    int64_t time;
} last_seen;

static const Fact *waiting_file(void)
{
    return fact_set_find(saves_facts(), FACT_FILE, waiting_run_file_id(current_run()->id.text).text);
}

static void note_waiting_file(void)
{
    last_seen.run_id = current_run()->id;
    last_seen.time = waiting_file()->time;
}

/* An empty text removes it. */
static void put_waiting_file(const char *text)
{
    Label id = waiting_run_file_id(current_run()->id.text);
    if (str_equal(saves_file(id.text), text))
        return;
    current_player_save_file_for(current_run()->starter, id.text, text);
    note_waiting_file();
}

/* A file that holds the id of a player's overlong run, until they have been told of it. */
static Label overlong_file_id(const char *player)
{
    return label("overlong-%s", player);
}

static void put_overlong_file(const char *text)
{
    Label id = overlong_file_id(current_player_owner_for(current_run()->starter));
    if (!str_equal(saves_file(id.text), text))
        current_player_save_file_for(current_run()->starter, id.text, text);
}

static Fact result_of(const CurrentRun *play)
{
    const Run *run = &play->view.run;
    Fact fact = {.kind = FACT_RUN, .run = play->origin.table};
    str_copy(fact.id, sizeof fact.id, play->id.text);
    if (play->origin.kind == ORIGIN_DAILY) {
        /* Another window may have had the day's attempt meanwhile. */
        const Fact *attempt =
            daily_attempt(saves_facts(), current_player_owner_for(play->starter), fact.run.game, play->origin.day);
        if (attempt != NULL && !str_equal(attempt->id, fact.id))
            str_copy(fact.run.pack, ID_MAX, PRACTICE_PACK);
    }
    fact.run.seed = run->setup.seed;
    fact.run.ticks = run->ticks;
    fact.run.score = run->status.score;
    fact.run.won = run->status.outcome == OUTCOME_WON;
    fact.run.stars = play->origin.kind == ORIGIN_TOUR ? 0 : run_stars(run);
    fact.run.players = run_players(run);
    fact.run.speed = play->recording.speed;
    score_history_write(&play->history, &fact.run);
    return fact;
}

/* Of two results of one run, as when two windows have played it, the one that went further stands. Returns whether
 * that is this one. */
static bool record(Fact *result)
{
    const Fact *earlier = fact_set_find(saves_facts(), FACT_RUN, result->id);
    if (earlier != NULL && earlier->run.ticks >= result->run.ticks)
        return false;
    *result = current_player_save_for(current_run()->starter, *result);
    return true;
}

static bool is_of_the_draft(const RunSetup *setup)
{
    return draft_stage()->rules == setup->rules && str_equal(draft_stage()->level.id, setup->level.id);
}

void run_saving_finish(void)
{
    const CurrentRun *play = current_run();
    Fact result = result_of(play);
    Buffer code = {0};
    Error too_long;
    if (record(&result) && share_code_write(&play->recording, &play->view.run, &code, &too_long))
        current_player_save_file_for(play->starter, result.id, code.data);
    buffer_free(&code);
    if (stage_wins_note(&play->recording, &play->view.run) && is_of_the_draft(&play->view.run.setup))
        current_feats_note(play->starter, "builder");
    if (play->racing && result.run.score > play->rival.result.status.score)
        current_feats_note(play->starter, "racer");
    current_tour_finish_stage(play->id.text, &play->view.run);
    current_run_close(&result);
    put_waiting_file("");
    if (current_run_is_overlong())
        put_overlong_file("");
    records_prune(saves_facts(), now_unix_ms());
}

void run_saving_abandon(void)
{
    const CurrentRun *play = current_run();
    const Run *run = &play->view.run;
    if (!play->live)
        return;
    if ((run->setup.level.kind == LEVEL_CLASSIC && run->status.score > 0) ||
        (str_equal(play->origin.table.pack, DAILY_PACK) && run->ticks > 0) || play->origin.kind == ORIGIN_TOUR ||
        current_run_is_overlong())
        run_saving_finish();
    current_run_close(NULL);
    put_waiting_file("");
}

void run_saving_suspend(void)
{
    const CurrentRun *play = current_run();
    if (!play->live || play->view.run.ticks == 0)
        return;
    Buffer text = {0};
    if (!waiting_run_write(&play->recording, &play->view.run, &play->origin.table,
                           play->racing ? &play->rival : NULL, &text)) {
        Fact result = result_of(play);
        record(&result);
        put_overlong_file(result.id);
    }
    put_waiting_file(buffer_text(&text));
    buffer_free(&text);
}

void run_saving_set_aside(void)
{
    run_saving_suspend();
    current_run_close(NULL);
}

bool run_saving_would_spend_daily(const RunSetup *setup)
{
    RunOrigin origin = run_origin_of(setup);
    return origin.kind == ORIGIN_DAILY && origin.day == now_today() &&
           daily_attempt(saves_facts(), current_player_id(), origin.table.game, origin.day) == NULL &&
           waiting_run_find(origin.table.game, DAILY_PACK, origin.table.level) == NULL;
}

static bool allows(const char *asked, const char *actual)
{
    return asked == NULL || str_equal_any_case(asked, actual);
}

/* What can be told without reading the run. */
static bool summary_passes(const WaitingRun *waiting, RunFilter filter)
{
    const RunFact *run = &waiting->summary.run;
    bool in_pack =
        allows(filter.pack, run->pack) || (str_starts_with(run->pack, DAILY_PACK) && !filter.only_in_pack);
    return in_pack && allows(filter.id, waiting->run_id) && allows(filter.game, run->game) &&
           (allows(filter.level, run->level) || str_equal(run->pack, CUSTOM_PACK));
}

static bool setup_passes(const RunSetup *setup, RunFilter filter)
{
    /* A level that has been edited since is another level. */
    if (filter.pack != NULL && run_origin_of(setup).kind == ORIGIN_CUSTOM)
        return false;
    if (filter.options_of != NULL && setup->players != filter.options_of->players)
        return false;
    for (int i = 0; filter.options_of != NULL && i < OPTIONS_MAX; i++) {
        if (level_offers(&setup->level, setup->rules, i) &&
            setup->options.values[i] != filter.options_of->options.values[i])
            return false;
    }
    return allows(filter.level, setup->level.id) && allows(filter.seed, label("%u", setup->seed).text);
}

/* Resuming a run is playing its recorded inputs again, unseen. */
static bool resume(const Fact *file, const char *run_id, RunFilter filter)
{
    WaitingRunContents *run = memory_new(sizeof *run);
    bool suits = waiting_run_read(run, file->file.text) && setup_passes(&run->own.recording.setup, filter);
    if (suits) {
        current_run_begin((RunBeginning){.setup = &run->own.recording.setup,
                                         .rival = run->racing ? &run->rival : NULL,
                                         .id = run_id,
                                         .starter = file->owner,
                                         .daily_counts = str_equal(run->pack.text, DAILY_PACK)});
        current_run_catch_up(&run->own.recording);
        note_waiting_file();
    }
    memory_free(run);
    return suits;
}

const WaitingRun *run_saving_first_waiting(RunFilter filter)
{
    for (int i = 0; i < waiting_runs_count(); i++) {
        if (summary_passes(waiting_run_at(i), filter))
            return waiting_run_at(i);
    }
    return NULL;
}

bool run_saving_resume(RunFilter filter)
{
    run_saving_set_aside();
    for (int i = 0; i < waiting_runs_count(); i++) {
        const WaitingRun *waiting = waiting_run_at(i);
        if (summary_passes(waiting, filter) && resume(waiting->file, waiting->run_id, filter))
            return true;
    }
    return false;
}

Elsewhere run_saving_follow_other_windows(void)
{
    const CurrentRun *play = current_run();
    const Fact *file = waiting_file();
    if (play->live && play->origin.kind == ORIGIN_TOUR && !current_tour_awaits(play->id.text)) {
        current_run_close(NULL);
        return ELSEWHERE_ENDED;
    }
    if (!play->live || current_run_is_overlong() || file == NULL ||
        !str_equal(last_seen.run_id.text, play->id.text))
        return ELSEWHERE_NOTHING;
    if (fact_is_removal(file) || fact_set_find(saves_facts(), FACT_RUN, play->id.text) != NULL) {
        current_run_close(NULL);
        return ELSEWHERE_ENDED;
    }
    if (file->time == last_seen.time)
        return ELSEWHERE_NOTHING;
    note_waiting_file();
    return resume(file, play->id.text, (RunFilter){0}) ? ELSEWHERE_PLAYED_ON : ELSEWHERE_NOTHING;
}

bool run_saving_take_overlong(int64_t *score)
{
    Label id = overlong_file_id(current_player_id());
    const Fact *run = fact_set_find(saves_facts(), FACT_RUN, saves_file(id.text));
    if (run == NULL)
        return false;
    *score = run->run.score;
    saves_put_file(id.text, run->owner, "");
    return true;
}
