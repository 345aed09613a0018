/* A level pack: one game's levels, read from an INI file. The built-in levels are packs too. */
#pragma once

#include "arcade/run/game_levels.h"
#include "base/assets.h"
#include "games/registry.h"

enum { PACK_FORMAT = 2, PACK_BYTES_MAX = 1 << 20, PACK_LEVELS_MAX = 500 };

typedef struct Pack {
    char id[ID_MAX];  /* a built-in pack's is from pack_builtin_id */
    const char *game; /* its id */
    const GameLevels *format;
    const GameRules *rules; /* of an action game */
    PackLanguage language;  /* with no code unless the game's levels are in a language */
    bool built_in;
    bool is_adventure; /* a game's second built-in map, of designed stages */
    bool lacks_grids;  /* in the page, an Adventure's grids are empty until they have been fetched */
    char name[LEVEL_NAME_MAX];
    Level *levels; /* map levels in map order, then the endless ones */
    int level_count, map_count;
} Pack;

/* Ids that free play, the Dailies and runs of unknown levels save their progress under. No pack's id may
 * start like the Daily's. */
#define FREE_PLAY_PACK "free"
#define DAILY_PACK "daily"
#define PRACTICE_PACK DAILY_PACK "-practice" /* attempts after the first, and at another day's Daily */
#define CUSTOM_PACK "custom"

/* The languages of a game's built-in packs, one a pack. A game without languages has one pack, and no code for it.
 */
int pack_language_count(const GameEntry *game);
PackLanguage pack_language(const GameEntry *game, int index);

/* The game's language with that code if it has one, and otherwise its first. */
PackLanguage pack_language_nearest(const GameEntry *game, const char *code);

/* The game's id, and then the language's code if that is not NULL: "turret", or "GAME-en". */
Label pack_builtin_id(const char *game, const char *language);

/* Reads a player's pack, which must be for `game` unless that is NULL. After a failure there is nothing to free. */
bool pack_read(Pack *pack, const char *game, const char *file, Bytes bytes, Error *error);

/* Reads as much of it as can be read, and notes every mistake. The caller frees the pack whatever happens. */
void pack_check(Pack *pack, const char *file, Bytes bytes, Mistakes *mistakes);

/* The same as pack_read for rules that need not be in the registry. */
bool pack_read_for(Pack *pack, const GameRules *rules, const char *file, Bytes bytes, Error *error);

/* Reads a file of assets/ as a built-in pack. */
bool pack_read_asset(Pack *pack, const char *path, Error *error);

/* Reads the levels that ship with a game. `id` is from pack_builtin_id. */
bool pack_read_builtin(Pack *pack, const char *id, Error *error);

/* The id of a game's Adventure: "GAME.adventure". No player's pack can have it, as their ids have no dots. A game
 * with languages has one for each, so here and below `game` is from pack_builtin_id. */
Label pack_adventure_id(const char *game);

/* Whether the game ships with one, in assets/levels/. */
bool pack_has_adventure(const char *game);
bool pack_read_adventure(Pack *pack, const char *game, Error *error);

/* Asks for the grids that a pack lacks. ASSET_READY means that it has them all. */
AssetState pack_fetch_grids(const Pack *pack);

/* Fills in the grids that a pack lacks, if their file has come. Its levels stay where they are. */
void pack_take_grids(Pack *pack);

void pack_free(Pack *pack);

/* As level_kind_name, or the game's own name for a level with a grid. */
const char *pack_level_kind(const Pack *pack, const Level *level);

/* Whether its game has designed stages, which is also whether the editor can open its levels. */
bool pack_has_stages(const Pack *pack);

/* The level with that id, in any case, or NULL. */
Level *pack_find_level(const Pack *pack, const char *id);

/* The same for an id that a user gave: with NULL comes an error that lists the ids. */
const Level *pack_level(const Pack *pack, const char *id, Error *error);

/* Which of a game's two maps has the level with that id, or NULL and an error that lists the ids of both.
 * `adventure` may be NULL. */
const Pack *pack_with_level(const Pack *originals, const Pack *adventure, const char *id, Error *error);
