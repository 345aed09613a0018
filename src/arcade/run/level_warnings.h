/* What loads and plays, but is probably not what a level's author meant. */
#pragma once

#include "arcade/run/pack.h"

enum { LEVEL_WARNINGS_MAX = 24 };

typedef struct {
    struct {
        const char *key; /* that it is about, which the level may have left at its default */
        Label message;
    } items[LEVEL_WARNINGS_MAX];
    int count;
} LevelWarnings;

/* From the level alone. `rules` is NULL for a game that has none. */
void level_warnings(const Level *level, const GameRules *rules, LevelWarnings *warnings);

/* The same for an editor, which can't wait for a game's search. They are whole once `work` is not unfinished. */
void level_warnings_in_parts(const Level *level, const GameRules *rules, ReviewWork *work, LevelWarnings *warnings);

/* Those of every level of a pack that has been read from `bytes`, and those about the file's own text, each as
 * "FILE:LINE: warning: ...". */
void pack_warnings(const Pack *pack, const char *file, Bytes bytes, Mistakes *warnings);
