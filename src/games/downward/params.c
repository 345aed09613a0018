#include "games/downward/params.h"

// clang-format off
#define WHOLE(...) WHOLE_PARAM(DownwardLevel, __VA_ARGS__)
#define DECIMAL(...) DECIMAL_PARAM(DownwardLevel, __VA_ARGS__)

const Param downward_level_params[] = {
    WHOLE(depth, "rows", 0, 0, 10000, "How far down the floor is; 0 for no end"),
    WHOLE(lives, "lives", 10, 1, 99, "What a miner starts with, and the most that it can have"),
    WHOLE(heal_every, "points", 10, 1, 10000, "How many points restore a life"),
    DECIMAL(grace, "s", 1, 0.1, 10, "How long after a hit nothing hurts"),

    DECIMAL(rise, "px/s", 90, 20, 400, "How fast the shaft rises at first"),
    DECIMAL(rise_max, "px/s", 300, 20, 400, "How fast it can get"),
    WHOLE(rise_step, "%", 8, 0, 100, "How much faster each step makes it"),
    WHOLE(rise_every, "points", 10, 1, 10000, "How many points make a step"),

    WHOLE(solid, "shares", 4, 0, 100, "How common solid platforms are"),
    WHOLE(spiky, "shares", 2, 0, 100, "How common spiky ones are"),
    WHOLE(belt, "shares", 2, 0, 100, "How common belts are"),
    WHOLE(spring, "shares", 1, 0, 100, "How common springs are"),
    WHOLE(turnable, "shares", 2, 0, 100, "How common turnable ones are"),
    WHOLE(row_gap, "px", 100, 70, 200, "How far apart the rows are"),
    WHOLE(width, "px", 130, 50, 200, "How wide a platform is"),
    WHOLE(narrow, "%", 0, 0, 100, "How many platforms are narrow"),
    WHOLE(narrow_width, "px", 80, 50, 200, "How wide those are"),
    WHOLE(moving, "%", 0, 0, 100, "How many platforms move from side to side"),
    WHOLE(ledges, "%", 0, 0, 100, "How many platforms are against a wall, left and right by turns"),
    WHOLE(sway, "px", 45, 1, 70, "How far they go to each side"),
    DECIMAL(sway_time, "s", 3, 1, 20, "How long they take there and back"),
    WHOLE(gems, "%", 0, 0, 100, "How many rows have a gem"),
    WHOLE(gem_points, "points", 2, 0, 100, "What a gem scores"),
    WHOLE(light, "px", 0, 0, 1000, "How far a miner's lamp reaches; 0 for a lit shaft"),

    DECIMAL(walk_speed, "px/s", 270, 100, 600, "How fast a miner walks, and steers in the air"),
    DECIMAL(gravity, "px/s²", 1800, 600, 5000, "How fast a fall gathers speed"),
    DECIMAL(fall_speed, "px/s", 600, 450, 2000, "The fastest fall"),
    DECIMAL(bounce_speed, "px/s", 420, 100, 800, "How hard a spring throws"),
    DECIMAL(flip_delay, "s", 0.45, 0.05, 5, "How long a turnable platform holds"),
    DECIMAL(belt_drift, "times", 0.5, 0.1, 3, "Standing on a belt, against walking speed"),
    DECIMAL(belt_with, "times", 2, 0.1, 3, "Walking with it"),
    DECIMAL(belt_against, "times", 0.5, 0.1, 3, "Walking against it"),
    WHOLE(forgiveness, "px", 8, 0, 10, "How near a miss still lands on a harmless platform"),
};

static const char *const player_counts[] = {"one", "two"};

typedef struct {
    int32_t players;
} DownwardOptions;

const Param downward_option_params[] = {CHOICE_PARAM(DownwardOptions, players, player_counts, 0, "How many miners share the shaft")};
// clang-format on

_Static_assert(COUNT_OF(downward_level_params) == DOWNWARD_LEVEL_KEY_COUNT, "every field of a level has a key");
