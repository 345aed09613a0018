/* The controls that both screens of Words have, and the keys and pads' buttons that press them. */
#pragma once

#include "ui/focus.h"

enum { WORDS_SUBMIT = 1, WORDS_SHUFFLE, WORDS_UNDO, WORDS_CLEAR, WORDS_MENU, WORDS_COMMON_END };

/* The control that an event stands for, or WIDGET_NONE. `has_letters` is whether a word has been begun. */
int words_shortcut(const UiEvent *event, bool has_letters);
