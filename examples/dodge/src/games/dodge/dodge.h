/* Dodge: step aside from falling rocks. Its level keys, its state and its events. */
#pragma once

#include "engine/bot.h"

enum { DODGE_WIDTH = 400, DODGE_HEIGHT = 600, DODGE_FLOOR = 560, DODGE_REACH = 36, DODGE_ROCKS = 4 };
enum { DODGE_LANES = DODGE_ROCKS, DODGE_ROW_TICKS = 60, DODGE_PARKED_Y = -1000 }; /* for stages */
enum { DODGE_LEFT = 1 << 0, DODGE_RIGHT = 1 << 1 };
enum { DODGE_PASSED, DODGE_HIT };

typedef struct {
    int32_t goal, lives;
    Fixed fall_speed, walk_speed;
} DodgeLevel;

typedef struct {
    DodgeLevel level;
    Random random;
    Point player, rocks[DODGE_ROCKS];
    int32_t lives, passed, partners;
    GridCursor cursor; /* in a stage; otherwise its length is 0 */
    int32_t ticks, row_tick;
} Dodge;

extern const GameRules dodge_rules;
