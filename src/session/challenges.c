#include "session/challenges.h"

#include "arcade/replay/share_code.h"
#include "arcade/save/records.h"
#include "session/run_origin.h"
#include "session/saves.h"

#define FILE_PREFIX "challenge-"

static bool is_saved_here(const Replay *replay)
{
    const Fact *run = fact_set_find(saves_facts(), FACT_RUN, replay->recording.run_id);
    return run != NULL && records_replay(saves_facts(), run) != NULL;
}

/* The oldest but the one with that id, which a wrong clock may have dated before the others. */
static const Fact *oldest_file(FactRange files, const char *spared)
{
    const Fact *oldest = NULL;
    for (int i = 0; i < files.count; i++) {
        if (!str_equal(files.items[i]->id, spared) && (oldest == NULL || files.items[i]->time < oldest->time))
            oldest = files.items[i];
    }
    return oldest;
}

void challenges_keep(const Replay *replay)
{
    Buffer text = {0};
    if (is_saved_here(replay) || !share_code_write(&replay->recording, &replay->result, &text, &(Error){""}))
        return;
    Hash hash = hash_start();
    hash_add_text(&hash, text.data);
    Label id = label(FILE_PREFIX "%s", hash_text(hash.value).text);

    RunSummary summary = {.run = run_origin_of(&replay->recording.setup).table};
    summary.run.score = replay->result.status.score;
    str_copy(summary.player, sizeof summary.player, replay->recording.player);
    run_summary_write(&summary, &text);
    saves_put_file(id.text, "", text.data);
    buffer_free(&text);

    while (fact_set_files(saves_facts(), FILE_PREFIX).count > CHALLENGES_MAX)
        saves_put_file(oldest_file(fact_set_files(saves_facts(), FILE_PREFIX), id.text)->id, "", "");
}

int challenges_list(Challenge challenges[CHALLENGES_MAX])
{
    FactRange files = fact_set_files(saves_facts(), FILE_PREFIX);
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        Challenge challenge = {.file = files.items[i]};
        bool too_old = count == CHALLENGES_MAX && challenge.file->time <= challenges[count - 1].file->time;
        if (too_old || !run_summary_read(&challenge.summary, challenge.file->file.text))
            continue;
        count = int_min(count + 1, CHALLENGES_MAX);
        int place = count - 1;
        for (; place > 0 && challenge.file->time > challenges[place - 1].file->time; place--)
            challenges[place] = challenges[place - 1];
        challenges[place] = challenge;
    }
    return count;
}
