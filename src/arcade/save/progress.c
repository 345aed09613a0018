#include "arcade/save/progress.h"

static bool is_run_of(const Fact *fact, const Pack *pack)
{
    return fact->kind == FACT_RUN && str_equal(fact->run.game, pack->game) && str_equal(fact->run.pack, pack->id);
}

static void count_run(Progress *progress, const Pack *pack, const Fact *fact)
{
    const RunFact *run = &fact->run;
    for (int i = 0; i < pack->level_count; i++) {
        LevelProgress *level = &progress->levels[i];
        if (!str_equal(pack->levels[i].id, run->level))
            continue;
        level->won = level->won || run->won != 0;
        level->paired = level->paired || run->players != 1;
        if (run->players != 1)
            return;
        level->stars |= fact_stars(fact);
        if (run->score > level->best && run->score <= SCORE_MAX)
            level->best = (int32_t)run->score;
        progress->best = int_max(progress->best, level->best);
        return;
    }
}

void progress_count_runs(Progress *progress, const FactSet *facts, const Pack *pack, const char *player)
{
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        if (!is_run_of(fact, pack) || !str_equal(fact->owner, player))
            continue;
        progress->last_played = fact->time > progress->last_played ? fact->time : progress->last_played;
        count_run(progress, pack, fact);
    }
}

void progress_read(Progress *progress, const FactSet *facts, const Pack *pack, const char *player)
{
    *progress = (Progress){0};
    pack->format->count_progress(progress, facts, pack, player);
    for (int i = 0; i < pack->map_count; i++)
        progress->stars += stars_count(progress->levels[i].stars);
    while (progress->current < pack->map_count - 1 && progress->levels[progress->current].won)
        progress->current++;
}

bool progress_is_open(const Progress *progress, const Pack *pack, int index)
{
    return index == 0 || index >= pack->map_count || progress->levels[index].won || progress->levels[index - 1].won;
}
