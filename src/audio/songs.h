/* The pieces of assets/music/. */
#pragma once

#include "audio/song.h"

/* Start from {0}. */
typedef struct {
    struct RepertoireItem *items;
    int count;
} Repertoire;

bool repertoire_read(Repertoire *repertoire, Error *error);

/* The piece of NAME.ini, or else that of menu.ini, or else NULL. */
const Piece *repertoire_find(const Repertoire *repertoire, const char *name);

void repertoire_free(Repertoire *repertoire);
