/* A puzzle sent to a friend as a link or a code, with how many words the sender found as the result to beat. */
#pragma once

#include "arcade/create/stage_code.h"
#include "arcade/save/words_progress.h"
#include "gfx/geometry.h"

/* Copies the link of a puzzle that is being played. `word` is its word, which is all that a Daily or free play has.
 */
void challenge_send(const BoardId *id, const Word *word, int words_found);

/* Takes a sent result as the one to beat on that level, and tells the player of it. */
void challenge_accept(const char *pack, const char *level, const StageNote *note);

/* Rows for a puzzle's menu: any result to beat, and the button that shares it. */
void challenge_draw_rows(Rect *rest, int button, const BoardId *id);

/* Call it after each word: it tells the player when the result is beaten. */
void challenge_note_result(const BoardId *id, int words_found);
