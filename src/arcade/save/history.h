/* An index of the runs and Words facts, so that no question about progress costs more as the history grows.
 *
 * Facts are gathered into groups, such as one player's runs in one table, and each group keeps its totals as facts
 * are added. Every group is one player's, so deleting a player changes none. Get it from fact_set_history. */
#pragma once

#include "arcade/save/fact_list.h"

enum { TABLE_ROWS = 10 };

/* One player's runs of one game, pack, level and number of players. */
typedef struct {
    FactList runs;               /* oldest first */
    const Fact *top[TABLE_ROWS]; /* the best first */
    int top_count;
    int32_t best;
    int stars; /* every star ever earned, a bit each */
    bool won;
} TableHistory;

typedef struct {
    int64_t runs, wins, ticks;
    bool won_as_pair;
    int best_daily; /* the most stars of a Daily that counted */
} GameHistory;

/* What one player has done on one board of Words, or on all of a pack's. */
typedef struct {
    FactList events; /* of a board, oldest first */
    int words, star_count;
    int stars;          /* of a board, a bit each */
    int starred[STARS]; /* how many boards have each star */
    int longest;        /* the letters of the longest word found */
    int best_daily;     /* the most stars of a Daily */
    bool cleared;
    int32_t earned; /* points, with nothing taken off for hints */
    int64_t time;   /* of the latest event */
} WordsHistory;

/* One player's score in one language of Words. */
typedef struct {
    FactList payments; /* the events that paid or cost points, oldest first */
    int32_t score;
    int bonus_words, tokens_spent; /* in crosswords */
} WordsScore;

typedef struct HistoryGroup HistoryGroup;

/* Start from {0}. */
typedef struct {
    HistoryGroup **slots; /* a hash table */
    int slot_count, group_count;
    HistoryGroup *unsorted; /* the first of a chain of the groups added to since history_settle */
    FactList runners;       /* one run of each player who has any */
    FactList tables;        /* one run of each TableHistory */
} History;

/* Any kind of fact may be given. It must last as long as the history, and stay as it is. */
void history_add(History *history, const Fact *fact);

/* Takes out a run that has been played further, so that `newer` can be added in its place. Returns false, having
 * done nothing, for any other change: totals can't be lowered, so the history must then be made afresh. */
bool history_withdraw(History *history, const Fact *old, const Fact *newer);

/* Call it after adding, before asking anything. */
void history_settle(History *history);

void history_free(History *history);

/* ---- Questions. Where a player has done nothing, the answer is empty, not NULL ---- */

const FactList *history_runs(const History *history, const char *player); /* oldest first */
const TableHistory *history_table(const History *history, const char *player, const RunFact *like);
const GameHistory *history_game(const History *history, const char *player, const char *game);

/* Whether the player has had an attempt at any Daily of that date. */
bool history_has_daily(const History *history, const char *player, const char *date);

/* `level` is "" for the whole pack. */
const WordsHistory *history_words(const History *history, const char *player, const char *language,
                                  const char *pack, const char *level);
int history_words_found(const History *history, const char *player);      /* in every language and pack */
int history_words_best_daily(const History *history, const char *player); /* likewise */
const WordsScore *history_words_score(const History *history, const char *player, const char *language);

/* ---- Orders, as FactOrder ---- */

int history_oldest_first(const void *first, const void *second);
int history_best_first(const void *first, const void *second); /* and of equal scores, the earlier */
