/* House rules lie over any game's own: a changing pace, points that pay more or less, and reactions, such as "a
 * wound sets off a blast". They are keys that only a modifier changes, and most perks are made of them.
 *
 * They keep to the limits of engine/rules.h, and reach a stage through its AidRules. */
#pragma once

#include "engine/rules.h"

/* A reaction's key is named CAUSE_EFFECT: see the table in house_rules.c. */
typedef struct {
    int32_t speed, speed_swell, speed_climb;
    int32_t worth, interest, luck, anchor, surplus;
    int32_t start_shields;
    int32_t wound_guard, wound_slow, wound_haste, wound_blast;
    int32_t block_frenzy, block_blast;
    int32_t streak_heal, streak_frenzy, streak_blast;
    int32_t calm_shields;
    int32_t clock_blast, clock_drain;
    int32_t danger_heal, danger_guard, danger_frenzy, danger_bonus;
    int32_t boss_shields, boss_frenzy;
    int32_t finale_slow, finale_frenzy, finale_bonus;
    int32_t blast_bonus;
} HouseKeys;

enum { HOUSE_KEY_COUNT = sizeof(HouseKeys) / sizeof(int32_t), HOUSE_SHIELDS_MAX = 6 };

extern const ParamTable house_params;

/* The effects that last for a time. */
typedef enum { SPELL_GUARD, SPELL_FRENZY, SPELL_SLOW, SPELL_HASTE, SPELL_BONUS, SPELL_COUNT } Spell;

typedef struct {
    bool is_on; /* some key is not at its default */
    HouseKeys keys;
    int32_t pace, points; /* as they stand, in percent */
    int32_t shields;
    int32_t spell_ticks[SPELL_COUNT]; /* left of each */

    int32_t ticks, unhurt_ticks, anchor_ticks; /* these stop while the stage stands still */
    int32_t streak, unlucky_wounds;
    int32_t finale_row;
    bool met_danger, met_boss, met_finale;
    int32_t own_score;     /* the game's, */
    int64_t bonus_percent; /* and a hundred times what has been added to it */
    Aids aids;             /* these two as the last tick left them */
    Vitals vitals;

    /* For the view: the run's tick at which each key last acted, a blast went off, a wound was turned away and life
     * drained. */
    int32_t acted_ticks[HOUSE_KEY_COUNT], blast_tick, block_tick, drain_tick;
} House;

/* The run that they lie over. */
typedef struct {
    const GameRules *rules;
    const Grid *grid; /* NULL for a level that is generated, where only the pace and the points apply */
    void *state;
    Status *status;
    Events *events;
} HousePlay;

void house_start(House *house, const HouseKeys *keys, HousePlay play);

/* Follows the game's tick, which was the run's `tick`th, and corrects its status. */
void house_tick(House *house, int32_t tick, HousePlay play);

/* How near a key is to acting again, in percent, or -1 for one that waits on no count. */
int32_t house_charge(const House *house, const GameRules *rules, int key);

/* Whether the key acts once a stage, has done so, and has nothing left to show for it. */
bool house_is_spent(const House *house, int key);

void house_hash(const House *house, Hash *hash);
