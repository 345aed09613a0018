#include "arcade/save/history.h"

#include <string.h>

#include "arcade/run/pack.h"
#include "arcade/run/stars.h"
#include "arcade/save/word_fact.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/unicode.h"

typedef enum { GROUP_RUNS, GROUP_TABLE, GROUP_GAME, GROUP_DAILY, GROUP_WORDS, GROUP_SCORE } GroupKind;

/* A group is known by a 64-bit hash of what it is of. */
typedef struct {
    GroupKind kind;
    uint64_t hash;
} GroupKey;

struct HistoryGroup {
    GroupKey key;
    bool is_unsorted;
    HistoryGroup *next_unsorted;
    union {
        TableHistory table; /* first, as it is the largest: {0} then clears them all */
        FactList runs;
        GameHistory game;
        WordsHistory words;
        WordsScore score;
    };
};

/* ---- Orders ---- */

/* At one moment Words' earnings come before its costs, so that a hint is never let off. */
int history_oldest_first(const void *first, const void *second)
{
    const Fact *a = *(const Fact *const *)first, *b = *(const Fact *const *)second;
    if (a->time != b->time)
        return int_compare(a->time, b->time);
    if (a->kind == FACT_WORD && a->word.points != b->word.points)
        return int_compare(b->word.points, a->word.points);
    return strcmp(b->id, a->id);
}

int history_best_first(const void *first, const void *second)
{
    const Fact *a = *(const Fact *const *)first, *b = *(const Fact *const *)second;
    if (a->run.score != b->run.score)
        return int_compare(b->run.score, a->run.score);
    return a->time != b->time ? int_compare(a->time, b->time) : strcmp(a->id, b->id);
}

/* ---- Groups ---- */

/* `parts` ends with NULL. */
static GroupKey key_of(GroupKind kind, int64_t number, const char *const *parts)
{
    Hash hash = hash_start();
    HASH_FIELDS(&hash, kind, number);
    for (; *parts != NULL; parts++)
        hash_add_text(&hash, *parts);
    return (GroupKey){.kind = kind, .hash = hash.value};
}

#define KEY(kind, ...) key_of(kind, 0, (const char *const[]){__VA_ARGS__, NULL})

static GroupKey table_key(const char *player, const RunFact *run)
{
    return key_of(GROUP_TABLE, run->players, (const char *const[]){player, run->game, run->pack, run->level, NULL});
}

/* The slot that holds the group, or the empty one where it belongs. */
static HistoryGroup **slot_for(const History *history, GroupKey key)
{
    for (uint64_t probe = key.hash;; probe++) {
        HistoryGroup **slot = &history->slots[probe & (uint64_t)(history->slot_count - 1)];
        if (*slot == NULL || ((*slot)->key.hash == key.hash && (*slot)->key.kind == key.kind))
            return slot;
    }
}

static void make_room(History *history)
{
    enum { FIRST_SLOT_COUNT = 256 }; /* every count is a power of two */
    if (2 * history->group_count < history->slot_count)
        return;
    HistoryGroup **old_slots = history->slots;
    int old_count = history->slot_count;
    history->slot_count = int_max(2 * old_count, FIRST_SLOT_COUNT);
    history->slots = memory_new((size_t)history->slot_count * sizeof(HistoryGroup *));
    for (int i = 0; i < old_count; i++) {
        if (old_slots[i] != NULL)
            *slot_for(history, old_slots[i]->key) = old_slots[i];
    }
    memory_free(old_slots);
}

static const HistoryGroup *find_group(const History *history, GroupKey key)
{
    static const HistoryGroup empty = {0};
    const HistoryGroup *group = history->slot_count > 0 ? *slot_for(history, key) : NULL;
    return group != NULL ? group : &empty;
}

/* Finds or makes a group that is about to be added to. */
static HistoryGroup *open_group(History *history, GroupKey key)
{
    make_room(history);
    HistoryGroup **slot = slot_for(history, key);
    if (*slot == NULL) {
        *slot = memory_new(sizeof **slot);
        (*slot)->key = key;
        history->group_count++;
    }
    HistoryGroup *group = *slot;
    if (!group->is_unsorted) {
        group->is_unsorted = true;
        group->next_unsorted = history->unsorted;
        history->unsorted = group;
    }
    return group;
}

