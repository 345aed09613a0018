#include "games/catcher/concert/tune.h"

enum { SCALE_STEPS = 7, PHRASE_MEASURES = 4 };

int32_t tune_eighth_ticks(TuneTempo tempo)
{
    static const int32_t ticks[TUNE_TEMPO_COUNT] = {20, 18, 15, 12};
    return ticks[tempo];
}

int32_t tune_measure_eighths(const CatcherLevel *level)
{
    return level->band == CATCHER_BAND_WALTZ ? 6 : 8;
}

int32_t tune_pitch(const CatcherLevel *level, TuneNote note)
{
    static const int8_t semitones[TUNE_NOTE_COUNT] = {-2, 0, 2, 3, 5, 7, 8, 10, 12, 14, 15, 17, 19};
    return semitones[note] + level->key;
}

int32_t tune_root_pitch(const CatcherLevel *level, TuneChord chord)
{
    return tune_pitch(level, (TuneNote)(TUNE_C5 + chord));
}

bool tune_is_minor(TuneChord chord)
{
    return chord == TUNE_DM || chord == TUNE_EM || chord == TUNE_AM;
}

bool tune_in_chord(TuneNote note, TuneChord chord)
{
    int above_root = ((int)note - TUNE_C5 - (int)chord + 2 * SCALE_STEPS) % SCALE_STEPS;
    return above_root == 0 || above_root == 2 || above_root == 4;
}

/* The nearest note of the chord, going down from `note`, or up if there is none below. */
static TuneNote chord_note_near(int note, TuneChord chord)
{
    int found = int_clamp(note, 0, TUNE_NOTE_COUNT - 1);
    while (found > 0 && !tune_in_chord((TuneNote)found, chord))
        found--;
    while (!tune_in_chord((TuneNote)found, chord))
        found++;
    return (TuneNote)found;
}

/* For a row that names no note. The line rises and falls over two measures and is higher on the right, and each
 * third phrase of four is lifted, so that any rhythm makes a tune that returns and varies. */
static TuneNote made_up_note(const TuneReader *reader, const GridRow *row)
{
    static const int8_t line[] = {1, 2, 3, 4, 5, 4, 3, 4, 6, 5, 4, 3, 2, 3, 2, 1};
    int32_t measure = reader->eighth / reader->measure_eighths, step = reader->eighth % reader->measure_eighths;
    int note = TUNE_C5 + line[measure % 2 * 8 + step] + (measure / PHRASE_MEASURES % 4 == 2 ? 2 : 0) +
               (concert_is_wanted(row->cells[1]) ? 1 : -1);
    return chord_note_near(note, reader->chord);
}

static void read_words(TuneReader *reader, const GridRow *row)
{
    int chord = concert_row_word(row, CONCERT_CHORD_WORDS, TUNE_CHORD_COUNT, -1);
    if (chord >= 0) {
        reader->chord = (TuneChord)chord;
        reader->has_chords = true;
    }
    reader->tempo = (TuneTempo)concert_row_word(row, CONCERT_TEMPO_WORDS, TUNE_TEMPO_COUNT, (int)reader->tempo);
    reader->path = (TunePath)concert_row_word(row, CONCERT_PATH_WORDS, TUNE_PATH_COUNT, (int)reader->path);
}

static bool starts_note(int cell)
{
    return concert_is_wanted(cell) && cell != CONCERT_TAIL;
}

static void choose_notes(const TuneReader *reader, TuneStep *step)
{
    const GridRow *row = step->row != NULL ? step->row : &(const GridRow){0};
    int note = concert_row_word(row, CONCERT_NOTE_WORDS, TUNE_NOTE_COUNT, -1);
    step->notes[0] = step->notes[1] = note >= 0 ? (TuneNote)note : made_up_note(reader, row);
    if (starts_note(row->cells[0]) && starts_note(row->cells[1]))
        step->notes[0] = chord_note_near((int)step->notes[1] - 2, reader->chord);
}

TuneReader tune_start(const CatcherLevel *level, const Grid *grid)
{
    TuneReader reader = {.cursor = grid_cursor_start(grid),
                         .measure_eighths = tune_measure_eighths(level),
                         .tempo = (TuneTempo)level->tempo};
    read_words(&reader, &grid->rows[0]); /* for the count-in */
    return reader;
}

TuneStep tune_next(TuneReader *reader, const Grid *grid)
{
    static const TuneChord round[] = {TUNE_C, TUNE_AM, TUNE_F, TUNE_G, TUNE_C, TUNE_AM, TUNE_G, TUNE_C};
    if (!reader->has_chords)
        reader->chord = round[reader->eighth / reader->measure_eighths % COUNT_OF(round)];
    TuneStep step = {.row = grid_cursor_row(&reader->cursor, grid, reader->rested == reader->measure_eighths),
                     .is_first = reader->cursor.repeats == 0};
    if (step.row != NULL) {
        read_words(reader, step.row);
        grid_cursor_advance(&reader->cursor, grid, 0);
        reader->rested = 0;
    } else if (!grid_cursor_done(&reader->cursor)) {
        step.begins_rest = reader->rested++ == 0;
    }
    step.length_ticks = tune_eighth_ticks(reader->tempo);
    step.chord = reader->chord;
    step.path = reader->path;
    choose_notes(reader, &step);
    reader->eighth++;
    return step;
}

int32_t tune_length(const CatcherLevel *level, const Grid *grid)
{
    int32_t length = grid_length(grid);
    for (int i = 0; i < grid->row_count; i++)
        length += grid->rows[i].clear ? tune_measure_eighths(level) : 0;
    return length;
}
