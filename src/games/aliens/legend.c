#include "games/aliens/legend.h"

#include "games/aliens/paths.h"

enum { GROUP_PATH, GROUP_MIRROR, GROUP_WIND };

// clang-format off
static const GridCell legend[ALIENS_CELL_COUNT] = {
    GRID_EMPTY_CELL,
    GRID_CELL('s', "scout", "saucer-standby", "Holds its place for a while, and then drifts, attacks or lands"),
    GRID_CELL('b', "bomber", "saucer-bomber", "A scout that drops bombs, and has a large blast"),
    GRID_CELL('a', "armoured", "saucer-armoured", "A scout that takes several hits"),
    GRID_CELL('c', "cloaker", "saucer-cloaker", "A scout that hides half the time"),
    GRID_CELL('L', "lander", "saucer-landing", "Goes straight down for a person, or to land"),
    GRID_CELL('d', "diver", "saucer-attack", "Attacks as soon as it has arrived, and again and again"),
    GRID_CELL('C', "carrier", "stage-carrier", "Takes four hits, and bursts into five minis when it dies or its time is up"),
    GRID_CELL('W', "warden", "stage-warden", "Takes three hits. Its shield covers its neighbours, and has a gap right below it"),
    GRID_CELL('m', "mini", "stage-mini-1", "Small, and homes in on a launcher"),
    GRID_CELL('*', "meteor", "stage-meteor", "Falls after a warning, and costs energy wherever it strikes. It has a large blast"),
    GRID_CELL('o', "balloon", "stage-balloon", "Rises from the ground. Shooting it costs energy and the whole chain"),
    GRID_CELL('T', "spread", "pickup-spread", "A pick-up: three missiles a shot"),
    GRID_CELL('R', "rapid", "pickup-rapid", "A pick-up: firing and reloading twice as fast"),
    GRID_CELL('S', "shield", "pickup-shield", "A pick-up: nothing hurts"),
    GRID_CELL('+', "repair", "pickup-repair", "A pick-up: energy"),
    GRID_LIMITED_CELL('H', "Harvester", "harvester-hull", 1, "A boss: two beam pods, then the hull"),
    GRID_LIMITED_CELL('Z', "Serpent", "serpent-head", 1, "A boss: segments that drop off, then the head"),
    GRID_LIMITED_CELL('D', "Dreadnought", "dreadnought-hull", 1, "A boss: four guns, then the core"),
};

static const GridWord words[ALIENS_WORD_COUNT] = {
    [ALIENS_SWOOP] = GRID_WORD("swoop", GROUP_PATH, "The row's craft are a squad, which sweeps down from the top left and up the other side"),
    [ALIENS_LOOP] = GRID_WORD("loop", GROUP_PATH, "A squad that comes from the left and loops the loop"),
    [ALIENS_DIVE] = GRID_WORD("dive", GROUP_PATH, "A squad that dives down its own lanes and climbs back"),
    [ALIENS_CROSS] = GRID_WORD("cross", GROUP_PATH, "A squad whose left half crosses the sky from the left, and then its right half from the right"),
    [ALIENS_ZIGZAG] = GRID_WORD("zigzag", GROUP_PATH, "A squad that zigzags down the whole sky"),
    [ALIENS_WORD_MIRROR] = GRID_WORD("mirror", GROUP_MIRROR, "The squad's path is flipped, so that it comes from the right"),
    [ALIENS_WORD_WEST] = GRID_WORD("west", GROUP_WIND, "The level's `wind` turns to blow to the left"),
    [ALIENS_WORD_CALM] = GRID_WORD("calm", GROUP_WIND, "It drops"),
    [ALIENS_WORD_EAST] = GRID_WORD("east", GROUP_WIND, "It turns to blow to the right"),
};

const GridFormat aliens_grid_format = {
    .lanes = ALIENS_LANES,
    .row_meaning = PARAM_MEANING("A lane is a column of the sky, and a row is half a second. Rows of craft that follow one another settle one below the other, as they are written, up to six deep. The stage is won when the last row has played and the sky is empty."),
    .legend = legend,
    .legend_count = COUNT_OF(legend),
    .words = words,
    .word_count = COUNT_OF(words),
    .lasting_groups = 1U << GROUP_WIND,
    .main_keys = "energy people boss_health wind",
};
// clang-format on
