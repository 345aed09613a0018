/* The word being played: its board, the entry, and what the player was last told. Every move is saved at once. */
#pragma once

#include "arcade/save/words_progress.h"
#include "games/words/entry.h"

enum { NO_ANSWER = -1 };

typedef enum { TONE_PLAIN, TONE_PRAISE, TONE_REFUSAL } Tone;

typedef struct {
    BoardId board_id;
    bool on_map;
    bool ready; /* the word list has arrived, and the board is open */
    Board board;
    Entry entry;
    int32_t score;
    int revision; /* of the fact set, when the board last took it in */

    int chosen;     /* the answer on the card */
    int newest;     /* the answer last found */
    int unrevealed; /* an answer that the paper is yet to scroll to */
    int streak;     /* words since the last refusal */
    int64_t bought_ms;
    Label message;
    Tone tone;
    WordEventKind award;                   /* the latest; WORD_EVENT_FOUND for none */
    float message_at, newest_at, award_at; /* on the screen's clock */
    float letter_at, shuffle_at, shown_score;
} Puzzle;

extern Puzzle puzzle;

/* Each shows the Words screen. */
void puzzle_start_level(void);
void puzzle_start(const Word *word, const BoardId *board_id);

/* Asks for a word to play. */
void puzzle_ask_for_word(void);

void puzzle_free(void);

/* Opens the board once it can, and takes in events from the fact set. */
void puzzle_refresh(void);

void puzzle_type(uint32_t character);
void puzzle_press_tile(int tile);
void puzzle_undo(void);
void puzzle_clear(void);
void puzzle_shuffle(void);
void puzzle_submit(void);
void puzzle_buy(WordEventKind hint);

/* "Level 3", "Daily" or "Free play". */
Label puzzle_title(void);

bool puzzle_has_next_level(void);

/* A star's condition, as a task. */
Label puzzle_goal(const Word *word, int star);
