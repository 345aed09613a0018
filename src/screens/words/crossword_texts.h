/* What is written and spoken about the crossword being played. */
#pragma once

#include "base/buffer.h"
#include "games/words/crossword.h"

/* "Crossword 14" */
Label crossword_title(void);

/* "6 of 12 words" */
Label crossword_progress_text(void);

/* A star's condition, as a task. */
Label crossword_goal(const Crossword *crossword, int star);

typedef struct {
    Label title, text;
} CrosswordNote;

/* The chosen word's meaning or clue, or with none chosen, what to do. */
CrosswordNote crossword_note(void);

/* The grid's name as a control, which tells the chosen slot: "Word 2, across, 5 letters, third is A". */
Label crossword_grid_name(void);

/* For a screen reader: what the latest move was about, or the whole board. */
void crossword_speech(Buffer *text);
