/* The songs of assets/music/. */
#pragma once

#include "audio/song.h"

/* Start from {0}. */
typedef struct {
    struct NamedSong *items;
    int count;
} Songs;

bool songs_read(Songs *songs, Error *error);

/* The song of NAME.ini, or else that of menu.ini, or else NULL. */
const Song *songs_find(const Songs *songs, const char *name);

void songs_free(Songs *songs);
