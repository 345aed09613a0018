/* One level: what the map and the briefing say about it, its star conditions, and the values of its game's keys. */
#pragma once

#include "arcade/run/id.h"
#include "base/ini.h"
#include "engine/rules.h"

enum { STARS = 3, LEVEL_TWISTS_MAX = 4 };

/* A letter of the arcade's font takes up to three bytes. */
enum { LEVEL_NAME_LETTERS = 79, LEVEL_NAME_MAX = 3 * LEVEL_NAME_LETTERS + 1 };
enum { LEVEL_NEWS_LETTERS = 239, LEVEL_NEWS_MAX = 3 * LEVEL_NEWS_LETTERS + 1 };

/* Conditions that name no stat. */
enum { GOAL_WIN = -1, GOAL_GRADE_A = -2 };

typedef enum { LEVEL_MAP, LEVEL_CLASSIC, LEVEL_KIND_COUNT } LevelKind;

extern const char *const level_kind_names[LEVEL_KIND_COUNT];

/* A star's condition. Every star also needs the level won. */
typedef struct {
    int32_t stat;   /* an index into the game's stats, GOAL_WIN or GOAL_GRADE_A */
    int32_t target; /* for a grade, its score */
} Goal;

typedef struct {
    char id[ID_MAX];
    char name[LEVEL_NAME_MAX];
    char headline[LEVEL_NAME_MAX]; /* what is new here, */
    char news[LEVEL_NEWS_MAX];     /* a sentence or two about it, */
    char picture[ID_MAX];          /* and the game's sprite that shows it */
    int32_t kind, boss, tutorial, scenery;
    int32_t world; /* from 1; 0 for none */
    int32_t grade_b, grade_a, grade_s;
    uint32_t twists; /* a bit for each, by its place in the catalogue */
    Goal goals[STARS];
    int32_t values[LEVEL_PARAMS_MAX]; /* of its game's keys, as the game's reader left them */
    int line;                         /* of its header, in its file */
    Grid *grid;                       /* a stage's, which its pack owns; NULL for a level that is generated */
} Level;

extern const char *const level_star_keys[STARS];

/* The numeric keys that levels of every game have. */
extern const ParamTable level_common_params;

/* Gives every key its default. */
void level_reset(Level *level, const GameRules *rules, const char *id);

/* Checks the keys of a `[defaults]` section. */
bool level_check_defaults(const GameRules *rules, const Ini *ini, const IniSection *defaults, Error *error);

/* Reads a `[level ID]` section, over the keys of the file's `[defaults]` if it has any. */
bool level_read(Level *level, const GameRules *rules, const Ini *ini, const IniSection *section, Error *error);

/* Writes a `[level ID]` section with the value of every key that the rules or the stars depend on. */
void level_write(const Level *level, const GameRules *rules, bool with_newer_keys, Buffer *out);

/* Writes the section as a person would: with its texts, and only the keys that are not at their defaults. */
void level_write_changes(const Level *level, const GameRules *rules, Buffer *out);

/* Whether it uses a key or a star condition that format 1 doesn't have. */
bool level_has_newer_keys(const Level *level, const GameRules *rules);

/* Of all in a level that decides a run's result. `grid` may be NULL. Saved runs of unknown levels are filed by it,
 * so it never changes for a level that format 1 can hold. */
Hash level_fingerprint(const Level *level, const Grid *grid, const GameRules *rules);

/* "map", "classic", or "stage" for one with a grid. */
const char *level_kind_name(const Level *level);

/* As a file has it: "win" or "accuracy 80". */
Label goal_text(Goal goal, const GameRules *rules);

/* Whether the briefing offers the game's `index`th option on this level. */
bool level_offers(const Level *level, const GameRules *rules, int index);

/* Checks the length of a pack's or a level's name, and copies it. */
bool level_name_read(char name[LEVEL_NAME_MAX], const IniEntry *entry, Error *error);
