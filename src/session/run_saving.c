#include "session/run_saving.h"

#include <string.h>

#include "arcade/replay/share_code.h"
#include "arcade/save/daily.h"
#include "arcade/save/records.h"
#include "base/memory.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/now.h"
#include "session/saves.h"

#define SUSPENSION_PREFIX "suspended-"

static Label suspension_id(void)
{
    return label(SUSPENSION_PREFIX "%s", current_run()->id.text);
}

static void forget_suspension(void)
{
    if (saves_file(suspension_id().text)[0] != '\0')
        current_player_save_file(suspension_id().text, "");
}

static Fact result_of(const CurrentRun *play)
{
    const Run *run = &play->view.run;
    Fact fact = {.kind = FACT_RUN, .run = play->origin.table};
    /* Another window may have resumed and finished the same run, or had the day's attempt. */
    if (fact_set_find(saves_facts(), FACT_RUN, play->id.text) == NULL)
        str_copy(fact.id, sizeof fact.id, play->id.text);
    if (play->origin.kind == ORIGIN_DAILY &&
        daily_attempt(saves_facts(), current_player_id(), fact.run.game, play->origin.day) != NULL)
        str_copy(fact.run.pack, ID_MAX, PRACTICE_PACK);
    fact.run.seed = run->setup.seed;
    fact.run.ticks = run->ticks;
    fact.run.score = run->status.score;
    fact.run.won = run->status.outcome == OUTCOME_WON;
    fact.run.stars = run_stars(run);
    fact.run.players = run_players(run);
    fact.run.speed = play->recording.speed;
    score_history_write(&play->history, &fact.run);
    return fact;
}

void run_saving_finish(void)
{
    const CurrentRun *play = current_run();
    Fact result = current_player_save(result_of(play));
    current_run_close(&result);

    Buffer code = {0};
    Error too_long;
    if (share_code_write(&play->recording, &play->view.run, &code, &too_long))
        current_player_save_file(result.id, code.data);
    buffer_free(&code);
    forget_suspension();
    records_prune(saves_facts(), now_unix_ms());
}

void run_saving_abandon(void)
{
    const CurrentRun *play = current_run();
    const Run *run = &play->view.run;
    if (!play->live)
        return;
    if ((run->setup.level.kind == LEVEL_CLASSIC && run->status.score > 0) ||
        (str_equal(play->origin.table.pack, DAILY_PACK) && run->ticks > 0))
        run_saving_finish();
    current_run_close(NULL);
    forget_suspension();
}

/* A line each: the run's code, its pack, and its rival's code if it has one. */
void run_saving_suspend(void)
{
    const CurrentRun *play = current_run();
    Buffer text = {0};
    Error too_long;
    if (play->live && play->view.run.ticks > 0 &&
        share_code_write(&play->recording, &play->view.run, &text, &too_long)) {
        buffer_format(&text, "\n%s\n", play->origin.table.pack);
        if (play->racing)
            share_code_write(&play->rival.recording, &play->rival.result, &text, &too_long);
        if (!str_equal(saves_file(suspension_id().text), text.data))
            current_player_save_file(suspension_id().text, text.data);
    }
    buffer_free(&text);
}

void run_saving_set_aside(void)
{
    run_saving_suspend();
    current_run_close(NULL);
}

static bool allows(const char *asked, const char *actual)
{
    return asked == NULL || str_equal_any_case(asked, actual);
}

static bool passes(const RunSetup *setup, RunFilter filter)
{
    RunOrigin origin = run_origin_of(setup);
    bool in_pack = filter.pack == NULL || str_equal(origin.table.pack, filter.pack->id) ||
                   (origin.kind == ORIGIN_DAILY && !filter.only_in_pack);
    return in_pack && allows(filter.game, setup->rules->id) && allows(filter.level, setup->level.id) &&
           allows(filter.seed, label("%u", setup->seed).text);
}

static bool read_code(Replay *replay, const char *text)
{
    return share_code_read(&replay->recording, &replay->result, "suspended run", text, &(Error){""});
}

static bool resume(const Fact *file, RunFilter filter)
{
    const char *second_line = strchr(file->file.text, '\n');
    Replay *own = memory_new(sizeof *own), *rival = memory_new(sizeof *rival);
    const RunSetup *setup = &own->recording.setup;
    bool suits =
        second_line != NULL && read_code(own, file->file.text) && !run_over(&own->result) && passes(setup, filter);
    if (suits) {
        bool racing = read_code(rival, second_line) && rival->recording.setup.rules == setup->rules;
        current_run_begin((RunBeginning){.setup = setup,
                                         .rival = racing ? rival : NULL,
                                         .id = file->id + strlen(SUSPENSION_PREFIX),
                                         .daily_counts = str_starts_with(second_line, "\n" DAILY_PACK "\n")});
        current_run_catch_up(&own->recording);
    }
    memory_free(own);
    memory_free(rival);
    return suits;
}

/* An export can bring back the suspension of a run that has ended since. */
static bool is_waiting(const Fact *file)
{
    return file->kind == FACT_FILE && str_starts_with(file->id, SUSPENSION_PREFIX) &&
           str_equal(file->owner, current_player_id()) && !fact_is_removal(file) &&
           fact_set_find(saves_facts(), FACT_RUN, file->id + strlen(SUSPENSION_PREFIX)) == NULL;
}

bool run_saving_resume(RunFilter filter)
{
    run_saving_set_aside();
    for (int64_t before = INT64_MAX;;) {
        const Fact *latest = NULL;
        FactRange files = fact_set_files(saves_facts(), SUSPENSION_PREFIX);
        for (int i = 0; i < files.count; i++) {
            const Fact *file = files.items[i];
            if (is_waiting(file) && file->time < before && (latest == NULL || file->time > latest->time))
                latest = file;
        }
        if (latest == NULL || resume(latest, filter))
            return latest != NULL;
        before = latest->time;
    }
}
