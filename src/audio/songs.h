/* The songs of assets/music/. */
#pragma once

#include "audio/song.h"

/* Start from {0}. */
typedef struct {
    struct NamedSong *items;
    int count;
} Songs;

bool songs_read(Songs *songs, Error *error);

/* Reads those whose files the page has fetched since. */
bool songs_read_arrived(Songs *songs, Error *error);

/* The song of NAME.ini, or else that of menu.ini. It is NULL, and asked for, while its file has not come. */
const Song *songs_find(const Songs *songs, const char *name);

void songs_free(Songs *songs);
