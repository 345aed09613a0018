/* Helpers for testing the editor with any game that has a grid. */
#pragma once

#include "arcade/create/edit.h"
#include "base/random.h"
#include "gfx/geometry.h"

/* The registry's games that have a grid format, numbered from 0, and then NULL. */
const GameEntry *editor_game(int number);

/* From home, by its buttons. */
void editor_start_new(const GameEntry *game);

/* The middle of a cell that is in view, in device pixels. */
Vec editor_cell(int row, int lane);

/* Any edit at all, most of them near the stage's rows and some past every limit. */
Edit editor_random_edit(const Stage *stage, Random *random);

/* A pack's text with one stage of the most rows allowed, every cell of which is filled. */
Buffer editor_fullest_pack(const GameEntry *game);
