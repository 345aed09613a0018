#include "games/turret/params.h"

const char *const turret_kind_names[TURRET_KIND_COUNT] = {"crawler",  "dart",      "tank", "splitter",
                                                          "shielded", "splitling", "king", "queen"};
const char *const turret_upgrade_names[TURRET_UPGRADE_COUNT] = {"turn", "fire", "pierce", "twin", "repair"};
const char *const turret_loadout_names[TURRET_LOADOUT_COUNT] = {"balanced", "swift", "rapid"};

static const char *const formation_names[TURRET_FORMATION_COUNT] = {"none",   "front", "pincer", "spiral",
                                                                    "column", "wall",  "ring",   "swarm"};
static const char *const boss_names[TURRET_BOSS_COUNT] = {"none", "king", "queen"};

// clang-format off
#define WHOLE(...) WHOLE_PARAM(TurretLevel, __VA_ARGS__)
#define DECIMAL(...) DECIMAL_PARAM(TurretLevel, __VA_ARGS__)

#define FORMATION(number, fallback, meaning) \
    {"formation_" #number, PARAM_CHOICE, offsetof(TurretLevel, formations[(number) - 1]), "", fallback, \
     0, TURRET_FORMATION_COUNT - 1, formation_names, meaning}

#define BREED_PARAM(name, kind, field, type, unit, fallback, low, high, meaning) \
    {#name "_" #field, type, offsetof(TurretLevel, breeds[kind].field), unit, fallback, low, high, NULL, meaning}

#define SHARE(name, kind, parts) \
    BREED_PARAM(name, kind, share, PARAM_WHOLE, "parts", parts, 0, 100, "How much of each wave is " #name " enemies")

#define BREED(name, kind, pixels, hits, harm, worth) \
    BREED_PARAM(name, kind, speed, PARAM_DECIMAL, "px/s", FIXED(pixels), FIXED(4), FIXED(400), \
              "How fast a " #name " enemy moves"), \
    BREED_PARAM(name, kind, health, PARAM_WHOLE, "hits", hits, 1, 5000, "How many hits kill it"), \
    BREED_PARAM(name, kind, damage, PARAM_WHOLE, "health", harm, 1, 100, "What it deals on reaching the base"), \
    BREED_PARAM(name, kind, points, PARAM_WHOLE, "points", worth, 0, 100000, "What killing it scores")

const Param turret_level_params[] = {
    WHOLE(health, "health", 10, 1, 1000, "What the turret starts with"),
    DECIMAL(turn_rate, "degrees/s", 180, 1, 3600, "How fast the turret turns"),
    DECIMAL(fire_interval, "s", 0.125, 0.02, 60, "The time between shots"),
    DECIMAL(cone, "degrees", 20, 0, 180, "How near the pointer's direction it must face to fire"),
    DECIMAL(return_delay, "s", 0.6, 0, 60, "How long it waits, once released, before it turns back"),
    DECIMAL(key_rate, "degrees/s", 45, 1, 3600, "How fast a turn by keys starts, for fine aim"),
    DECIMAL(key_ramp, "s", 0.2, 0, 5, "How long a turn by keys takes to reach the turn rate"),
    DECIMAL(shot_speed, "px/s", 256, 16, 8000, "How fast shots fly"),
    DECIMAL(shot_range, "px", 300, 60, 480, "How far from the centre shots end"),
    WHOLE(shot_pool, "shots", 10, 1, TURRET_SHOTS_MAX, "How many shots may fly at once, before upgrades"),

    WHOLE(waves, "waves", 3, 0, 99, "How many waves there are; 0 for no end"),
    WHOLE(wave_size, "enemies", 8, 1, TURRET_WAVE_MAX, "The size of the first wave"),
    WHOLE(wave_growth, "enemies", 2, 0, TURRET_WAVE_MAX, "How many more each wave has, up to 60 in all"),
    DECIMAL(spawn_gap, "s", 1.5, 0.05, 30, "The mean time between arrivals in the first wave"),
    WHOLE(spawn_growth, "%", 0, 0, 100, "How much more often each wave's enemies arrive"),
    WHOLE(pace, "%", 100, 25, 400, "The first wave's speed, against each kind's own"),
    WHOLE(pace_growth, "%", 0, 0, 100, "What each wave adds to the pace"),
    DECIMAL(warning, "s", 1.5, 0, 10, "How long a marker shows before its enemy arrives"),
    FORMATION(1, TURRET_FORMATION_FRONT, "How the first wave comes; waves cycle through the formations given"),
    FORMATION(2, TURRET_FORMATION_NONE, "The second formation of the cycle"),
    FORMATION(3, TURRET_FORMATION_NONE, "The third"),
    FORMATION(4, TURRET_FORMATION_NONE, "The fourth"),
    WHOLE(squad, "enemies", 4, 1, 30, "How many come together in a pincer, column, wall, ring or swarm"),
    DECIMAL(front, "degrees", 40, 0, 180, "How far to either side of its middle a wave's front reaches"),
    DECIMAL(wander, "degrees", 0, 0, 180, "How far from up the middle of a wave's front may be"),
    DECIMAL(spiral_step, "degrees", 25, 0, 180, "How much further round each enemy of a spiral comes"),
    DECIMAL(swirl, "degrees/s", 0, 0, 90, "How fast a whirlwind carries enemies round the turret"),
    DECIMAL(sight, "px", 0, 0, 480, "How far one sees in a sandstorm, or in a stage at night; 0 for clear air"),
    DECIMAL(gust, "s", 0, 0, 120, "The time from one lull in the sandstorm to the next; 0 for no lulls"),

    SHARE(crawler, TURRET_CRAWLER, 10),
    SHARE(dart, TURRET_DART, 0),
    SHARE(tank, TURRET_TANK, 0),
    SHARE(splitter, TURRET_SPLITTER, 0),
    SHARE(shielded, TURRET_SHIELDED, 0),
    BREED(crawler, TURRET_CRAWLER, 32, 1, 1, 100),
    BREED(dart, TURRET_DART, 64, 1, 1, 150),
    BREED(tank, TURRET_TANK, 20, 10, 3, 400),
    BREED(splitter, TURRET_SPLITTER, 28, 3, 2, 200),
    BREED(shielded, TURRET_SHIELDED, 26, 2, 2, 300),
    BREED(splitling, TURRET_SPLITLING, 46, 1, 1, 50),
    BREED(king, TURRET_KING, 56, 220, 3, 5000),
    BREED(queen, TURRET_QUEEN, 64, 320, 3, 10000),
    DECIMAL(dart_weave, "degrees", 11, 0, 45, "How far a dart weaves to either side, as the turret sees it"),
    DECIMAL(dart_period, "s", 1.8, 0.5, 20, "How long one weave there and back takes"),
    DECIMAL(split_fan, "degrees", 20, 0, 90, "How far to either side splitlings fan out"),
    DECIMAL(shield_arc, "degrees", 180, 0, 330, "How much of a circle a shield covers"),
    DECIMAL(shield_spin, "degrees/s", 130, 10, 720, "How fast a shield circles its bearer"),

    CHOICE_PARAM(TurretLevel, final_boss, boss_names, TURRET_BOSS_NONE, "The boss that leads the last wave"),
    DECIMAL(boss_circle, "s", 7, 1, 60, "How long a boss circles between charges; less below half health"),
    DECIMAL(boss_brood, "s", 2.5, 0.25, 60, "The time between a circling boss's broods"),
    DECIMAL(boss_wind_up, "s", 1.5, 0.1, 10, "How long it warns of a charge"),
    DECIMAL(boss_charge, "px/s", 110, 20, 600, "How fast it charges and retreats"),
    WHOLE(boss_stagger, "hits", 14, 1, 5000, "How many hits, from the warning on, break a charge"),
    DECIMAL(boss_stun, "s", 2, 0.1, 10, "How long a broken charge stuns it"),

    DECIMAL(combo_window, "s", 2, 0, 60, "How long a combo waits for the next kill; 0 for no combos"),
    WHOLE(combo_step, "kills", 5, 1, 100, "How many kills in a row raise the multiplier by one"),
    WHOLE(combo_limit, "times", 5, 1, 20, "The highest multiplier"),
    WHOLE(call_bonus, "points", 100, 0, 10000, "What an early call pays for each enemy left; 0 for no calls"),
    SWITCH_PARAM(TurretLevel, upgrades, true, "Whether each wave but the last earns an upgrade"),
    DECIMAL(offer_wait, "s", 10, 1, 60, "How long an offer waits before its first upgrade is taken"),
    WHOLE(turn_upgrade, "%", 30, 0, 200, "What the upgrade adds to the turn rate"),
    WHOLE(fire_upgrade, "%", 25, 0, 200, "What the upgrade adds to the fire rate"),
    WHOLE(twin_rate, "%", 70, 50, 100, "The fire rate of each twin barrel, against a single one"),
    WHOLE(repair, "health", 3, 1, 100, "What a repair adds, even past full health"),
    SWITCH_PARAM(TurretLevel, loadout, true, "Whether the briefing offers loadouts"),
    WHOLE(loadout_trade, "%", 35, 0, 200, "How much a loadout multiplies one rate by and divides the other by"),

    WHOLE(heat, "%/s", 0, 0, 500, "In a stage: how fast firing heats the gun. A hit takes its shot's heat back; 0 for no heat"),
    WHOLE(cooling, "%/s", 24, 1, 500, "How fast the gun cools"),
    DECIMAL(heat_lock, "s", 1.5, 0.1, 10, "How long full heat locks it"),
    WHOLE(picks, "picks", 0, 0, 12, "In a stage: how many times the scrap meter fills, each for a pick of three upgrades"),
    WHOLE(first_pick, "scrap", 10, 1, 1000, "What the first pick takes. A mite leaves 1, and a tank 6"),
    WHOLE(last_pick, "%", 65, 1, 200, "How much of all the grid's scrap has been gathered at the last"),
    WHOLE(shockwave, "kills", 0, 0, 1000, "In a stage: how many kills charge the shockwave; 0 for none"),
    WHOLE(far, "px", 0, 0, 480, "In a stage: from how far out a kill pays more: its points again for each 40 px; 0 for no bonus"),
    DECIMAL(mite_speed, "px/s", 26, 4, 400, "How fast mites walk"),
    WHOLE(barrel_blast, "px", 105, 20, 300, "How far a barrel's blast reaches"),
    WHOLE(boss_health, "%", 100, 10, 1000, "How many hits the parts of a stage's boss take, against their own"),
    WHOLE(boss_damage, "health", 3, 1, 100, "What its blow deals"),
    WHOLE(boss_points, "points", 3000, 0, 1000000, "What beating it scores. A quick fight pays more"),
    WHOLE(health_points, "points", 0, 0, 10000, "In a stage: what each unit of health left pays at the end"),
    WHOLE(accuracy_points, "points", 0, 0, 10000, "In a stage: what each percent of accuracy pays at the end"),
    SWITCH_PARAM(TurretLevel, mirror, false, "In a stage: whether the grid is played with left and right swapped"),
    WHOLE(shot_damage, "hits", 1, 1, 9, "In a stage: what a bullet counts for"),
    DECIMAL(homing, "degrees/s", 0, 0, 720, "In a stage: how fast a bullet turns toward a bug that it is near"),
};
// clang-format on

_Static_assert(COUNT_OF(turret_level_params) == TURRET_LEVEL_KEY_COUNT, "params.h counts the keys");

const Param turret_option_params[TURRET_OPTION_KEY_COUNT] = {
    {"loadout", PARAM_CHOICE, offsetof(Options, values), "", TURRET_BALANCED, 0, TURRET_LOADOUT_COUNT - 1,
     turret_loadout_names, "Swift turns faster and fires slower; rapid is the reverse"},
};
