/* What a concert sounds like: the cue that leads its band, with the notes of the tune that have been earned. */
#pragma once

#include "audio/song_cue.h"
#include "games/catcher/concert/concert.h"

/* The place in the song, in eighths, at a tick near the present one. */
float concert_song_place(const Concert *game, double tick);

/* How many of the three musicians play: more as the chain grows. */
int concert_musicians(const Concert *game);

/* These two are a Game's `cue_song` and `sound_row`. */
Label concert_cue_song(const void *state, double tick, SongCue *cue, float *danger);
void concert_sound_row(const void *level, const Grid *grid, int row);
