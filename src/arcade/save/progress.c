#include "arcade/save/progress.h"

#include "arcade/save/words_progress.h"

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

static void count_word_event(Progress *progress, const Pack *pack, const Fact *fact)
{
    WordEvent event;
    for (int i = 0; i < pack->level_count; i++) {
        LevelProgress *level = &progress->levels[i];
        if (!str_equal(pack->levels[i].id, fact->word.level) || !word_event_read(&event, fact))
            continue;
        level->won = level->won || event.kind == WORD_EVENT_CLEARED;
        level->stars |= word_event_star(event.kind);
        level->best = score_add(level->best, int_max(event.points, 0));
        return;
    }
}

void progress_read(Progress *progress, const FactSet *facts, const Pack *pack, const char *player)
{
    *progress = (Progress){.best = pack->rules == NULL ? words_score(facts, player, pack->language) : 0};
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        bool is_word_event = fact->kind == FACT_WORD && pack->rules == NULL && str_equal(fact->word.pack, pack->id);
        if ((!is_word_event && !is_run_of(fact, pack)) || !str_equal(fact->owner, player))
            continue;
        progress->last_played = fact->time > progress->last_played ? fact->time : progress->last_played;
        (is_word_event ? count_word_event : count_run)(progress, pack, fact);
    }
    for (int i = 0; i < pack->map_count; i++)
        progress->stars += stars_count(progress->levels[i].stars);
    while (progress->current < pack->map_count - 1 && progress->levels[progress->current].won)
        progress->current++;
}

bool progress_is_open(const Progress *progress, const Pack *pack, int index)
{
    return index == 0 || index >= pack->map_count || progress->levels[index].won || progress->levels[index - 1].won;
}
