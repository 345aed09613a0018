/* Alien Landing's level keys. params.c gives the unit, range and meaning of each. */
#pragma once

#include "base/params.h"

enum {
    ALIENS_UFOS_MAX = 16, /* in a level that is generated */
    ALIENS_PEOPLE_MAX = 6,
};

typedef struct {
    int32_t goal, energy, touch_cost, landings, points, low_bonus;
    int32_t ufos, ufos_max, level_kills;
    int32_t missiles;
    Fixed missile_speed, fire_interval;
    int32_t change_chance, reverse_chance, attack_chance, push;
    Fixed drift_min, drift_max, attack_min, attack_max, retreat_min, retreat_max, land_min, land_max, wind_up;
    int32_t scouts, bombers, armoured, cloakers, armour;
    Fixed bomb_interval, bomb_speed, cloak_time;
    int32_t bomb_cost;
    int32_t pickups, spread, rapid, shield, repair, repair_energy;
    Fixed power_time;
    int32_t mothership, mother_bombs, mother_points, ray_cost;
    Fixed mother_speed, mother_interval;

    /* The rest came with format 2. Their defaults leave a level of format 1 as it was. */
    int32_t people;
    Fixed climb_speed, fall_speed;
    int32_t rescue_points, person_points;
    int32_t magazine;
    Fixed reload, launcher_speed;
    int32_t chain_step, chain_limit, accuracy_points, energy_points;
    int32_t blast, bullseye;
    Fixed wind;

    /* These matter only to what a grid brings. */
    int32_t gallery, lander_hits;
    Fixed squad_speed;
    int32_t squad_points;
    Fixed hold, stay, carrier_time, mini_speed, meteor_speed;
    int32_t meteor_cost, balloon_cost;
    int32_t boss_health, boss_pace, boss_cost, boss_points;
    int32_t mirror, searchlight, scout_hits;
    Fixed homing;
} AliensLevel;

enum {
    ALIENS_LEVEL_KEY_COUNT = sizeof(AliensLevel) / sizeof(int32_t),
    ALIENS_NEWER_KEY_COUNT = ALIENS_LEVEL_KEY_COUNT - offsetof(AliensLevel, people) / sizeof(int32_t),
};

extern const Param aliens_level_params[];
