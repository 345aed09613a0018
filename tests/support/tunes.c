#include "support/tunes.h"

Tune tune_of(const Level *level)
{
    const CatcherLevel *keys = (const CatcherLevel *)level->values;
    Tune tune = {.length = int_min(tune_length(keys, level->grid), TUNE_EIGHTHS_MAX),
                 .measure_eighths = tune_measure_eighths(keys)};
    TuneReader reader = tune_start(keys, level->grid);
    for (int i = 0; i < tune.length; i++) {
        TuneStep step = tune_next(&reader, level->grid);
        tune.notes[i] = TUNE_REST;
        tune.chords[i] = step.chord;
        for (int side = 0; side < CATCHER_SIDES && step.row != NULL; side++) {
            int cell = step.row->cells[side];
            if (cell == CONCERT_TAIL)
                tune.held[i] = true;
            else if (concert_is_wanted(cell) || cell == CONCERT_CALL)
                tune.notes[i] = (int)step.notes[side];
        }
    }
    return tune;
}
