/* Saved progress is a set of facts, each with a stable id. Totals and tables are derived from them.
 *
 * Two sets are joined by union; where both hold an id, the later `time` wins, or for an event the earlier. So two
 * windows or two tabs can't overwrite each other's results, and joining twice changes nothing. Hosts store facts
 * without knowing their meaning: by the columns below, or as text. */
#pragma once

#include "arcade/run/level.h"

enum {
    FACT_FORMAT = 2,
    FACT_ID_MAX = 64,
    PLAYER_ID_MAX = 17,
    PLAYER_NAME_LETTERS = 20,
    PLAYER_NAME_MAX = 4 * PLAYER_NAME_LETTERS + 1,
    CURVE_TEXT_MAX = 200,
    SETTING_VALUE_MAX = 64,
    WORD_COLUMN_MAX = 41,
    REMOVALS_KEPT = 1000, /* how many removed files a store remembers */
};

/* How the ids of two sorts of file start. A replay's id is its run's. */
#define PACK_FILE_PREFIX "pack-"
#define SUSPENDED_FILE_PREFIX "suspended-"

typedef enum { FACT_PLAYER, FACT_MERGE, FACT_RUN, FACT_WORD, FACT_SETTING, FACT_FILE, FACT_KIND_COUNT } FactKind;

/* Its id is random. A deleted player leaves this as a marker, which hides their other facts. */
typedef struct {
    char name[PLAYER_NAME_MAX];
    int64_t deleted;
} PlayerFact;

/* Two players are one person: all that was `merged`'s, here or on any device, is `kept`'s. See merges.h. */
typedef struct {
    char merged[PLAYER_ID_MAX], kept[PLAYER_ID_MAX];
} MergeFact;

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
        MergeFact merge;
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

/* A field of a Fact other than its kind, id and time.
 *
 * To add one, put it last among its kind's columns with `.added_in = FACT_FORMAT`. A fact that was stored without
 * it then takes its default: `fallback` for a number, and nothing for text. */
typedef struct {
    const char *name;
    ColumnType type;
    size_t offset, size; /* in Fact */
    int added_in;        /* the format that first had it, if that is later than 1 */
    int64_t fallback;
} FactColumn;

typedef struct {
    const char *name;  /* of its INI section: "run" */
    const char *table; /* of its SQL table: "runs" */
    const FactColumn *columns;
    int column_count;
    size_t size;        /* how much of a Fact this kind uses */
    int added_in;       /* as for a column */
    bool earliest_wins; /* it can happen only once, so a later copy is the same thing done again elsewhere */
} FactSchema;

/* Only a test changes these, to stand in for a later version. */
extern FactSchema fact_schemas[FACT_KIND_COUNT];

int64_t fact_number(const Fact *fact, const FactColumn *column);
const char *fact_text(const Fact *fact, const FactColumn *column);

/* Both refuse a value that doesn't fit. A long text is borrowed. */
bool fact_put_number(Fact *fact, const FactColumn *column, int64_t number);
bool fact_put_text(Fact *fact, const FactColumn *column, const char *text);

/* For a column that a stored fact lacks. False if every fact must have it. */
bool fact_put_default(Fact *fact, const FactColumn *column);

/* Whether an id fits, and reads back the same from a section's header. */
bool fact_id_is_valid(FactKind kind, const char *id);

/* Of two facts with one id, whether `newcomer` takes the place of `holder`. */
bool fact_wins(const Fact *newcomer, const Fact *holder);

/* A word fact's id follows from who did what and where, so that doing it on two devices makes one fact. */
Label fact_word_id(const Fact *fact);

/* The oldest format that can hold the fact. */
int fact_format(const Fact *fact);

static inline int fact_stars(const Fact *run)
{
    return (int)(run->run.stars & ((1 << STARS) - 1));
}

static inline bool fact_is_removal(const Fact *fact)
{
    return fact->kind == FACT_FILE && fact->file.text[0] == '\0';
}

/* Adds the fact as a `[kind id]` section. It leaves out a later format's column that has its default, so an old
 * fact keeps its text, and an old export its checksum. */
void fact_write(const Fact *fact, Buffer *out);

/* Reads such a section. A file's text is borrowed from `ini`. */
bool fact_read(Fact *fact, const Ini *ini, const IniSection *section, Error *error);
