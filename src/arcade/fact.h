/* Saved progress is a set of facts, each with a stable id. Totals and tables are derived from them.
 *
 * Two sets are joined by union; where both hold an id, the later `time` wins. So two windows or two tabs can't
 * overwrite each other's results, and joining twice changes nothing. Hosts store facts without knowing their
 * meaning: by the columns below, or as text. */
#pragma once

#include "arcade/level.h"

enum { FACT_FORMAT = 1, FACT_ID_MAX = 96, CURVE_TEXT_MAX = 200, SETTING_VALUE_MAX = 64 };

typedef enum { FACT_RUN, FACT_WORD, FACT_SETTING, FACT_KIND_COUNT } FactKind;

/* A finished run. Its id is random. */
typedef struct {
    char game[ID_MAX], pack[ID_MAX], level[ID_MAX];
    int64_t seed, ticks, score;
    int64_t won;
    int64_t stars;              /* as awarded, one bit each */
    int64_t players;            /* runs of two are kept out of the one-player tables */
    char curve[CURVE_TEXT_MAX]; /* the score at even steps through the run, between spaces */
} RunFact;

/* A deed in Words: see arcade/deeds.h. */
typedef struct {
    char language[4], pack[ID_MAX], level[WORD_TEXT_MAX], deed[12], word[WORD_TEXT_MAX];
    int64_t points; /* as awarded or paid */
} WordFact;

/* A preference. Its id is its name. */
typedef struct {
    char value[SETTING_VALUE_MAX];
} SettingFact;

typedef struct {
    FactKind kind;
    char id[FACT_ID_MAX];
    int64_t time; /* milliseconds since 1970, UTC */
    union {
        RunFact run;
        WordFact word;
        SettingFact setting;
    };
} Fact;

/* A field of a Fact other than its kind, id and time. */
typedef struct {
    const char *name;
    size_t offset;    /* in Fact */
    size_t text_size; /* of a char array; 0 for an int64_t */
} FactColumn;

typedef struct {
    const char *name;  /* of its INI section: "run" */
    const char *table; /* of its SQL table: "runs" */
    const FactColumn *columns;
    int column_count;
} FactSchema;

extern const FactSchema fact_schemas[FACT_KIND_COUNT];

/* Adds the fact as a `[kind id]` section. */
void fact_write(const Fact *fact, Buffer *out);

/* Reads such a section. */
bool fact_read(Fact *fact, const Ini *ini, const IniSection *section, Error *error);
