/* What the bosses share: parts that are bodies, three phases, broods, and attacks that enough damage breaks. */
#pragma once

#include "games/turret/siege/siege.h"

enum { SIEGE_PHASES = 3 };

/* One boss's own rules. */
typedef struct {
    BossTempo tempos[SIEGE_PHASES];
    void (*arrive)(Siege *siege); /* adds its parts */
    void (*begin_beat)(Siege *siege, Events *events);
    void (*move)(Siege *siege);             /* places its parts, and says which are exposed */
    int32_t (*phase_due)(const Boss *boss); /* by the wounds that it has */
} SiegeBossRules;

/* A part with no health is armour. `health` is before the level's boss_health. */
void siege_add_part(Siege *siege, int32_t health, int32_t radius);
void siege_place_part(Siege *siege, int part, Point at, bool is_there, bool is_exposed);

/* Lets out so many bugs in a fan about a bearing. Those for which there is no room stay in. */
void siege_let_out(Siege *siege, SiegeKind kind, int count, Angle bearing, Fixed distance);

/* Whether the boss is making an attack that can still be broken. */
bool siege_boss_threatens(const SiegeFight *fight);

/* The damage that breaks an attack. */
int32_t siege_stagger_needed(const Siege *siege);

void siege_break_boss_attack(Siege *siege, Events *events);

/* The blow at the end of an attack, unless that was broken. */
void siege_boss_strikes(Siege *siege, Events *events);

void siege_hurt_boss(Siege *siege, SiegeBody *part, int32_t damage, Events *events);

/* 0, 1 or 2 as the first part loses each third of its health. */
int32_t siege_phase_by_thirds(const Boss *boss);
