/* How a game's levels are read and counted: one of the two tables of its entry in the registry. Every action game
 * has the same one, in arcade/action_levels.c. */
#pragma once

#include "arcade/run/level.h"
#include "base/assets.h"

struct FactSet;
struct Pack;
struct PlayerTotals;
struct Progress;

/* A language that levels can be in. */
typedef struct {
    const char *code, *name;
} PackLanguage;

typedef struct {
    const char *name;
    Label value;
} LevelField;

/* Only `read_level`, `write_level` and `count_progress` are needed. */
typedef struct GameLevels {
    /* Reads a `[level ID]` section of a pack whose header has been read. */
    bool (*read_level)(Level *level, const struct Pack *pack, const Ini *ini, const IniSection *section,
                       Error *error);

    /* Writes a section that reads back as the same level. */
    void (*write_level)(const Level *level, const struct Pack *pack, Buffer *out);

    /* For a game whose `read_level` and `write_level` see to a level's `[grid ID]` themselves: what kind of level
     * that makes it, or NULL for one with no grid. */
    const char *(*grid_kind)(const Level *level);

    /* For a game whose levels are in a language: each in turn, and then one with no code. It has a built-in pack
     * for each. */
    PackLanguage (*language)(int index);

    /* For a game that keeps levels for the Daily alone: the `index`th, in the language of a built-in pack. It is
     * blank until its file is ready. */
    AssetState (*daily_level)(Level *level, const struct Pack *pack, int32_t index);

    /* What `pentacade levels --json` gives beside a level's id, name and kind. */
    LevelField (*extra_field)(const Level *level);

    /* For `pentacade check` on a game without bots: adds a line a level to `listing`, and a mistake for each level
     * that can't be played. */
    void (*examine)(const struct Pack *pack, const char *file, Buffer *listing, Mistakes *mistakes);

    /* Fills in what a player has won, level by level, with `best` and `last_played`. `progress` starts zeroed. */
    void (*count_progress)(struct Progress *progress, const struct FactSet *facts, const struct Pack *pack,
                           const char *player);

    /* For a game whose points add up over its levels: fills `ranking` with up to `most` players who have
     * scored in a language, the best first, and returns how many. */
    int (*rank_players)(const struct FactSet *facts, const char *language, struct PlayerTotals *ranking, int most);
} GameLevels;

extern const GameLevels action_levels;
