/* The word being played: its board, the entry and the score. Every move is saved at once. This is the model, which
 * only returns what happened; moves.h shows and sounds it. */
#pragma once

#include "arcade/save/words_progress.h"
#include "games/words/entry.h"
#include "games/words/word_edits.h"

enum { NO_LEVEL = -1 };

/* The player of a board that saves nothing and earns no stars. Its score is that of its own words. */
#define PUZZLE_NOBODY "-"

typedef struct {
    BoardId id;
    int level;  /* its index on its pack's map, or NO_LEVEL */
    bool ready; /* the word list has arrived, and the board is open */
    WordEdits edits;
    Board board;
    Entry entry;
    int32_t score;
    int revision; /* of the facts, when the board last took them in */
} Puzzle;

const Puzzle *puzzle(void);

/* The entry, to be changed by the functions of games/words/entry.h. */
Entry *puzzle_entry(void);

/* A `level` is of the chosen pack. */
void puzzle_open(const Word *word, const BoardId *id, int level);
void puzzle_free(void);
bool puzzle_is_open(void);

/* Opens the board once it can, and takes in what is saved. Returns any awards that this has earned. */
WordEvents puzzle_refresh(void);

/* What a move led to. */
typedef struct {
    Verdict verdict;      /* of a submitted word */
    const Answer *answer; /* that it was about, or NULL */
    WordEvents events;
} Move;

/* Both need a board that is ready. */
Move puzzle_submit(const Word *word);
Move puzzle_buy(WordEventKind hint);

/* Counted and bonus, but not those revealed. */
int puzzle_words_found(void);

bool puzzle_has_next_level(void);

/* Whether it is a level of the chosen pack. A change of language can choose another while it is open. */
bool puzzle_is_on_chosen_map(void);
