/* What generated levels and concerts both show: the symbols, the bars with their controls, and the cannons. */
#pragma once

#include "engine/game.h"
#include "games/catcher/catcher.h"

#define CATCHER_BALL_SCALE (CATCHER_BALL_RADIUS / 19.5F)
#define CATCHER_ACCENT RGB(0xFF6FB5)

/* Each colour has a symbol of its own, on ball and bar alike. */
typedef struct {
    Sprite ball, bar;
    Colour colour;
} CatcherLook;

/* The five colours, then white. */
extern const CatcherLook catcher_looks[CATCHER_COLOURS + 1];

extern const Binding catcher_controls[CATCHER_SIDES];

enum { CATCHER_RECOIL_TICKS = 14 };

/* The cannon that serves a bar stands across the field from it. */
Vec catcher_cannon_place(int side);

/* `recoil` falls from 1 after a shot. */
void catcher_draw_cannon(const Scene *scene, int side, float recoil);

/* It blinks while `change_ticks`, the time until it changes, is above 0. */
void catcher_draw_bar(const Scene *scene, const CatcherBar *bar, int side, int32_t change_ticks);

/* The symbol that a bar is about to take, in a ring that runs out as `left` falls to 0. */
void catcher_draw_next_symbol(Vec at, CatcherColour colour, float left);

void catcher_draw_thumb_buttons(Rect field, const CatcherBar bars[CATCHER_SIDES], const char *left,
                                const char *right);
