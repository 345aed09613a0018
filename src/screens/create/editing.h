/* Opening and changing the draft (session/draft.h) from a screen, which tells the player of whatever goes wrong. */
#pragma once

#include "screens/common/text_prompt.h"
#include "session/draft.h"

/* Each shows the editor. The last two put the stage in the player's own pack, and `pack` may be NULL for that. */
void editing_open(const Pack *pack, int index);
void editing_start_new(const GameEntry *game, const Pack *pack);
void editing_remix(const Pack *pack, int index);

const Game *editing_game(void);

/* One edit of a stroke, and the stroke's end. */
bool editing_apply(Edit edit);
void editing_end_stroke(void);

/* A stroke of one edit. */
bool editing_do(Edit edit);

/* -1 undoes, and 1 redoes. */
void editing_step(int way);

/* Saves even a new stage that has not been changed. */
bool editing_save(void);

/* Asks for the text of an edit. `title` names a string, and so does TITLE_note. */
void editing_ask_for_text(Edit edit, const char *title, const char *text);

/* Says why a pack could not be saved, unless it was. Returns `saved`. */
bool editing_report(bool saved, const Error *error);
