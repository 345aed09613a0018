/* The parts of the Crosswords screen, which crossword_screen.c lays out. Each draws into a rectangle. */
#pragma once

#include "games/words/desk.h"
#include "screens/common/dialog.h"
#include "screens/words/crossword_play.h"
#include "screens/words/shortcuts.h"

enum {
    CROSSWORD_LETTER_HINT = WORDS_COMMON_END,
    CROSSWORD_CLUE_HINT,
    CROSSWORD_JAR,
    CROSSWORD_NEXT,
    CROSSWORD_GRID,
    CROSSWORD_FIRST_IN_MENU = 50,
    CROSSWORD_FIRST_LETTER = 100, /* then each place on the wheel */
};

/* The grid, and under it what is known of the chosen word. A found word's letters fly in from `origin`. */
void crossword_paper_draw(Rect rect, Vec origin);

/* The slot that a press at that point of the grid chooses, as it was last drawn. Where two cross, presses take
 * turns.
 */
int crossword_paper_slot_at(Vec point);

void crossword_wheel_draw(Rect rect);

/* As it was last drawn. */
WheelShape crossword_wheel_shape(void);

/* The word being made, or else the latest message. */
void crossword_wheel_draw_entry(Rect rect);

void crossword_panel_draw_header(Rect rect);
void crossword_panel_draw_tokens(Rect rect);
void crossword_panel_draw_jar(Rect rect);

/* The two hints, or once it is finished the way on. */
void crossword_panel_draw_buttons(Rect rect);
