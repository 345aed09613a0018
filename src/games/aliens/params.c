/* Alien Landing's level keys, whose defaults are the Classic game. */
#include "games/aliens/steps.h"

// clang-format off
#define WHOLE(...) WHOLE_PARAM(AliensLevel, __VA_ARGS__)
#define DECIMAL(...) DECIMAL_PARAM(AliensLevel, __VA_ARGS__)

const Param aliens_level_params[] = {
    WHOLE(goal, "kills", 0, 0, 10000, "How many kills win, or bring the mothership; 0 for no end"),
    WHOLE(energy, "energy", 113, 1, 9999, "What the launcher starts with"),
    WHOLE(touch_cost, "energy", 5, 0, 9999, "What a UFO's touch takes"),
    WHOLE(landings, "UFOs", 5, 1, 12, "How many landings lose"),
    WHOLE(points, "points", 130, 1, 10000, "What a kill scores"),
    WHOLE(low_bonus, "times", 1, 1, 10, "What a kill close to the ground multiplies that by"),
    WHOLE(ufos, "UFOs", 2, 1, ALIENS_UFOS_MAX, "How many are in the sky at first"),
    WHOLE(ufos_max, "UFOs", 9, 1, ALIENS_UFOS_MAX, "How many there can be"),
    WHOLE(level_kills, "kills", 13, 1, 10000, "How many kills add one more"),

    WHOLE(missiles, "missiles", 1, 1, 8, "How many shots can be in flight"),
    DECIMAL(missile_speed, "px/s", 675, 100, 3000, "How fast they fly"),
    DECIMAL(fire_interval, "s", 0.2, 0.05, 5, "The least time between shots"),

    WHOLE(change_chance, "%", 5, 0, 100, "How often a decision leaves the state"),
    WHOLE(reverse_chance, "%", 10, 0, 100, "How often a decision reverses a drift"),
    WHOLE(attack_chance, "%", 50, 0, 100, "How often such a change is to Attack"),
    WHOLE(push, "px", 34, 0, 200, "How far a hit pushes an attacker up"),
    DECIMAL(drift_min, "px/s", 40, 10, 400, "The slowest sideways drift"),
    DECIMAL(drift_max, "px/s", 100, 10, 400, "The fastest"),
    DECIMAL(attack_min, "px/s", 175, 20, 800, "The slowest dive"),
    DECIMAL(attack_max, "px/s", 275, 20, 800, "The fastest"),
    DECIMAL(retreat_min, "px/s", 50, 20, 800, "The slowest retreat"),
    DECIMAL(retreat_max, "px/s", 100, 20, 800, "The fastest"),
    DECIMAL(land_min, "px/s", 50, 20, 800, "The slowest landing"),
    DECIMAL(land_max, "px/s", 100, 20, 800, "The fastest"),
    DECIMAL(wind_up, "s", 0.3, 0, 3, "How long an attacker shakes before it dives"),

    WHOLE(scouts, "shares", 1, 0, 100, "How common plain UFOs are"),
    WHOLE(bombers, "shares", 0, 0, 100, "How common bombers are"),
    WHOLE(armoured, "shares", 0, 0, 100, "How common armoured ones are"),
    WHOLE(cloakers, "shares", 0, 0, 100, "How common cloaking ones are"),
    WHOLE(armour, "hits", 3, 2, 20, "What kills an armoured one"),
    DECIMAL(bomb_interval, "s", 1.6, 0.3, 30, "The time between a bomber's bombs"),
    DECIMAL(bomb_speed, "px/s", 190, 40, 800, "How fast bombs fall"),
    DECIMAL(cloak_time, "s", 1.4, 0.2, 10, "How long a cloaker hides, and then shows"),
    WHOLE(bomb_cost, "energy", 10, 0, 9999, "What a bomb takes"),

    WHOLE(pickups, "%", 0, 0, 100, "How many kills drop a pick-up"),
    WHOLE(spread, "shares", 1, 0, 100, "How common the one for three missiles a shot is"),
    WHOLE(rapid, "shares", 1, 0, 100, "How common the one for twice the shots is"),
    WHOLE(shield, "shares", 1, 0, 100, "How common the shield is"),
    WHOLE(repair, "shares", 1, 0, 100, "How common repairs are"),
    WHOLE(repair_energy, "energy", 20, 1, 9999, "What a repair restores"),
    DECIMAL(power_time, "s", 8, 1, 120, "How long the other three last"),

    WHOLE(mothership, "hits", 0, 0, 9999, "What kills the mothership; 0 for none"),
    WHOLE(mother_bombs, "bombs", 3, 1, 9, "How many it drops at once, in a fan"),
    WHOLE(mother_points, "points", 5000, 0, 1000000, "What it scores"),
    WHOLE(ray_cost, "energy", 0, 0, 9999, "What its ray takes; 0 for no ray"),
    DECIMAL(mother_speed, "px/s", 70, 10, 400, "How fast it drifts"),
    DECIMAL(mother_interval, "s", 2, 0.5, 30, "The time between its attacks, which shortens by a third as it is hurt"),
};
// clang-format on

_Static_assert(COUNT_OF(aliens_level_params) == ALIENS_LEVEL_KEY_COUNT, "every field of a level has a key");
