/* What a boss of Alien Landing is to the rules, and the moves that the three share. */
#pragma once

#include "games/aliens/sky.h"

typedef struct {
    /* Adds its parts, with aliens_add_boss_part. */
    void (*start)(Aliens *game);
    const BossTempo *tempos; /* of each phase */
    void (*begin_beat)(Aliens *game, Events *events);
    /* Each tick: places the parts, says which are exposed, and strikes. */
    void (*move)(Aliens *game, Events *events);
    /* After a hit on a part, while it still fights. */
    void (*on_hurt)(Aliens *game, int part, Events *events);
    AliensSize (*part_size)(int part);
    AliensSize hull; /* armour round the fight's place, if it has any */
} AliensBossRules;

/* Adds a part that takes so many hits, scaled by the level. */
void aliens_add_boss_part(Aliens *game, int32_t hits);

/* Comes down from above the field to `y` as it arrives, and sinks as it dies. */
Fixed aliens_boss_height(const Aliens *game, int32_t y);

/* From -1 to 1 and back in so many ticks. */
Fixed aliens_boss_wave(const Aliens *game, int32_t period_ticks);

/* The launcher that this round's attack is for: a pair's take turns. */
Fixed aliens_boss_victim_x(const Aliens *game);

/* A tell follows its victim at first and then stands still, which is the time to get away. */
bool aliens_boss_is_tracking(const Aliens *game);

/* Hurts each launcher within `half_width` of `x`, once an attack. */
void aliens_boss_strike(Aliens *game, Fixed x, Fixed half_width, Events *events);

/* Goes on to the next phase. */
void aliens_enrage_boss(Aliens *game, Events *events);

/* Calls help, if the sky has room for it. */
void aliens_call_lander(Aliens *game, int lane);
void aliens_call_minis(Aliens *game, Point from, int count);

/* A lane drawn for this round's `index`th helper. */
int aliens_boss_lane(const Aliens *game, int index);
