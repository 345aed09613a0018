/* Alien Landing's level keys, whose defaults are the Classic game. */
#include "games/aliens/params.h"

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

    WHOLE(people, "people", 0, 0, ALIENS_PEOPLE_MAX, "How many walk the ground. With any, UFOs land to carry them off, and losing the last one loses"),
    DECIMAL(climb_speed, "px/s", 70, 20, 400, "How fast a UFO climbs with a person"),
    DECIMAL(fall_speed, "px/s", 130, 40, 400, "How fast a dropped person falls"),
    WHOLE(rescue_points, "points", 500, 0, 100000, "What catching one scores"),
    WHOLE(person_points, "points", 500, 0, 100000, "What each survivor pays at the end"),
    WHOLE(magazine, "missiles", 0, 0, 8, "How many a launcher holds, in place of the `missiles` limit. One that hits comes back at once; 0 for no magazine"),
    DECIMAL(reload, "s", 0.8, 0.1, 10, "How long each missile that missed takes to reload"),
    DECIMAL(launcher_speed, "px/s", 0, 0, 3000, "The launcher's top speed; 0 for no limit"),
    WHOLE(chain_step, "hits", 0, 0, 100, "How many hits in a row raise the multiplier by one. A miss or a wound halves it; 0 for no chain"),
    WHOLE(chain_limit, "times", 8, 1, 20, "The highest multiplier"),
    WHOLE(accuracy_points, "points", 0, 0, 10000, "What each percent of accuracy pays at the end"),
    WHOLE(energy_points, "points", 0, 0, 10000, "What each unit of energy left pays at the end"),
    WHOLE(blast, "px", 0, 0, 200, "How far the blast of a craft that is shot reaches. A bomber's or a meteor's reaches twice as far, however it dies"),
    WHOLE(bullseye, "px", 0, 0, 30, "How near a craft's middle a hit is a bull's-eye, which has a wider blast and triples the points of all that it kills"),
    DECIMAL(wind, "px/s²", 0, 0, 2000, "How hard the wind bends missiles. It starts toward the east"),

    WHOLE(gallery, "%", 0, 0, 100, "Makes a stage a harmless shooting gallery, won by hitting this much of it; 0 for a fight"),
    WHOLE(lander_hits, "hits", 1, 1, 9, "What kills a lander"),
    DECIMAL(squad_speed, "px/s", 200, 60, 600, "How fast squads fly their paths. A craft shot on its path scores double"),
    WHOLE(squad_points, "points", 100, 0, 100000, "What downing a whole squad before it settles pays, for each of its craft"),
    DECIMAL(hold, "s", 4, 0, 60, "How long a craft keeps its place in the formation"),
    DECIMAL(stay, "s", 14, 1, 120, "How long it then follows its own mind, before it flies away"),
    DECIMAL(carrier_time, "s", 6, 1, 60, "How long a carrier waits before it bursts by itself"),
    DECIMAL(mini_speed, "px/s", 90, 30, 400, "How fast minis come down"),
    DECIMAL(meteor_speed, "px/s", 120, 40, 600, "How fast meteors fall"),
    WHOLE(meteor_cost, "energy", 10, 0, 9999, "What a meteor takes, wherever it strikes"),
    WHOLE(balloon_cost, "energy", 10, 0, 9999, "What popping a weather balloon takes"),
    WHOLE(boss_health, "%", 100, 10, 1000, "How many hits a boss's parts take, against their own"),
    WHOLE(boss_pace, "%", 100, 50, 200, "How quickly a boss acts"),
    WHOLE(boss_cost, "energy", 20, 0, 9999, "What a boss's blow or laser takes"),
    WHOLE(boss_points, "points", 5000, 0, 1000000, "What beating it scores. A quick fight pays up to twice as much again"),
};
// clang-format on

_Static_assert(COUNT_OF(aliens_level_params) == ALIENS_LEVEL_KEY_COUNT, "every field of a level has a key");
