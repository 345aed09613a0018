/* The command line, split into flags and other words. To add a flag, give it a FlagId and a row in `flags`. */
#pragma once

#include "base/error.h"

typedef enum {
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_BOT,
    FLAG_INPUTS,
    FLAG_PLAYERS,
    FLAG_RANK,
    FLAG_DATE,
    FLAG_PACK,
    FLAG_TICKS,
    FLAG_RECORD,
    FLAG_SCREENSHOT,
    FLAG_SIZE,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_RESTORE,
    FLAG_SETTINGS,
    FLAG_INTO,
    FLAG_PROFILE,
    FLAG_LANG,
    FLAG_DATA_DIR,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
} FlagId;

/* Sets of flags have one bit each: FLAG(SEED) | FLAG(PACK). */
#define FLAG(name) (1U << FLAG_##name)
#define FLAGS_EVERYWHERE (FLAG(PROFILE) | FLAG(LANG) | FLAG(DATA_DIR) | FLAG(HELP) | FLAG(VERSION))

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a flag that takes no value */
    const char *meaning;
} Flag;

extern const Flag flags[FLAG_COUNT];

enum { WORDS_MAX = 3 }; /* a command, its operand, and the first word too many */

typedef struct {
    const char *values[FLAG_COUNT]; /* NULL when absent; empty for a flag that takes no value */
    const char *unknown_flag;       /* the first, kept until the command is known and can list its own */
    const char *words[WORDS_MAX];
    int word_count;
    const char *operand; /* the command's GAME or FILE, or NULL; set once the command is known */
} Arguments;

/* Takes `--flag value` and `--flag=value` anywhere; after `--` everything is a word. */
bool arguments_parse(Arguments *arguments, int count, char **texts, Error *error);

/* Reads a flag's whole number, from 0 to `high`. An absent flag leaves `*number` as it is. */
bool arguments_number(const Arguments *arguments, FlagId flag, int64_t high, int64_t *number, Error *error);
