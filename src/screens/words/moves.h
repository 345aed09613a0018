/* The player's moves in Words: each changes the puzzle, plays its sound, and leaves feedback for the screen to
 * draw. */
#pragma once

#include "screens/words/feedback.h"
#include "screens/words/puzzle.h"

enum { NO_ANSWER = -1 };

#define AWARD_SECONDS 2.4F

/* What the player was last told and shown. Times are on the screen's clock. */
typedef struct {
    int chosen; /* the answer on the card */
    int newest; /* the answer last found or hinted */
    int streak; /* words since the last refusal */
    Label message;
    Tone tone;
    Topic topic;
    WordEvents awards; /* of the latest move that had any. They show in turn, from `award_at` */
    bool awards_are_new;
    float message_at, newest_at, award_at, letter_at, shuffle_at;
    float shown_score; /* counts toward the real one */
} Feedback;

const Feedback *feedback(void);

/* Each opens a puzzle, and shows the Words screen. */
void words_start_level(void);
void words_start(const Word *word, const BoardId *id, int level);

/* Call it every frame. */
void words_update(float seconds);

void words_type(uint32_t character);
void words_press_tile(int tile);
void words_undo(void);
void words_clear(void);
void words_shuffle(void);
void words_submit(void);

/* Asks first, if that would cost more than its price. */
void words_buy(WordEventKind hint);

/* Puts an answer on the card, or with NO_ANSWER closes it. */
void words_choose_answer(int index);

/* "Level 3", "Daily" or "Free play". */
Label words_title(void);

/* A star's condition, as a task. `board` is the word's, and may be NULL until the word list has arrived. */
Label words_goal(const Word *word, const Board *board, int star);