/* NULL for a group that keeps only totals. */
static FactList *list_of(HistoryGroup *group)
{
    switch (group->key.kind) {
    case GROUP_RUNS: return &group->runs;
    case GROUP_TABLE: return &group->table.runs;
    case GROUP_WORDS: return &group->words.events;
    case GROUP_SCORE: return &group->score.payments;
    default: return NULL;
    }
}

/* ---- Adding ---- */

static void count_in_game(History *history, const Fact *fact, int sign)
{
    GameHistory *game = &open_group(history, KEY(GROUP_GAME, fact->owner, fact->run.game))->game;
    game->runs += sign;
    if (fact->run.won != 0)
        game->wins += sign;
    if (fact->run.ticks > 0 && fact->run.ticks <= INT32_MAX)
        game->ticks += sign * fact->run.ticks;
    game->won_as_pair |= fact->run.won != 0 && fact->run.players > 1;
    if (str_equal(fact->run.pack, DAILY_PACK))
        game->best_daily = int_max(game->best_daily, stars_count(fact_stars(fact)));
}

static void add_run(History *history, const Fact *fact)
{
    const RunFact *run = &fact->run;
    FactList *runs = &open_group(history, KEY(GROUP_RUNS, fact->owner))->runs;
    if (runs->items == NULL)
        fact_list_add(&history->runners, fact);
    fact_list_add(runs, fact);

    TableHistory *table = &open_group(history, table_key(fact->owner, run))->table;
    if (table->runs.items == NULL)
        fact_list_add(&history->tables, fact);
    fact_list_add(&table->runs, fact);
    table->top_count = fact_rank_insert(table->top, table->top_count, TABLE_ROWS, fact, history_best_first);
    table->stars |= fact_stars(fact);
    table->won |= run->won != 0;
    if (run->score > table->best && run->score <= SCORE_MAX)
        table->best = (int32_t)run->score;

    count_in_game(history, fact, 1);
    if (str_equal(run->pack, DAILY_PACK))
        open_group(history, KEY(GROUP_DAILY, fact->owner, run->level));
}

static void count_event(WordsHistory *words, const Fact *fact, int new_star)
{
    if (word_fact_finds_word(fact)) {
        words->words++;
        words->longest = int_max(words->longest, unicode_length(fact->word.word));
    }
    words->star_count += new_star != 0;
    for (int star = 0; star < STARS; star++)
        words->starred[star] += new_star >> star & 1;
    words->earned = score_add(words->earned, int_max(word_fact_points(fact), 0));
    if (fact->time > words->time)
        words->time = fact->time;
}

static void add_word(History *history, const Fact *fact)
{
    const WordFact *word = &fact->word;
    if (word->level[0] == '\0')
        return;
    WordsHistory *board =
        &open_group(history, KEY(GROUP_WORDS, fact->owner, word->language, word->pack, word->level))->words;
    WordsHistory *pack = &open_group(history, KEY(GROUP_WORDS, fact->owner, word->language, word->pack, ""))->words;
    WordsHistory *all = &open_group(history, KEY(GROUP_WORDS, fact->owner))->words;
    /* A star can be there twice: once with its points, and once without, after a revealed word. */
    int new_star = word_fact_star(fact) & ~board->stars;
    count_event(board, fact, new_star);
    count_event(pack, fact, new_star);
    count_event(all, fact, new_star);
    fact_list_add(&board->events, fact);
    board->stars |= word_fact_star(fact);
    board->cleared |= word_fact_clears_level(fact);
    if (new_star != 0 && str_equal(word->pack, label(DAILY_PACK "-%s", word->language).text))
        all->best_daily = int_max(all->best_daily, board->star_count);

    if (word_fact_points(fact) != 0 || word_fact_tokens_spent(fact) > 0) {
        WordsScore *score = &open_group(history, KEY(GROUP_SCORE, fact->owner, word->language))->score;
        score->bonus_words += word_fact_earns_toward_token(fact);
        score->tokens_spent += word_fact_tokens_spent(fact);
        if (word_fact_points(fact) != 0)
            fact_list_add(&score->payments, fact);
    }
    if (str_starts_with(word->pack, DAILY_PACK) && !str_starts_with(word->pack, PRACTICE_PACK))
        open_group(history, KEY(GROUP_DAILY, fact->owner, word->level));
}

