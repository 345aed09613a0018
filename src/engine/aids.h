/* What perks and twists can see of a stage and do to it, in any game. arcade/run/house_rules.h decides when.
 * A game that has AidRules in its GameRules gets every perk that is made of house rules. */
#pragma once

#include "engine/grid.h"

struct Events;

/* It belongs in the game's state. The house rules set the two switches before each tick. */
typedef struct {
    bool warded;   /* nothing hurts */
    bool frenzied; /* the player is at their strongest, in the game's own way */
    int32_t wounds, blocks;
} Aids;

/* Call it for each wound, before anything is lost. Returns true if the wound is turned away. */
static inline bool aids_block_wound(Aids *aids)
{
    aids->blocks += aids->warded;
    aids->wounds += !aids->warded;
    return aids->warded;
}

typedef struct {
    int32_t life, full_life;
    int32_t hits;  /* so far: kills, timed catches or links */
    int32_t chain; /* the length that its multiplier stands for; 0 in a game whose chain is banked */
    bool has_boss;
    bool stands_still; /* as for a pick, which stops every perk's clock */
    Point at;          /* the player, in the field */
} Vitals;

/* Every function is given the state of a stage. */
typedef struct {
    Aids *(*aids)(void *state);
    Vitals (*vitals)(const void *state);
    /* `amount` may be negative. The caller sees that it leaves from one life to the full number. */
    void (*add_life)(void *state, int32_t amount);
    /* Strikes what threatens the player. */
    void (*blast)(void *state, const Grid *grid, struct Events *events);
    /* Gives the chain back a length that it had. NULL in a game whose chain is banked. */
    void (*mend_chain)(void *state, int32_t length);
    int32_t half_width, half_height; /* of a bubble round the player, in pixels */
    int32_t streak;                  /* as many hits as good play makes in five to fifteen seconds */
} AidRules;
