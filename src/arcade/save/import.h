/* Taking in an export. An import only adds: this device's settings, packs, players' names and choice of player stay
 * as they are. The one exception is a device with no player and no setting yet, which takes the file's settings. */
#pragma once

#include "arcade/save/export.h"

/* What an import did, and what it left for the player to choose. Its facts are the set's. */
typedef struct {
    int added;                /* new facts, files aside */
    int runs, words, packs;   /* those of them that a player would count. `words` are the found ones */
    int packs_passed_over;    /* this device has another pack by each one's id */
    FactList new_players;     /* who were not here before */
    FactList deleted_players; /* of the file, who are deleted here and so stay hidden */
    const Fact *main_player;  /* whom the file's device was playing as, or its first. May be NULL */
    Fact *settings;           /* the file's, where they differ from this device's */
    int setting_count, setting_capacity;
} Import;

/* Queues the file's new facts for saving. A file with any fault changes nothing. Call import_free either way. */
bool import_read(Import *import, FactSet *facts, const char *file, Bytes bytes, Error *error);

/* Brings the deleted players back. */
void import_restore_players(const Import *import, FactSet *facts);

void import_take_settings(const Import *import, FactSet *facts, int64_t now_ms);

void import_free(Import *import);
