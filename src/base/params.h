/* Key tables. A tunable number is declared once, with its name, unit, default, range and meaning, and that one
 * line drives reading, checking, writing and the reference page. Each key fills one int32_t of a struct. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/fixed.h"
#include "base/str.h"

typedef enum {
    KEY_WHOLE,   /* an int32_t */
    KEY_DECIMAL, /* a Fixed */
    KEY_CHOICE,  /* the index of one of the names in `choices` */
} KeyType;

typedef struct {
    const char *name;
    KeyType type;
    size_t offset;
    const char *unit;
    int32_t fallback, low, high;
    const char *const *choices;
    const char *meaning;
} Key;

typedef struct {
    const Key *keys;
    int count;
} KeyTable;

extern const char *const key_switch_names[2];

/* Only the desktop program prints meanings, and the page would wait for them. */
#ifdef __wasm__
#define KEY_MEANING(text) ""
#else
#define KEY_MEANING(text) text
#endif

// clang-format off
#define WHOLE_KEY(Struct, name, unit, fallback, low, high, meaning) \
    {#name, KEY_WHOLE, offsetof(Struct, name), unit, fallback, low, high, NULL, KEY_MEANING(meaning)}
#define DECIMAL_KEY(Struct, name, unit, fallback, low, high, meaning) \
    {#name, KEY_DECIMAL, offsetof(Struct, name), unit, FIXED(fallback), FIXED(low), FIXED(high), NULL, KEY_MEANING(meaning)}
#define CHOICE_KEY(Struct, name, choices, fallback, meaning) \
    {#name, KEY_CHOICE, offsetof(Struct, name), "", fallback, 0, COUNT_OF(choices) - 1, choices, KEY_MEANING(meaning)}
#define SWITCH_KEY(Struct, name, fallback, meaning) CHOICE_KEY(Struct, name, key_switch_names, fallback, meaning)
#define KEY_TABLE(keys) {keys, COUNT_OF(keys)}
// clang-format on

/* Gives every key its default. */
void keys_reset(KeyTable table, void *values);

/* The key of that name, or NULL. */
const Key *keys_find(KeyTable table, const char *name);

/* Adds a `name = value` line for every key. */
void keys_write(KeyTable table, const void *values, Buffer *out);

int32_t key_get(const Key *key, const void *values);

/* Reads a value as people write it ("0,75", "Yes"), or says what was expected. */
bool key_parse(const Key *key, const char *text, void *values, Error *error);

/* The shortest text that reads back as exactly this value. */
Label key_format(const Key *key, int32_t value);
