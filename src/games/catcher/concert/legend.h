/* The cells and words of Catcher's grids. */
#pragma once

#include "engine/grid.h"

typedef enum {
    CONCERT_BALL = GRID_EMPTY + 1,
    CONCERT_TAIL,
    CONCERT_BOUNCER,
    CONCERT_CRACKED,
    CONCERT_SHIFTER,
    CONCERT_ECHO,
    CONCERT_LIFE,
    CONCERT_CALL,
    CONCERT_DECOY,
    CONCERT_FAKE,
    CONCERT_BOMB,
    CONCERT_CHANGE,
    CONCERT_SWAP,
    CONCERT_OWL,
    CONCERT_STORM,
    CONCERT_ECLIPSE,
    CONCERT_CELL_COUNT,
} ConcertCell;

/* The white keys from G4 to E6. The level key `key` moves them all. */
typedef enum { TUNE_G4, TUNE_C5 = 3, TUNE_C6 = 10, TUNE_NOTE_COUNT = 13 } TuneNote;

/* In the order of their roots, from C. */
typedef enum { TUNE_C, TUNE_DM, TUNE_EM, TUNE_F, TUNE_G, TUNE_AM, TUNE_CHORD_COUNT } TuneChord;

typedef enum { TUNE_90, TUNE_100, TUNE_120, TUNE_150, TUNE_TEMPO_COUNT } TuneTempo;

typedef enum { TUNE_ARC, TUNE_RAIN, TUNE_FOUNTAIN, TUNE_SPIRAL, TUNE_ORBIT, TUNE_VEILED, TUNE_PATH_COUNT } TunePath;

/* Where each group of words begins. Within a group they are in the order of the enums above, and of BossBeat. */
enum {
    CONCERT_NOTE_WORDS = 0,
    CONCERT_CHORD_WORDS = CONCERT_NOTE_WORDS + TUNE_NOTE_COUNT,
    CONCERT_TEMPO_WORDS = CONCERT_CHORD_WORDS + TUNE_CHORD_COUNT,
    CONCERT_PATH_WORDS = CONCERT_TEMPO_WORDS + TUNE_TEMPO_COUNT,
    CONCERT_BOSS_WORDS = CONCERT_PATH_WORDS + TUNE_PATH_COUNT,
    CONCERT_BOSS_WORD_COUNT = 3,
};

extern const GridFormat concert_grid_format;

/* Which of a group's words the row has, or `otherwise`. */
int concert_row_word(const GridRow *row, int first, int count, int otherwise);

/* A ball that is there to be caught. */
static inline bool concert_is_wanted(int cell)
{
    return cell >= CONCERT_BALL && cell <= CONCERT_LIFE;
}

/* One that must be let through. */
static inline bool concert_is_trap(int cell)
{
    return cell >= CONCERT_DECOY && cell <= CONCERT_BOMB;
}
