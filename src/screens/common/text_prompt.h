/* A dialog that asks for a line of text. It has keys of its own, for a mouse or a pad. */
#pragma once

#include "screens/common/screen_stack.h"

enum { PROMPT_TEXT_MAX = 480 };

typedef struct {
    const char *title, *note, *action; /* names of strings */
    /* Called with the dialog closed. Returns why the text won't do, which opens it again, or else "". */
    Label (*accept)(const char *text);
    const char *letters; /* the alphabet that its keys start with */
    bool capital;        /* its keys start the text with a capital */
} TextPrompt;

void text_prompt_open(TextPrompt prompt, const char *text);
