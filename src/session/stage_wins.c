#include "session/stage_wins.h"

#include "arcade/replay/share_code.h"
#include "base/memory.h"
#include "session/open_replay.h"
#include "session/own_packs.h"
#include "session/packs.h"
#include "session/run_summary.h"
#include "session/saves.h"

#define FILE_PREFIX "won-"

enum { EARLIER_FORMS_MAX = 20 }; /* whose wins are kept too, as an edit may be undone */

static Label file_id(const GameRules *rules, const Level *level, const Grid *grid)
{
    return label(FILE_PREFIX "%s", hash_text(stage_play_hash(rules, level, grid)).text);
}

/* Takes the files of the editable stages out of a list, and returns whether one of those stages has the id. */
static bool cross_off_present_stages(const Fact **files, int count, const char *id)
{
    bool has_id = false;
    for (const Pack *pack = packs_at(0); pack < packs_at(0) + packs_count(); pack++) {
        int level_count = own_pack_is_editable(pack) ? pack->level_count : 0;
        for (const Level *level = pack->levels; level < pack->levels + level_count; level++) {
            Label present = file_id(pack->rules, level, level->grid);
            has_id = has_id || str_equal(present.text, id);
            for (int i = 0; i < count; i++) {
                if (files[i] != NULL && str_equal(files[i]->id, present.text))
                    files[i] = NULL;
            }
        }
    }
    return has_id;
}

/* The oldest win of an earlier form may make way. */
static void make_room_for(const char *id)
{
    FactRange all = fact_set_files(saves_facts(), FILE_PREFIX);
    const Fact **files = memory_new((size_t)(all.count + 1) * sizeof(const Fact *)), *oldest = NULL;
    for (int i = 0; i < all.count; i++)
        files[i] = all.items[i];
    cross_off_present_stages(files, all.count, id);
    int earlier_forms = 0;
    for (int i = 0; i < all.count; i++) {
        earlier_forms += files[i] != NULL;
        if (files[i] != NULL && (oldest == NULL || files[i]->time < oldest->time))
            oldest = files[i];
    }
    if (oldest != NULL && earlier_forms > EARLIER_FORMS_MAX)
        saves_put_file(oldest->id, "", "");
    memory_free((void *)files);
}

bool stage_wins_note(const Recording *recording, const Run *run)
{
    const RunSetup *setup = &run->setup;
    if (run->status.outcome != OUTCOME_WON || run_players(run) > 1 || setup->modifiers.count > 0)
        return false;
    Label id = file_id(setup->rules, &setup->level, run_setup_grid(setup));
    if (!cross_off_present_stages(NULL, 0, id.text))
        return false;
    RunSummary best;
    Buffer text = {0};
    bool is_best = !run_summary_read(&best, saves_file(id.text)) || run->status.score > best.run.score;
    if (is_best && share_code_write(recording, run, &text, &(Error){""})) {
        make_room_for(id.text);
        run_summary_write(&(RunSummary){.run.score = run->status.score}, &text);
        saves_put_file(id.text, "", text.data);
    }
    buffer_free(&text);
    return true;
}

bool stage_win_score(const GameRules *rules, const Level *level, int64_t *score)
{
    RunSummary summary = {0};
    bool won = run_summary_read(&summary, saves_file(file_id(rules, level, level->grid).text));
    *score = summary.run.score;
    return won;
}

void stage_win_add_to_code(const GameRules *rules, const Level *level, StageCode *code)
{
    const char *text = saves_file(file_id(rules, level, level->grid).text);
    Replay *win = memory_new(sizeof *win);
    if (share_code_read(&win->recording, &win->result, "", text, &(Error){""}))
        stage_code_set_win(code, &win->recording, &win->result);
    memory_free(win);
}
