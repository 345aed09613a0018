/* One level: what the map and the briefing say about it, its star conditions, and the values of its game's keys. */
#pragma once

#include "base/ini.h"
#include "engine/rules.h"

enum { STARS = 3, ID_MAX = 40, LEVEL_NAME_MAX = 80, LEVEL_NEWS_MAX = 240, GOAL_WIN = -1 };

typedef enum { LEVEL_MAP, LEVEL_CLASSIC, LEVEL_KIND_COUNT } LevelKind;

extern const char *const level_kind_names[LEVEL_KIND_COUNT];

/* A star's condition. Every star also needs the level won. */
typedef struct {
    int32_t stat; /* an index into the game's stats, or GOAL_WIN */
    int32_t target;
} Goal;

typedef struct {
    char id[ID_MAX];
    char name[LEVEL_NAME_MAX];
    char headline[LEVEL_NAME_MAX]; /* what is new here, */
    char news[LEVEL_NEWS_MAX];     /* a sentence or two about it, */
    char picture[ID_MAX];          /* and the game's sprite that shows it */
    int32_t kind, boss, tutorial, scenery;
    Goal goals[STARS];
    int32_t values[LEVEL_PARAMS_MAX]; /* of its game's keys, as the game's reader left them */
    int line;                         /* of its header, in its file */
} Level;

/* The numeric keys that levels of every game have. */
extern const ParamTable level_common_params;

/* Gives every key its default. */
void level_reset(Level *level, const GameRules *rules, const char *id);

/* Reads a `[level ID]` section. */
bool level_read(Level *level, const GameRules *rules, const Ini *ini, const IniSection *section, Error *error);

/* Writes a `[level ID]` section with the value of every key that the rules or the stars depend on. */
void level_write(const Level *level, const GameRules *rules, Buffer *out);

/* Whether the briefing offers the game's `index`th option on this level. */
bool level_offers(const Level *level, const GameRules *rules, int index);

/* Whether the figures meet a condition, leaving aside whether the level is won. */
bool goal_met(Goal goal, const GameRules *rules, const Status *status);

/* The stars that a result earns, one bit each. */
int level_stars(const Level *level, const GameRules *rules, const Status *status);

/* How many stars such bits stand for. */
int stars_count(int stars);

/* Checks the id of a pack or a level, and copies it in lower case. */
bool id_read(char id[ID_MAX], const char *what, const char *text, Error *error);
