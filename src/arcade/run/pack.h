/* A level pack: one game's levels, read from an INI file. The built-in levels are packs too. */
#pragma once

#include "arcade/run/level.h"

enum { PACK_FORMAT = 1, PACK_BYTES_MAX = 1 << 20, PACK_LEVELS_MAX = 500 };

typedef struct {
    char id[ID_MAX]; /* a built-in pack has its game's id, and for Words its language too: words-en */
    const char *game;
    const GameRules *rules; /* NULL for Words */
    Language language;      /* for Words */
    bool built_in;
    char name[LEVEL_NAME_MAX];
    Level *levels; /* map levels in map order, then the endless ones */
    int level_count, map_count;
} Pack;

/* Ids that Words' free play, the Dailies and runs of unknown levels save their progress under. No pack's id may
 * start like the Daily's. */
#define FREE_PLAY_PACK "free"
#define DAILY_PACK "daily"
#define CUSTOM_PACK "custom"

/* The id of the built-in Words pack of a language. */
Label pack_words_id(Language language);

/* Reads a player's pack, which must be for `game` unless that is NULL. After a failure there is nothing to free. */
bool pack_read(Pack *pack, const char *game, const char *file, Bytes bytes, Error *error);

/* Reads as much of it as can be read, and notes every mistake. The caller frees the pack whatever happens. */
void pack_check(Pack *pack, const char *file, Bytes bytes, Mistakes *mistakes);

/* The same as pack_read for rules that need not be in the registry. */
bool pack_read_for(Pack *pack, const GameRules *rules, const char *file, Bytes bytes, Error *error);

/* Reads the levels that ship with a game. */
bool pack_read_builtin(Pack *pack, const GameRules *rules, Error *error);
bool pack_read_words(Pack *pack, Language language, Error *error);

void pack_free(Pack *pack);

/* The level with that id, or NULL and an error that lists the ids. */
const Level *pack_level(const Pack *pack, const char *id, Error *error);
