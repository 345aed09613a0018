/* Words' saved progress: each event on a board is one fact, whose id follows from what was done. So a word found on
 * two devices pays once. */
#pragma once

#include "arcade/save/players.h"
#include "games/words/board.h"

/* Who plays a board, and where. */
typedef struct {
    char player[PLAYER_ID_MAX];
    Language language;
    char pack[ID_MAX];
    char level[WORD_TEXT_MAX];
    bool scored; /* only the built-in levels add to the score; hints are paid for anywhere */
} BoardId;

BoardId board_id_make(const char *player, Language language, const char *pack, const char *level);

Fact word_event_fact(const WordEvent *event, const BoardId *board_id);

/* False if the fact is no event that this version knows. */
bool word_event_read(WordEvent *event, const Fact *fact);

void words_restore_board(Board *board, const FactSet *facts, const BoardId *board_id);

/* A language's points less its hints. Where two devices have spent the same points, it stops at zero. */
int32_t words_score(const FactSet *facts, const char *player, Language language);

/* Fills `scores` with that score at even steps through the player's events, and returns how many. */
int words_score_history(const FactSet *facts, const char *player, Language language, int64_t *scores, int most);

typedef struct {
    const char *player;
    int words, star_count;
    int stars;     /* of one board, a bit each */
    int32_t score; /* of a whole language */
    int64_t time;  /* of the latest event */
} WordsTotals;

/* An empty pack or level in `board` stands for any. */
WordsTotals words_totals(const FactSet *facts, const BoardId *board_id);

/* The players who have found a word in a language's levels, by score. Returns how many. */
int words_ranking(const FactSet *facts, Language language, WordsTotals ranking[PLAYERS_MAX]);
