/* A designed stage is a grid: rows of cells, played from the top. One format, one reader and one editor serve every
 * game. The game supplies a GridFormat, which names its cells and words, and its rules decide what a row means.
 *
 *     ..sssss....  swoop
 *     ...........  x3
 *     ...........  clear  say "Here they come"
 *
 * arcade/run/grid_text.h reads and writes that text. Rules walk a grid with a GridCursor. */
#pragma once

#include "base/hash.h"
#include "base/params.h"

enum {
    GRID_LANES_MAX = 12,
    GRID_ROWS_MAX = 600,         /* as written */
    GRID_PLAYED_ROWS_MAX = 2400, /* with their repeats */
    GRID_REPEAT_MAX = 99,
    GRID_SAYINGS_MAX = 8,
    GRID_SAYING_MAX = 160, /* bytes */
    GRID_SAYING_TICKS = 240,
    GRID_EMPTY = 0,
};

/* One entry of a game's legend. Its character is any printable ASCII one but for . ; # [ and quotes. */
typedef struct {
    char character;
    const char *name;
    const char *sprite; /* as sprite_named finds it */
    const char *meaning;
    int most; /* in one grid; 0 for any number. With 1, the editor treats it as a boss */
} GridCell;

/* A word that may follow a row. A row takes at most one word of each group. */
typedef struct {
    const char *name;
    int group;
    const char *meaning;
} GridWord;

/* Like a table of parameters, this drives reading, errors, writing and the reference page. */
typedef struct {
    int lanes;
    const char *row_meaning;
    const GridCell *legend; /* legend[GRID_EMPTY] is the dot */
    int legend_count;
    const GridWord *words; /* at most 32, as a row has a bit for each */
    int word_count;
    /* These are optional, and for the editor. */
    uint32_t lasting_groups; /* a bit for each group whose word holds until the next of that group */
    const char *main_keys;   /* the few level keys that it shows first, with spaces between them */
    int template_rows;       /* how many rows of the game's first stage a new one starts with, if not 16 */
} GridFormat;

// clang-format off
#define GRID_CELL(character, name, sprite, meaning) {character, name, sprite, PARAM_MEANING(meaning)}
#define GRID_LIMITED_CELL(character, name, sprite, most, meaning) {character, name, sprite, PARAM_MEANING(meaning), most}
#define GRID_EMPTY_CELL GRID_CELL('.', "empty", "", "Nothing")
#define GRID_WORD(name, group, meaning) {name, group, PARAM_MEANING(meaning)}
// clang-format on

typedef struct {
    uint8_t cells[GRID_LANES_MAX]; /* indexes into the legend */
    uint32_t words;                /* the game's, one bit each */
    uint8_t repeat;                /* how many times it is played, from 1 */
    uint8_t saying;                /* the number of its prompt, from 1; 0 for none */
    bool clear;                    /* it waits for an empty field */
} GridRow;

/* Some 13 KB, with no pointers. A level that is generated has no rows. */
typedef struct {
    int32_t row_count, saying_count;
    GridRow rows[GRID_ROWS_MAX];
    char sayings[GRID_SAYINGS_MAX][GRID_SAYING_MAX];
} Grid;

static inline bool grid_row_has_word(const GridRow *row, int word)
{
    return (row->words >> word & 1) != 0;
}

/* The row with its cells in the opposite order. */
GridRow grid_row_mirrored(const GridRow *row, int lanes);

/* How many rows there are to play, counting repeats. */
int32_t grid_length(const Grid *grid);

/* How many cells are of the kinds from `first` to `last` in the legend, counting repeats. */
int32_t grid_count_cells(const Grid *grid, int first, int last);

/* Adds all that rules can see of a grid, which leaves out the text of its prompts. */
void grid_hash(const Grid *grid, Hash *hash);

/* How far a run has come. It belongs in the game's state. */
typedef struct {
    int32_t row, repeats;   /* the next row, and how many times it has been played */
    int32_t played, length; /* in rows, counting repeats */
    int32_t saying, saying_tick;
} GridCursor;

GridCursor grid_cursor_start(const Grid *grid);

/* The row that is due, or NULL after the last one and while a `clear` row waits for the field to empty. A game that
 * has no room for the row's things leaves it for a later tick, so that none is lost. */
const GridRow *grid_cursor_row(const GridCursor *cursor, const Grid *grid, bool field_is_empty);

/* Moves past the row that is due, which was played at `tick`. */
void grid_cursor_advance(GridCursor *cursor, const Grid *grid, int32_t tick);

static inline bool grid_cursor_done(const GridCursor *cursor)
{
    return cursor->played == cursor->length;
}

/* The number of the prompt to show at `tick`, or 0. */
int32_t grid_cursor_saying(const GridCursor *cursor, int32_t tick);

void grid_cursor_hash(const GridCursor *cursor, Hash *hash);
