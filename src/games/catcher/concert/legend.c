#include "games/catcher/concert/legend.h"

#include "games/catcher/catcher.h"

enum { GROUP_NOTE, GROUP_CHORD, GROUP_TEMPO, GROUP_PATH, GROUP_BOSS };

// clang-format off
static const GridCell legend[CONCERT_CELL_COUNT] = {
    GRID_EMPTY_CELL,
    GRID_CELL('o', "ball", "ball-heart", "Has its bar's symbol. Catching it plays the row's note"),
    GRID_CELL('|', "tail", "stage-cell-comet", "Makes the ball above it a comet, which is held until this row"),
    GRID_CELL('b', "bouncer", "stage-cell-bouncer", "Lands again on the other bar, two rows later. A ball written there is that landing"),
    GRID_CELL('c', "cracked", "stage-cell-cracked", "Takes two quick presses"),
    GRID_CELL('s', "shifter", "ball-shifter", "Starts with another symbol, and takes its bar's half way"),
    GRID_CELL('e', "echo", "stage-cell-echo", "A ball that shows only at the last moment, so it is played from memory"),
    GRID_CELL('+', "life", "ball-life", "An extra life. Missing it costs nothing"),
    GRID_CELL('?', "call", "stage-note-pair", "A note that plays itself, for echoes to answer"),
    GRID_CELL('d', "decoy", "ball-square", "Has another symbol than its bar, and must be let through"),
    GRID_CELL('f', "fake", "stage-cell-fake", "Starts with its bar's symbol, and turns into a decoy half way"),
    GRID_CELL('x', "bomb", "stage-bomb-1", "Must never be caught"),
    GRID_CELL('*', "change", "bar-triangle", "The bar takes a new symbol"),
    GRID_CELL('=', "swap", "swap", "The bars trade symbols"),
    GRID_LIMITED_CELL('O', "Owl", "owl-sing", 1, "A boss, for calls and echoes"),
    GRID_LIMITED_CELL('S', "Storm", "storm-calm", 1, "A boss, for changes of tempo"),
    GRID_LIMITED_CELL('E', "Eclipse", "eclipse-covering", 1, "A boss, for veiled balls"),
};

static const GridWord words[] = {
    GRID_WORD("G4", GROUP_NOTE, "The row's note: low sol"),
    GRID_WORD("A4", GROUP_NOTE, "Low la"),
    GRID_WORD("B4", GROUP_NOTE, "Low ti"),
    GRID_WORD("C5", GROUP_NOTE, "Do"),
    GRID_WORD("D5", GROUP_NOTE, "Re"),
    GRID_WORD("E5", GROUP_NOTE, "Mi"),
    GRID_WORD("F5", GROUP_NOTE, "Fa"),
    GRID_WORD("G5", GROUP_NOTE, "Sol"),
    GRID_WORD("A5", GROUP_NOTE, "La"),
    GRID_WORD("B5", GROUP_NOTE, "Ti"),
    GRID_WORD("C6", GROUP_NOTE, "High do"),
    GRID_WORD("D6", GROUP_NOTE, "High re"),
    GRID_WORD("E6", GROUP_NOTE, "High mi"),
    GRID_WORD("C", GROUP_CHORD, "The band's chord from here on: C major"),
    GRID_WORD("Dm", GROUP_CHORD, "D minor"),
    GRID_WORD("Em", GROUP_CHORD, "E minor"),
    GRID_WORD("F", GROUP_CHORD, "F major"),
    GRID_WORD("G", GROUP_CHORD, "G major"),
    GRID_WORD("Am", GROUP_CHORD, "A minor"),
    GRID_WORD("bpm90", GROUP_TEMPO, "The tempo from here on: 90 beats a minute"),
    GRID_WORD("bpm100", GROUP_TEMPO, "100 beats a minute"),
    GRID_WORD("bpm120", GROUP_TEMPO, "120 beats a minute"),
    GRID_WORD("bpm150", GROUP_TEMPO, "150 beats a minute"),
    GRID_WORD("arc", GROUP_PATH, "From here on, balls cross from the far cannon, as they do at first"),
    GRID_WORD("rain", GROUP_PATH, "They drop straight down, evenly and slowly"),
    GRID_WORD("fountain", GROUP_PATH, "They are thrown up from between the bars"),
    GRID_WORD("spiral", GROUP_PATH, "They wind down round one another"),
    GRID_WORD("orbit", GROUP_PATH, "They circle the sky before they drop"),
    GRID_WORD("veiled", GROUP_PATH, "They fall behind a veil, with no ring"),
    GRID_WORD("tell", GROUP_BOSS, "The boss shows that it is about to attack"),
    GRID_WORD("attack", GROUP_BOSS, "It attacks, with the rows that follow"),
    GRID_WORD("open", GROUP_BOSS, "It is open, and Perfects hit it harder"),
};

const GridFormat concert_grid_format = {
    .lanes = CATCHER_SIDES,
    .row_meaning = PARAM_MEANING("A lane is a bar, and a row is an eighth note, on which its balls land. A row with no note gets one from the chord, and a grid with no chords gets a round of them. The song never stops, so `clear` rests for one measure, and starts a boss's next phase. The stage is won at the end of the song, if any boss is beaten by then."),
    .legend = legend,
    .legend_count = COUNT_OF(legend),
    .words = words,
    .word_count = COUNT_OF(words),
    .lasting_groups = 1U << GROUP_CHORD | 1U << GROUP_TEMPO | 1U << GROUP_PATH,
    .main_keys = "band tempo lives flight key",
    .template_rows = 64,
};
// clang-format on

_Static_assert(COUNT_OF(words) == CONCERT_BOSS_WORDS + CONCERT_BOSS_WORD_COUNT, "every group of words is whole");

int concert_row_word(const GridRow *row, int first, int count, int otherwise)
{
    for (int i = 0; i < count; i++) {
        if (grid_row_has_word(row, first + i))
            return i;
    }
    return otherwise;
}
