#include "arcade/save/progress.h"

#include "arcade/run/stars.h"

static void note_runs(Progress *progress, const FactList *runs)
{
    if (runs->count > 0 && runs->items[runs->count - 1]->time > progress->last_played)
        progress->last_played = runs->items[runs->count - 1]->time;
}

void progress_count_runs(Progress *progress, const FactSet *facts, const Pack *pack, const char *player)
{
    const History *history = fact_set_history(facts);
    RunFact table = {0};
    str_copy(table.game, sizeof table.game, pack->game);
    str_copy(table.pack, sizeof table.pack, pack->id);
    for (int i = 0; i < pack->level_count; i++) {
        str_copy(table.level, sizeof table.level, pack->levels[i].id);
        table.players = 1;
        const TableHistory *alone = history_table(history, player, &table);
        table.players = 2;
        const TableHistory *paired = history_table(history, player, &table);
        progress->levels[i] =
            (LevelProgress){.best = alone->best,
                            .stars = alone->stars | (pack->levels[i].grid != NULL ? paired->stars : 0),
                            .won = alone->won || paired->won,
                            .paired = paired->runs.count > 0};
        progress->best = int_max(progress->best, alone->best);
        note_runs(progress, &alone->runs);
        note_runs(progress, &paired->runs);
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