void history_add(History *history, const Fact *fact)
{
    if (fact->kind == FACT_RUN)
        add_run(history, fact);
    else if (fact->kind == FACT_WORD)
        add_word(history, fact);
}

static void remove_run(FactList *runs, const Fact *run)
{
    fact_list_sort(runs, history_oldest_first);
    fact_list_remove(runs, fact_list_count_before(runs, run, history_oldest_first));
}

bool history_withdraw(History *history, const Fact *old, const Fact *newer)
{
    if (old->kind != FACT_RUN)
        return false;
    GroupKey key = table_key(old->owner, &old->run);
    if (key.hash != table_key(newer->owner, &newer->run).hash || newer->run.score < old->run.score ||
        newer->run.score > SCORE_MAX || (fact_stars(old) & ~fact_stars(newer)) != 0 ||
        (old->run.won != 0 && newer->run.won == 0))
        return false;
    TableHistory *table = &open_group(history, key)->table;
    /* With the same score at a later time it could fall behind a run that `top` has let go. */
    if (table->top_count == TABLE_ROWS && table->top[TABLE_ROWS - 1]->run.score == newer->run.score)
        return false;
    int kept = 0;
    for (int i = 0; i < table->top_count; i++) {
        if (table->top[i] != old)
            table->top[kept++] = table->top[i];
    }
    table->top_count = kept;
    remove_run(&table->runs, old);
    remove_run(&open_group(history, KEY(GROUP_RUNS, old->owner))->runs, old);
    count_in_game(history, old, -1);
    return true;
}

/* From the start, since a payment may have come in among the earlier ones. The levels bound how many there are. */
static void add_up(WordsScore *score)
{
    score->score = 0;
    for (int i = 0; i < score->payments.count; i++)
        score->score = word_fact_add_to_score(score->payments.items[i], score->score);
}

void history_settle(History *history)
{
    for (HistoryGroup *group = history->unsorted; group != NULL; group = group->next_unsorted) {
        group->is_unsorted = false;
        if (list_of(group) != NULL)
            fact_list_sort(list_of(group), history_oldest_first);
        if (group->key.kind == GROUP_SCORE)
            add_up(&group->score);
    }
    history->unsorted = NULL;
}

void history_free(History *history)
{
    for (int i = 0; i < history->slot_count; i++) {
        if (history->slots[i] != NULL && list_of(history->slots[i]) != NULL)
            fact_list_free(list_of(history->slots[i]));
        memory_free(history->slots[i]);
    }
    memory_free(history->slots);
    fact_list_free(&history->runners);
    fact_list_free(&history->tables);
    *history = (History){0};
}

/* ---- Questions ---- */

const FactList *history_runs(const History *history, const char *player)
{
    return &find_group(history, KEY(GROUP_RUNS, player))->runs;
}

const TableHistory *history_table(const History *history, const char *player, const RunFact *like)
{
    return &find_group(history, table_key(player, like))->table;
}

const GameHistory *history_game(const History *history, const char *player, const char *game)
{
    return &find_group(history, KEY(GROUP_GAME, player, game))->game;
}

bool history_has_daily(const History *history, const char *player, const char *date)
{
    return find_group(history, KEY(GROUP_DAILY, player, date))->key.kind == GROUP_DAILY;
}

const WordsHistory *history_words(const History *history, const char *player, const char *language,
                                  const char *pack, const char *level)
{
    return &find_group(history, KEY(GROUP_WORDS, player, language, pack, level))->words;
}

int history_words_found(const History *history, const char *player)
{
    return find_group(history, KEY(GROUP_WORDS, player))->words.words;
}

int history_words_best_daily(const History *history, const char *player)
{
    return find_group(history, KEY(GROUP_WORDS, player))->words.best_daily;
}

const WordsScore *history_words_score(const History *history, const char *player, const char *language)
{
    return &find_group(history, KEY(GROUP_SCORE, player, language))->score;
}
