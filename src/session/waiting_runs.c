#include "session/waiting_runs.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/replay/share_code.h"
#include "base/memory.h"
#include "session/current_player.h"
#include "session/saves.h"

static struct {
    WaitingRun *items;
    int count, capacity;
    bool listed;
    int revision, file_revision; /* of the facts that they were listed from */
} waiting;

Label waiting_run_file_id(const char *run_id)
{
    return label(SUSPENDED_FILE_PREFIX "%s", run_id);
}

bool waiting_run_write(const Recording *recording, const Run *run, const RunFact *table, const Replay *rival,
                       Buffer *out)
{
    Error too_long;
    if (!share_code_write(recording, run, out, &too_long))
        return false;
    buffer_format(out, "\n%s\n", table->pack);
    if (rival != NULL)
        share_code_write(&rival->recording, &rival->result, out, &too_long);
    RunSummary summary = {.run = *table};
    summary.run.score = run->status.score;
    run_summary_write(&summary, out);
    return true;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text == '\n' ? text + 1 : text;
}

static bool read_code_on_line(Replay *replay, const char *line)
{
    Buffer code = {0};
    buffer_add(&code, line, strcspn(line, "\n"));
    bool read =
        share_code_read(&replay->recording, &replay->result, "suspended run", buffer_text(&code), &(Error){""});
    buffer_free(&code);
    return read;
}

bool waiting_run_read(WaitingRunContents *run, const char *text)
{
    if (!read_code_on_line(&run->own, text) || run_over(&run->own.result))
        return false;
    const char *pack = next_line(text);
    run->pack = label("%.*s", (int)strcspn(pack, "\n"), pack);
    run->racing = read_code_on_line(&run->rival, next_line(pack)) &&
                  run->rival.recording.setup.rules == run->own.recording.setup.rules;
    return true;
}

/* A file of format 1 has no summary, so its run is played to make one. */
static bool summarise(RunSummary *summary, const char *text)
{
    if (run_summary_read(summary, text))
        return true;
    WaitingRunContents *run = memory_new(sizeof *run);
    bool read = waiting_run_read(run, text);
    if (read) {
        *summary =
            (RunSummary){.run = {.score = run->own.result.status.score, .players = run_players(&run->own.result)}};
        str_copy(summary->run.game, ID_MAX, run->own.recording.setup.rules->id);
        str_copy(summary->run.pack, ID_MAX, run->pack.text);
        str_copy(summary->run.level, ID_MAX, run->own.recording.setup.level.id);
    }
    memory_free(run);
    return read;
}

static int latest_first(const void *first, const void *second)
{
    const WaitingRun *a = first, *b = second;
    return a->file->time != b->file->time ? int_compare(b->file->time, a->file->time)
                                          : strcmp(a->run_id, b->run_id);
}

static void list(void)
{
    if (waiting.listed && waiting.revision == saves_revision() && waiting.file_revision == saves_file_revision())
        return;
    waiting.listed = true;
    waiting.revision = saves_revision();
    waiting.file_revision = saves_file_revision();
    waiting.count = 0;
    FactRange files = fact_set_files(saves_facts(), SUSPENDED_FILE_PREFIX);
    for (int i = 0; i < files.count; i++) {
        WaitingRun run = {.file = files.items[i], .run_id = files.items[i]->id + strlen(SUSPENDED_FILE_PREFIX)};
        /* An export can bring back the file of a run that has ended since. */
        bool ended = fact_set_find(saves_facts(), FACT_RUN, run.run_id) != NULL;
        if (ended || !str_equal(run.file->owner, current_player_id()) ||
            !summarise(&run.summary, run.file->file.text))
            continue;
        waiting.items = memory_reserve(waiting.items, &waiting.capacity, waiting.count + 1, sizeof run);
        waiting.items[waiting.count++] = run;
    }
    if (waiting.count > 0)
        qsort(waiting.items, (size_t)waiting.count, sizeof *waiting.items, latest_first);
}

int waiting_runs_count(void)
{
    list();
    return waiting.count;
}

const WaitingRun *waiting_run_at(int index)
{
    list();
    return &waiting.items[index];
}

const WaitingRun *waiting_run_find(const char *game, const char *pack, const char *level)
{
    for (int i = 0; i < waiting_runs_count(); i++) {
        const RunFact *run = &waiting.items[i].summary.run;
        if (str_equal(run->game, game) && (pack == NULL || str_equal(run->pack, pack)) &&
            (level == NULL || str_equal(run->level, level)))
            return &waiting.items[i];
    }
    return NULL;
}

void waiting_runs_free(void)
{
    memory_free(waiting.items);
    memset(&waiting, 0, sizeof waiting);
}
