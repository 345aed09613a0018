/* Create's page for Words: from one word to a list or a crossword, with answers struck out or added. */
#pragma once

#include "arcade/run/pack.h"
#include "screens/common/screen_stack.h"

extern const Screen puzzle_maker_dialog;

/* Opens a kept pack's level. With NULL it asks for a word first. */
void puzzle_maker_open(const Pack *pack, int index);
