/* The export file: every fact as text, between a header and a checksum. Both editions write and read the same. */
#pragma once

#include "arcade/save/players.h"

enum { EXPORT_BYTES_MAX = 24 << 20 };

/* Adds all but the deleted players' facts, in an order that doesn't depend on the store. With a `player`, it adds
 * only theirs. */
void export_write(const FactSet *facts, const char *player, Buffer *out);

typedef struct {
    int added;                                /* facts that were new here */
    char deleted[PLAYERS_MAX][PLAYER_ID_MAX]; /* the file's players who are deleted here, and so stay hidden */
    int deleted_count;
} Import;

/* Joins a file's facts, and queues the new ones for saving. A file with any fault changes nothing. */
bool export_import(FactSet *facts, const char *file, Bytes bytes, Import *import, Error *error);

/* Brings those deleted players back. */
void export_restore(FactSet *facts, const Import *import);
