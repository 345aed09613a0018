/* Asking for a player's name. */
#pragma once

#include "arcade/save/fact.h"
#include "screens/common/text_prompt.h"

/* `title` and `note` name strings. */
TextPrompt name_prompt(const char *title, const char *note, Label (*accept)(const char *text));

/* Each returns why the text won't do, or else "". */
Label name_prompt_read(char name[PLAYER_NAME_MAX], const char *text);
Label name_prompt_rename_player(const char *text);
