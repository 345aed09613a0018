/* Firing: the gun and its heat, and the weapons that fire along with it whenever they are loaded. */
#pragma once

#include "games/turret/siege/siege.h"

enum { SIEGE_SHELL_TICKS = 34 };

/* A weapon at one rank. */
typedef struct {
    int32_t reload_ticks, damage;
    /* Lightning's leaps, a shell's radius, frost's shards, the beam's half width or a blade's bounces. */
    int32_t size;
} SiegeWeapon;

/* At the rank that the gun has, or the first if it has none. */
SiegeWeapon siege_weapon(const Siege *siege, SiegeUpgrade weapon);

void siege_aim_and_fire(Siege *siege, int player, Input input, Events *events);
void siege_move_shells(Siege *siege, Events *events);
