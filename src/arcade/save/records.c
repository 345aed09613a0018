#include "arcade/save/records.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/run/pack.h"
#include "arcade/save/players.h"
#include "base/memory.h"

/* A shorter id first, so that level 2 comes before level 10. */
static int compare_tables(const RunFact *a, const RunFact *b)
{
    int order = strcmp(a->game, b->game);
    order = order != 0 ? order : strcmp(a->pack, b->pack);
    order = order != 0 ? order : (int)strlen(a->level) - (int)strlen(b->level);
    order = order != 0 ? order : strcmp(a->level, b->level);
    return order != 0 ? order : int_compare(a->players, b->players);
}

bool records_share_table(const RunFact *a, const RunFact *b)
{
    return compare_tables(a, b) == 0;
}

static int by_score(const Fact *a, const Fact *b)
{
    int order =
        a->run.score != b->run.score ? int_compare(b->run.score, a->run.score) : int_compare(a->time, b->time);
    return order != 0 ? order : strcmp(a->id, b->id);
}

static int by_time(const Fact *a, const Fact *b)
{
    return a->time != b->time ? int_compare(b->time, a->time) : strcmp(a->id, b->id);
}

static bool is_shown(const FactSet *facts, const Fact *fact)
{
    return fact->kind == FACT_RUN && !player_is_deleted(facts, fact->owner);
}

static int pick(const FactSet *facts, const RunFact *like, const char *player, const Fact **picked, int most,
                int compare(const Fact *a, const Fact *b))
{
    int count = 0;
    /* From the end, where the latest are: most runs then fail their first comparison. */
    for (int i = facts->count - 1; i >= 0; i--) {
        const Fact *fact = &facts->items[i];
        if (fact->kind != FACT_RUN || (count == most && compare(fact, picked[most - 1]) >= 0) ||
            (like != NULL && !records_share_table(&fact->run, like)) ||
            (player != NULL && !str_equal(fact->owner, player)) || !is_shown(facts, fact))
            continue;
        count = int_min(count + 1, most);
        int place = count - 1;
        for (; place > 0 && compare(fact, picked[place - 1]) < 0; place--)
            picked[place] = picked[place - 1];
        picked[place] = fact;
    }
    return count;
}

int records_top(const FactSet *facts, const RunFact *like, const char *player, const Fact **top, int most)
{
    return pick(facts, like, player, top, most, by_score);
}

int records_latest(const FactSet *facts, const RunFact *like, const char *player, const Fact **latest, int most)
{
    return pick(facts, like, player, latest, most, by_time);
}

static int compare_ranked(const void *first, const void *second)
{
    const Fact *a = ((const Ranked *)first)->fact, *b = ((const Ranked *)second)->fact;
    int order = compare_tables(&a->run, &b->run);
    return order != 0 ? order : by_score(a, b);
}

Ranked *records_rank_all(const FactSet *facts, int *count)
{
    Ranked *runs = memory_new((size_t)facts->count * sizeof *runs);
    *count = 0;
    for (int i = 0; i < facts->count; i++) {
        if (is_shown(facts, &facts->items[i]))
            runs[(*count)++].fact = &facts->items[i];
    }
    qsort(runs, (size_t)*count, sizeof *runs, compare_ranked);
    for (int i = 0; i < *count; i++)
        runs[i].rank =
            i > 0 && records_share_table(&runs[i - 1].fact->run, &runs[i].fact->run) ? runs[i - 1].rank + 1 : 1;
    return runs;
}

const char *records_replay(const FactSet *facts, const Fact *run)
{
    const Fact *file = fact_set_find(facts, FACT_FILE, run->id);
    return file != NULL && !fact_is_removal(file) ? file->file.text : NULL;
}

static bool is_players_best(const Ranked *run)
{
    for (int above = 1; above < run->rank; above++) {
        if (str_equal(run[-above].fact->owner, run->fact->owner))
            return false;
    }
    return true;
}

/* Each Daily and each custom level is a table of its own, so keeping their replays would have no end. */
static bool has_lasting_table(const Fact *fact)
{
    return !str_starts_with(fact->run.pack, DAILY_PACK) && !str_equal(fact->run.pack, CUSTOM_PACK);
}

void records_prune(FactSet *facts)
{
    const Fact *latest[RECENT_RUNS];
    if (records_latest(facts, NULL, NULL, latest, RECENT_RUNS) < RECENT_RUNS)
        return;
    int count = 0, removal_count = 0, capacity = 0;
    Ranked *runs = records_rank_all(facts, &count);
    Fact *removals = NULL;
    for (int i = 0; i < count; i++) {
        const Fact *fact = runs[i].fact;
        if (records_replay(facts, fact) == NULL || by_time(fact, latest[RECENT_RUNS - 1]) <= 0 ||
            (has_lasting_table(fact) && (runs[i].rank <= TABLE_ROWS || is_players_best(&runs[i]))))
            continue;
        removals = memory_reserve(removals, &capacity, removal_count + 1, sizeof *removals);
        removals[removal_count] = *fact_set_find(facts, FACT_FILE, fact->id);
        removals[removal_count++].file.text = "";
    }
    for (int i = 0; i < removal_count; i++)
        fact_set_add(facts, removals[i]);
    memory_free(removals);
    memory_free(runs);
}
