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

    WHOLE(hearts, "hearts", 4, 1, 8, "In a stage, what a miner starts with. This key and those below are for stages, which also read `grace`, `rise`, `gem_points`, `light`, `walk_speed`, `gravity`, `bounce_speed`, `flip_delay` and `belt_drift`"),
    WHOLE(par_time, "s", 135, 10, 400, "What is left of it pays at the bottom. After it the ceiling gathers speed"),
    SWITCH_PARAM(DownwardLevel, mirror, 0, "Whether the grid is played with left and right swapped"),
    DECIMAL(drop_speed, "px/s", 390, 240, 480, "The fastest fall without a dive"),
    DECIMAL(dive_speed, "px/s", 780, 500, 1200, "How fast a dive is"),
    DECIMAL(stomp_speed, "px/s", 420, 250, 600, "How hard a stomp bounces"),
    DECIMAL(sink_speed, "px/s", 150, 100, 240, "The fastest fall in water. A dive is three times that"),
    DECIMAL(lift_speed, "px/s", 240, 100, 400, "How fast an updraught lifts"),
    DECIMAL(ice_grip, "px/s²", 700, 200, 3000, "How fast a miner on ice changes speed"),
    DECIMAL(crumble_time, "s", 0.6, 0.1, 5, "How long a crumbly block holds"),
    DECIMAL(fuse_time, "s", 1.3, 0.6, 5, "How long TNT burns once it is stood on"),
    DECIMAL(jet_time, "s", 2, 1.5, 8, "The beat of lava jets, which burn for a third of it"),
    DECIMAL(creature_speed, "px/s", 50, 0, 150, "How fast slimes and beetles walk. Fliers and rollers go twice as fast"),
    WHOLE(blast, "px", 100, 40, 160, "How far TNT breaks things. It hurts within two thirds of that"),
    WHOLE(boss_health, "hits", 6, 1, 30, "How many hits beat a boss. Each third is a phase"),
    WHOLE(boss_pace, "%", 100, 50, 150, "How fast a boss rests, tells and attacks"),
    WHOLE(chain_limit, "links", 200, 2, 200, "The length at which a chain banks itself"),
    WHOLE(chain_points, "points", 1, 0, 100, "What a chain banks, times the square of its length"),
    WHOLE(stomp_points, "points", 5, 0, 1000, "What a creature scores"),
    WHOLE(block_points, "points", 1, 0, 1000, "What a broken block scores"),
    WHOLE(boss_points, "points", 100, 0, 10000, "What a hit on a boss scores"),
    WHOLE(time_points, "points", 5, 0, 1000, "What each second left scores at the bottom"),
    WHOLE(heart_points, "points", 25, 0, 10000, "What each heart left scores there"),
    WHOLE(reach, "%", 100, 60, 100, "How wide a stomp is, against its own width"),
    WHOLE(magnet, "px", 0, 0, 200, "From how far gems and hearts fly to a miner"),
    WHOLE(quake, "px", 0, 0, 160, "How far from a diving stomp creatures and spikes are broken too"),
    DECIMAL(wind, "px/s", 0, 0, 90, "How hard a miner is blown aside in the air. It turns every 30 rows"),
};

static const char *const player_counts[] = {"one", "two"};

typedef struct {
    int32_t players;
} DownwardOptions;

const Param downward_option_params[] = {CHOICE_PARAM(DownwardOptions, players, player_counts, 0, "How many miners share the shaft")};
// clang-format on

_Static_assert(COUNT_OF(downward_level_params) == DOWNWARD_LEVEL_KEY_COUNT, "every field of a level has a key");
