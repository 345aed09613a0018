#include "games/downward/descent/legend.h"

#include "games/downward/descent/descent.h"

// clang-format off
static const GridCell legend[DESCENT_LEGEND_COUNT] = {
    GRID_EMPTY_CELL,
    GRID_CELL('=', "ground", "roots-ground-one", "Firm. Landing on it banks the chain"),
    GRID_CELL('^', "spikes", "stage-spikes-one", "Landing on them costs a heart"),
    GRID_CELL('<', "left belt", "stage-belt-left", "Firm, and carries a miner to the left"),
    GRID_CELL('>', "right belt", "stage-belt", "The same, to the right"),
    GRID_CELL('!', "spring", "stage-spring", "Throws a miner up, and keeps the chain"),
    GRID_CELL('-', "plank", "platform-flipping", "Holds for a moment and then flips. It keeps the chain"),
    GRID_CELL('_', "ice", "stage-ice-one", "Fast and slippery. It keeps the chain"),
    GRID_CELL('%', "crumbly", "stage-crumbly", "A dive breaks it, for a link. Stood on, it soon gives way"),
    GRID_CELL('T', "TNT", "stage-tnt", "A dive sets it off safely. Stood on, it burns and then hurts. It breaks blocks, spikes and creatures"),
    GRID_CELL('F', "fan", "stage-fan-1", "Blows an updraught four cells high, which only a dive gets through"),
    GRID_CELL('J', "jet", "stage-lava-nozzle-hot", "Spouts lava three cells up, on the beat"),
    GRID_CELL('{', "left jet", "stage-lava-nozzle", "Spouts it five cells to the left"),
    GRID_CELL('}', "right jet", "stage-lava-nozzle", "Spouts it five cells to the right"),
    GRID_CELL('L', "lava", "stage-lava-surface", "Costs a heart, and sets the miner back on the last safe ground"),
    GRID_CELL('O', "pit", "stage-pit", "The same as lava"),
    GRID_CELL('*', "gem", "gem", "Points, and a link if it is taken off firm ground"),
    GRID_CELL('+', "heart", "heart", "Restores a heart"),
    GRID_CELL('b', "bat", "stage-bat-1", "Hovers. Stomp it for a link and a bounce"),
    GRID_CELL('B', "flier", "stage-bat-2", "A bat that flies to and fro along its row"),
    GRID_CELL('s', "slime", "stage-slime-1", "Walks its platform. Stomp it, but don't walk into it"),
    GRID_CELL('k', "beetle", "stage-beetle-1", "The same, but only a dive cracks its shell"),
    GRID_CELL('u', "urchin", "stage-urchin", "Hurts from every side"),
    GRID_CELL('U', "roller", "stage-urchin", "An urchin that goes to and fro along its row"),
    GRID_LIMITED_CELL('M', "Mole", "mole-peek", 1, "A boss that digs across the shaft. The rows after a boss come round until it is beaten"),
    GRID_LIMITED_CELL('W', "Moth", "moth-body", 1, "A boss that sheds urchins, and is stomped in mid-fall"),
    GRID_LIMITED_CELL('D', "Drill", "drill-body", 1, "A boss that takes the ceiling's place, and is beaten with TNT"),
};

static const GridWord words[DESCENT_WORD_COUNT] = {
    [DESCENT_WORD_WATER] = GRID_WORD("water", 0, "The row is flooded, which slows a fall"),
    [DESCENT_WORD_OFFBEAT] = GRID_WORD("offbeat", 1, "The row's jets burn half a beat later"),
};
// clang-format on

const GridFormat descent_grid_format = {
    .lanes = DESCENT_LANES,
    .row_meaning = PARAM_MEANING(
        "A cell is 40 px square. The shaft starts with a ledge above the middle three lanes, and ends with a floor "
        "below the last row. No row waits, so `clear` only marks the set piece. `check` searches for a way down on "
        "which nothing hurts, and names the row that none gets past."),
    .legend = legend,
    .legend_count = DESCENT_LEGEND_COUNT,
    .words = words,
    .word_count = DESCENT_WORD_COUNT,
    .main_keys = "hearts rise par_time boss_health",
    .template_rows = 40,
};
