/* Tables of parameters. A tunable number is declared once, with its name, unit, default, range and meaning, and
 * that one line drives reading, checking, writing and the reference page. Each parameter fills one int32_t of a
 * struct, and is a key in an INI file. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/fixed.h"
#include "base/str.h"

typedef enum {
    PARAM_WHOLE,   /* an int32_t */
    PARAM_DECIMAL, /* a Fixed */
    PARAM_CHOICE,  /* the index of one of the names in `choices` */
} ParamType;

typedef struct {
    const char *name;
    ParamType type;
    size_t offset;
    const char *unit;
    int32_t fallback, low, high;
    const char *const *choices;
    const char *meaning;
} Param;

typedef struct {
    const Param *params;
    int count;
} ParamTable;

extern const char *const param_switch_names[2];

/* Only the desktop program prints meanings, and the page would wait for them. */
#ifdef __wasm__
#define PARAM_MEANING(text) ""
#else
#define PARAM_MEANING(text) text
#endif

// clang-format off
#define WHOLE_PARAM(Struct, name, unit, fallback, low, high, meaning) \
    {#name, PARAM_WHOLE, offsetof(Struct, name), unit, fallback, low, high, NULL, PARAM_MEANING(meaning)}
#define DECIMAL_PARAM(Struct, name, unit, fallback, low, high, meaning) \
    {#name, PARAM_DECIMAL, offsetof(Struct, name), unit, FIXED(fallback), FIXED(low), FIXED(high), NULL, PARAM_MEANING(meaning)}
#define CHOICE_PARAM(Struct, name, choices, fallback, meaning) \
    {#name, PARAM_CHOICE, offsetof(Struct, name), "", fallback, 0, COUNT_OF(choices) - 1, choices, PARAM_MEANING(meaning)}
#define SWITCH_PARAM(Struct, name, fallback, meaning) CHOICE_PARAM(Struct, name, param_switch_names, fallback, meaning)
#define PARAM_TABLE(params) {params, COUNT_OF(params)}
// clang-format on

/* Gives every parameter its default. */
void params_reset(ParamTable table, void *values);

/* The parameter of that name, or NULL. */
const Param *params_find(ParamTable table, const char *name);

/* Adds a `name = value` line for every parameter. */
void params_write(ParamTable table, const void *values, Buffer *out);

int32_t param_get(const Param *param, const void *values);
void param_set(const Param *param, void *values, int32_t value);

/* Reads a value as people write it ("0,75", "Yes"), or says what was expected. */
bool param_parse(const Param *param, const char *text, void *values, Error *error);

/* The shortest text that reads back as exactly this value. */
Label param_format(const Param *param, int32_t value);
