/* The parts of the Words screen, which words_screen.c lays out. Each draws the puzzle into a rectangle. */
#pragma once

#include "games/words/desk.h"
#include "screens/common/dialog.h"
#include "screens/words/moves.h"
#include "screens/words/shortcuts.h"
#include "ui/scroll.h"

enum {
    WORDS_HINT = WORDS_COMMON_END,
    WORDS_REVEAL,
    WORDS_NEXT,
    WORDS_CLOSE_CARD,
    WORDS_LOOK_UP,
    WORDS_CARD,
    WORDS_FIRST_TILE = 100,
    WORDS_FIRST_ANSWER = 0x10000,
};

/* The sheet of answers. Where the screen has no panel for the missions, they are written on it too. */
void answer_list_draw(Rect rect, Scroll *scroll);

/* Scrolls the sheet to the newest answer, where it was last drawn. False if it hasn't been drawn yet. */
bool answer_list_reveal_newest(Scroll *scroll);

/* The chosen answer's definition, or its hint. */
void definition_card_draw(Rect rect, Scroll *scroll);

/* What the card says. */
Definition definition_card_text(void);

/* Opens the chosen word's page on Wiktionary. */
void definition_card_look_up(void);

float letter_tiles_height(float width);
void letter_tiles_draw(Rect rect);
void letter_tiles_draw_entry(Rect rect);
void letter_tiles_draw_buttons(Rect rect);

void score_panel_draw_score(Rect *rest); /* which it cuts off the right */
void score_panel_draw_header(Rect rect);
void score_panel_draw_progress(Rect rect);
void score_panel_draw_missions(Rect rect, Colour ink);
void score_panel_draw_hint(WordEventKind hint, Rect rect);
void score_panel_draw_bonus(Rect rect);

/* Each new star or opened level in turn, landing over `rect`. It takes no input. */
void score_panel_draw_award(Rect rect);
