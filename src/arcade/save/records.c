#include "arcade/save/records.h"

#include <string.h>

#include "arcade/run/pack.h"
#include "arcade/save/players.h"

/* A shorter id first, so that level 2 comes before level 10. */
static int compare_tables(const RunFact *a, const RunFact *b)
{
    int order = strcmp(a->game, b->game);
    if (order == 0)
        order = strcmp(a->pack, b->pack);
    if (order == 0)
        order = (int)strlen(a->level) - (int)strlen(b->level);
    if (order == 0)
        order = strcmp(a->level, b->level);
    return order != 0 ? order : int_compare(a->players, b->players);
}

bool records_share_table(const RunFact *a, const RunFact *b)
{
    return compare_tables(a, b) == 0;
}

/* The id of the `index`th player who has runs, or NULL if they are deleted or are not `wanted`. */
static const char *runner(const FactSet *facts, const History *history, int index, const char *wanted)
{
    const char *player = history->runners.items[index]->owner;
    return (wanted == NULL || str_equal(player, wanted)) && !player_is_deleted(facts, player) ? player : NULL;
}

int records_top(const FactSet *facts, const RunFact *like, const char *player, const Fact **top, int most)
{
    const History *history = fact_set_history(facts);
    int count = 0;
    for (int i = 0; i < history->runners.count; i++) {
        const char *owner = runner(facts, history, i, player);
        const TableHistory *table = owner != NULL ? history_table(history, owner, like) : NULL;
        for (int row = 0; table != NULL && row < table->top_count; row++)
            count = fact_rank_insert(top, count, most, table->top[row], history_best_first);
    }
    return count;
}

static int newest_first(const void *first, const void *second)
{
    return -history_oldest_first(first, second);
}

typedef struct {
    int64_t after_ms, until_ms;
} Period;

static int latest_in(const FactSet *facts, const RunFact *like, const char *player, Period period,
                     const Fact **latest, int most)
{
    const History *history = fact_set_history(facts);
    const Fact end = {.kind = FACT_RUN, .id = "", .time = period.until_ms}; /* sorts after that moment's runs */
    int count = 0;
    for (int i = 0; most > 0 && i < history->runners.count; i++) {
        const char *owner = runner(facts, history, i, player);
        if (owner == NULL)
            continue;
        const FactList *runs =
            like != NULL ? &history_table(history, owner, like)->runs : history_runs(history, owner);
        int last = fact_list_count_before(runs, &end, history_oldest_first) - 1;
        for (int at = last; at >= 0 && at > last - most && runs->items[at]->time > period.after_ms; at--)
            count = fact_rank_insert(latest, count, most, runs->items[at], newest_first);
    }
    return count;
}

int records_latest(const FactSet *facts, const RunFact *like, const char *player, const Fact **latest, int most)
{
    return latest_in(facts, like, player, (Period){.after_ms = INT64_MIN, .until_ms = INT64_MAX}, latest, most);
}

int records_recent(const FactSet *facts, const char *player, int64_t now_ms, const Fact **recent, int most)
{
    Period past = {.after_ms = INT64_MIN, .until_ms = now_ms}, future = {.after_ms = now_ms, .until_ms = INT64_MAX};
    int count = latest_in(facts, NULL, player, past, recent, most);
    return count + latest_in(facts, NULL, player, future, recent + count, most - count);
}

static int by_table(const void *first, const void *second)
{
    return compare_tables(&(*(const Fact *const *)first)->run, &(*(const Fact *const *)second)->run);
}

FactList records_tables(const FactSet *facts)
{
    const FactList *each_players = &fact_set_history(facts)->tables;
    FactList sorted = {0}, tables = {0};
    for (int i = 0; i < each_players->count; i++)
        fact_list_add(&sorted, each_players->items[i]);
    fact_list_sort(&sorted, by_table);
    for (int i = 0; i < sorted.count; i++) {
        if (i == 0 || by_table(&sorted.items[i - 1], &sorted.items[i]) != 0)
            fact_list_add(&tables, sorted.items[i]);
    }
    fact_list_free(&sorted);
    return tables;
}

int records_rank(const FactSet *facts, const Fact *run)
{
    const History *history = fact_set_history(facts);
    int rank = 1;
    for (int i = 0; i < history->runners.count; i++) {
        const char *owner = runner(facts, history, i, NULL);
        const FactList *runs = owner != NULL ? &history_table(history, owner, &run->run)->runs : NULL;
        for (int at = 0; runs != NULL && at < runs->count; at++)
            rank += history_best_first(&runs->items[at], &run) < 0;
    }
    return rank;
}

const char *records_replay(const FactSet *facts, const Fact *run)
{
    const Fact *file = fact_set_find(facts, FACT_FILE, run->id);
    return file != NULL && !fact_is_removal(file) ? file->file.text : NULL;
}

/* Each Daily and each custom level is a table of its own, so keeping their replays would have no end. A Tour's
 * stages differ in their modifiers, so none is a record. */
static bool has_lasting_table(const Fact *fact)
{
    return !str_starts_with(fact->run.pack, DAILY_PACK) && !str_equal(fact->run.pack, CUSTOM_PACK) &&
           !str_equal(fact->run.pack, TOUR_PACK);
}

static bool is_among(const Fact *run, const Fact *const *runs, int count)
{
    for (int i = 0; i < count; i++) {
        if (runs[i] == run)
            return true;
    }
    return false;
}

static bool is_a_record(const FactSet *facts, const Fact *run)
{
    if (!has_lasting_table(run))
        return false;
    const TableHistory *own = history_table(fact_set_history(facts), run->owner, &run->run);
    if (own->top[0] == run)
        return true;
    const Fact *top[TABLE_ROWS];
    return is_among(run, own->top, own->top_count) &&
           is_among(run, top, records_top(facts, &run->run, NULL, top, TABLE_ROWS));
}

void records_prune(FactSet *facts, int64_t now_ms)
{
    enum { REMOVALS_AT_ONCE = 32 };
    /* The clock is wrong either now or was then, and there is no telling which: so the latest by both are kept. */
    const Fact *latest[2 * RECENT_RUNS];
    int latest_count = records_latest(facts, NULL, NULL, latest, RECENT_RUNS);
    latest_count += records_recent(facts, NULL, now_ms, latest + latest_count, RECENT_RUNS);

    const Fact *unwanted[REMOVALS_AT_ONCE];
    int count = 0;
    FactRange files = fact_set_files(facts, "");
    for (int i = 0; i < files.count && count < REMOVALS_AT_ONCE; i++) {
        const Fact *run = fact_set_find(facts, FACT_RUN, files.items[i]->id);
        if (run != NULL && !player_is_deleted(facts, run->owner) && !is_a_record(facts, run) &&
            !is_among(run, latest, latest_count))
            unwanted[count++] = files.items[i];
    }
    for (int i = 0; i < count; i++) {
        Fact removal = *unwanted[i];
        removal.file.text = "";
        fact_set_add(facts, removal);
    }
}
