/* Words' saved progress: each event on a board is one fact, whose id follows from what was done. So a word found on
 * two devices pays once. */
#pragma once

#include "arcade/save/players.h"
#include "arcade/save/progress.h"
#include "games/words/board.h"

/* Who plays a board, and where. */
typedef struct {
    char player[PLAYER_ID_MAX];
    const WordLanguage *language;
    char pack[ID_MAX];
    char level[WORD_TEXT_MAX];
    bool scored; /* only the built-in levels add to the score; hints are paid for anywhere */
} BoardId;

BoardId board_id_make(const char *player, const WordLanguage *language, const char *pack, const char *level);

/* A day's Daily. Its pack names the language, and its level is the date. */
BoardId board_id_of_daily(const char *player, const WordLanguage *language, int32_t day);

Fact board_fact(const BoardId *board_id, const char *deed, const Word *about, int32_t points);
const WordsHistory *board_history(const FactSet *facts, const BoardId *board_id);

Fact word_event_fact(const WordEvent *event, const BoardId *board_id);

void words_restore_board(Board *board, const FactSet *facts, const BoardId *board_id);

/* A language's points less its hints. Where two devices have spent the same points, it stops at zero. */
int32_t words_score(const FactSet *facts, const char *player, const WordLanguage *language);

/* Fills `scores` with that score at even steps through the player's events, and returns how many. */
int words_score_history(const FactSet *facts, const char *player, const WordLanguage *language, int64_t *scores,
                        int most);

/* The `count_progress` of Words. */
void words_count_progress(Progress *progress, const FactSet *facts, const Pack *pack, const char *player);

/* An empty level in `board_id` stands for all of its pack's. */
PlayerTotals words_totals(const FactSet *facts, const BoardId *board_id);

/* A player's totals over a language's own levels and crosswords, with their score. */
PlayerTotals words_standing(const FactSet *facts, const char *player, const WordLanguage *language);

/* The same for the `most` players who have the highest scores and have found a word. Returns how many. */
int words_ranking(const FactSet *facts, const WordLanguage *language, PlayerTotals *ranking, int most);
