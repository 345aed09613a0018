/* A turn of the Cup in Words: one word against the clock, with no hints and nothing saved. */
#pragma once

#include "arcade/run/pack.h"
#include "session/current_cup.h"
#include "ui/scroll.h"

/* The `start_turn` and `list_answers` of its GameMode. */
void words_turn_start(const Pack *pack, CupTurn turn);
bool words_turn_list_answers(const Pack *pack, uint32_t seed, Buffer *out);

/* The Words screen calls these while there is a turn. */
void words_turn_update(float seconds);
void words_turn_draw(Rect room, Scroll *list_scroll);
