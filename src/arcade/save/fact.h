/* Saved progress is a set of facts, each with a stable id. Totals and tables are derived from them.
 *
 * Two sets are joined by union; where both hold an id, the later `time` wins, or for an event the earlier. So two
 * windows or two tabs can't overwrite each other's results, and joining twice changes nothing. Hosts store facts
 * without knowing their meaning: by the columns below, or as text. */
#pragma once

#include "arcade/run/level.h"

enum {
    FACT_FORMAT = 1,
    FACT_ID_MAX = 64,
    PLAYER_ID_MAX = 17,
    PLAYER_NAME_LETTERS = 20,
    PLAYER_NAME_MAX = 4 * PLAYER_NAME_LETTERS + 1,
    CURVE_TEXT_MAX = 200,
    SETTING_VALUE_MAX = 64,
    WORD_COLUMN_MAX = 41,
};

typedef enum { FACT_PLAYER, FACT_RUN, FACT_WORD, FACT_SETTING, FACT_FILE, FACT_KIND_COUNT } FactKind;

/* Its id is random. A deleted player leaves this as a marker, which hides their other facts. */
typedef struct {
    char name[PLAYER_NAME_MAX];
    int64_t deleted;
} PlayerFact;

/* A finished run. Its id is random. */
typedef struct {
    char game[ID_MAX], pack[ID_MAX], level[ID_MAX];
    int64_t seed, ticks, score;
    int64_t won;
    int64_t stars;              /* as awarded, one bit each */
    int64_t players;            /* runs of two are kept out of the one-player tables */
    char curve[CURVE_TEXT_MAX]; /* the score at even steps through the run, between spaces */
    int64_t speed;              /* the lowest game speed that it was played at, in percent */
} RunFact;

/* An event in Words: see arcade/save/words_progress.h. */
typedef struct {
    char language[4], pack[ID_MAX], level[WORD_COLUMN_MAX], deed[12], word[WORD_COLUMN_MAX];
    int64_t points; /* as awarded or paid */
} WordFact;

/* A preference. Its id is its name. */
typedef struct {
    char value[SETTING_VALUE_MAX];
} SettingFact;

/* An attachment: a replay, a suspended run or a level pack. Saving one with no text
 * removes it from the store. */
typedef struct {
    const char *text; /* a fact set keeps its own copy */
} FileFact;

typedef struct {
    FactKind kind;
    char id[FACT_ID_MAX];
    int64_t time;              /* milliseconds since 1970, UTC */
    char owner[PLAYER_ID_MAX]; /* the player of a run, a word or a file */
    union {
        PlayerFact player;
        RunFact run;
        WordFact word;
        SettingFact setting;
        FileFact file;
    };
} Fact;

typedef enum {
    COLUMN_NUMBER /* an int64_t */,
    COLUMN_TEXT /* a char array */,
    COLUMN_LONG_TEXT /* a pointer */
} ColumnType;

/* A field of a Fact other than its kind, id and time. */
typedef struct {
    const char *name;
    ColumnType type;
    size_t offset, size; /* in Fact */
} FactColumn;

typedef struct {
    const char *name;  /* of its INI section: "run" */
    const char *table; /* of its SQL table: "runs" */
    const FactColumn *columns;
    int column_count;
    bool earliest_wins; /* it can happen only once, so a later copy is the same thing done again elsewhere */
} FactSchema;

extern const FactSchema fact_schemas[FACT_KIND_COUNT];

int64_t fact_number(const Fact *fact, const FactColumn *column);
const char *fact_text(const Fact *fact, const FactColumn *column);

/* Both refuse a value that doesn't fit. A long text is borrowed. */
bool fact_put_number(Fact *fact, const FactColumn *column, int64_t number);
bool fact_put_text(Fact *fact, const FactColumn *column, const char *text);

static inline int fact_stars(const Fact *run)
{
    return (int)(run->run.stars & ((1 << STARS) - 1));
}

static inline bool fact_is_removal(const Fact *fact)
{
    return fact->kind == FACT_FILE && fact->file.text[0] == '\0';
}

/* Adds the fact as a `[kind id]` section. */
void fact_write(const Fact *fact, Buffer *out);

/* Reads such a section. A file's text is borrowed from `ini`. */
bool fact_read(Fact *fact, const Ini *ini, const IniSection *section, Error *error);
