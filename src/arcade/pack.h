/* A level pack: one game's levels, read from an INI file. The built-in levels are packs too. */
#pragma once

#include "arcade/level.h"

enum { PACK_FORMAT = 1, PACK_BYTES_MAX = 1 << 20, PACK_LEVELS_MAX = 500 };

typedef struct {
    char id[ID_MAX]; /* a built-in pack has its game's id */
    const GameRules *rules;
    Level *levels; /* map levels in map order, then the endless ones */
    int level_count, map_count;
} Pack;

/* Reads a pack of levels for that game. After a failure there is nothing to free. */
bool pack_read(Pack *pack, const GameRules *rules, const char *file, Bytes bytes, Error *error);

/* Reads the levels that ship with a game. */
bool pack_read_builtin(Pack *pack, const GameRules *rules, Error *error);

void pack_free(Pack *pack);

/* The level with that id, or NULL and an error that lists the ids. */
const Level *pack_level(const Pack *pack, const char *id, Error *error);
