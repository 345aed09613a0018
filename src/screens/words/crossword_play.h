/* The crossword being played, and the player's moves in it. Each move is saved at once, plays its sound, and leaves
 * feedback for the screen to draw. */
#pragma once

#include "arcade/save/crossword_progress.h"
#include "games/words/swipe.h"
#include "games/words/word_edits.h"
#include "screens/words/feedback.h"

/* Times are on the screen's clock. */
typedef struct {
    BoardId id;
    int level; /* its index on its pack's map */
    CrosswordBoard board;
    WordEdits edits;
    Entry entry;
    Swipe swipe;
    int32_t score;
    Tokens tokens;
    bool is_second_try;
    int revision; /* of the facts, when the board last took them in */

    /* ---- What the player was last told and shown ---- */

    int chosen; /* the slot that the paper speaks of, and that a hint will be for */
    int newest; /* the slot last found */
    int streak; /* words since the last refusal */
    Label message;
    Tone tone;
    Topic topic;
    bool results_due; /* it has just been finished */
    float message_at, newest_at, bonus_at, token_at, finished_at, shuffle_at;
    float shown_score; /* counts toward the real one */
} CrosswordPlay;

const CrosswordPlay *crossword_play(void);

/* Opens the chosen level, and shows its screen. */
void crossword_start_level(void);

/* Call it every frame. */
void crossword_update(float seconds);

void crossword_type(uint32_t character);
void crossword_press_letter(int place);
void crossword_undo(void);
void crossword_clear(void);
void crossword_shuffle(void);
void crossword_enter(void);

void crossword_swipe_from(int place, Vec at);
void crossword_swipe_to(const WheelShape *wheel, Vec at);
void crossword_lift(void);

void crossword_choose_slot(int slot);

/* `hint` is DEED_LETTER or DEED_CLUE. */
bool crossword_can_buy(DeedKind hint);
void crossword_buy(DeedKind hint);

void crossword_try_again(void);

/* In the grid, and bonus words. */
int crossword_words_found(void);

bool crossword_is_on_chosen_map(void);
bool crossword_has_next_level(void);
void crossword_start_next_level(void);
