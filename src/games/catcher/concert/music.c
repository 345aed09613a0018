#include "games/catcher/concert/music.h"

#include <math.h>

#include "audio/audio.h"
#include "games/catcher/concert/judge.h"
#include "games/catcher/params.h"

enum { CUED_TICKS = 36 }; /* a note is in the cue from this long before it lands */

static const float HELD_GAIN = 0.55F, HARMONY_GAIN = 0.7F, MUSICIAN_DANGER = 0.3F;

float concert_song_place(const Concert *game, double tick)
{
    const ConcertEighth *eighth = concert_eighth(game, game->eighth);
    return (float)(game->eighth + (tick - eighth->tick) / eighth->length_ticks);
}

int concert_musicians(const Concert *game)
{
    if (game->chain.step == 0 || concert_in_fever(game))
        return 3;
    return 1 + (game->chain.multiplier >= 2) + (game->chain.multiplier >= 4);
}

/* A press on the beat comes too late to be heard on it, as mixed sound is always some way ahead. So after a Perfect
 * the next note starts on trust, and is cut short if no Perfect follows. */
static float gain_of(const Concert *game, const ConcertBall *ball)
{
    if (ball->cell == CONCERT_CALL)
        return 1;
    if (ball->fate == CONCERT_FLYING)
        return game->in_groove && concert_lateness(game, ball) <= game->level.perfect ? 1 : 0;
    if (ball->fate > CONCERT_CAUGHT)
        return 0;
    return ball->grade > CONCERT_HELD ? 1 : HELD_GAIN;
}

static void add_note(SongCue *cue, CuedNote note)
{
    if (cue->note_count < CUED_NOTES_MAX)
        cue->notes[cue->note_count++] = note;
}

static void cue_ball(const Concert *game, const ConcertBall *ball, SongCue *cue)
{
    bool is_harmony = ball + 1 < game->balls + game->ball_count && ball[1].eighth == ball->eighth &&
                      concert_is_wanted(ball[1].cell);
    CuedNote note = {
        .id = 2 * ball->serial,
        .eighth = (float)ball->eighth,
        .held_eighths = (float)ball->tail_eighths,
        .gain = gain_of(game, ball) * (is_harmony ? HARMONY_GAIN : 1),
        .semitones =
            (float)(tune_pitch(&game->level, (TuneNote)ball->note) - (ball->cell == CONCERT_CALL ? 12 : 0)),
    };
    add_note(cue, note);
    if (ball->cell == CONCERT_CRACKED && ball->fate == CONCERT_CAUGHT) {
        note.id++;
        add_note(cue, note);
    }
}

Label concert_cue_song(const void *state, double tick, SongCue *cue, float *danger)
{
    const Concert *game = state;
    cue->eighth = concert_song_place(game, tick);
    cue->eighths_a_second = (float)TICKS_PER_SECOND / (float)concert_eighth(game, game->eighth)->length_ticks;
    for (int i = 0; i < CUED_CHORDS; i++) {
        int32_t eighth = int_min((int32_t)floorf(cue->eighth) + i, game->planned - 1);
        TuneChord chord = (TuneChord)concert_eighth(game, eighth)->chord;
        cue->chords[i] = (CuedChord){(int8_t)tune_root_pitch(&game->level, chord), tune_is_minor(chord)};
    }
    for (int i = 0; i < game->ball_count && game->balls[i].arrival_tick <= game->ticks + CUED_TICKS; i++) {
        if (!concert_is_trap(game->balls[i].cell))
            cue_ball(game, &game->balls[i], cue);
    }
    *danger = concert_in_fever(game) ? 1 : MUSICIAN_DANGER * (float)(concert_musicians(game) - 1);
    return label("band-%s", catcher_band_names[game->level.band]);
}

void concert_sound_row(const void *level, const Grid *grid, int row)
{
    if (row < 0 || row >= grid->row_count)
        return;
    TuneReader reader = tune_start(level, grid);
    TuneStep step;
    do
        step = tune_next(&reader, grid);
    while (step.row != &grid->rows[row]);
    bool names_note = concert_row_word(step.row, CONCERT_NOTE_WORDS, TUNE_NOTE_COUNT, -1) >= 0;
    for (int side = 0; side < CATCHER_SIDES; side++) {
        int cell = step.row->cells[side];
        bool is_lone_note = names_note && side == 1 && step.row->cells[0] == GRID_EMPTY && cell == GRID_EMPTY;
        /* A sound is not started twice at once, so the second of a row's notes waits a little. */
        Voicing voicing = {.semitones = (float)tune_pitch(level, step.notes[side]),
                           .pan = (float)side * 0.6F - 0.3F,
                           .delay_seconds = (float)side * 0.03F};
        if (concert_is_trap(cell))
            audio_play("catcher.dud", (Voicing){.pan = voicing.pan});
        else if (concert_is_wanted(cell) || cell == CONCERT_CALL || is_lone_note)
            audio_play("catcher.note", voicing);
    }
}
