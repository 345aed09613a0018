/* A 64-bit fingerprint of a sequence of values. Hash fields, never struct bytes: padding differs by compiler. */
#pragma once

#include "base/str.h"

typedef struct {
    uint64_t value;
} Hash;

static inline Hash hash_start(void)
{
    return (Hash){0xCBF29CE484222325U};
}

static inline void hash_add(Hash *hash, int64_t value)
{
    hash->value = (hash->value ^ (uint64_t)value) * 0x9E3779B97F4A7C15U;
    hash->value ^= hash->value >> 29;
}

static inline void hash_add_all(Hash *hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        hash_add(hash, values[i]);
}

/* Adds any number of integer fields: HASH_FIELDS(hash, ball->x, ball->y). */
#define HASH_FIELDS(hash, ...)                                                                                     \
    hash_add_all(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static inline void hash_add_text(Hash *hash, const char *text)
{
    for (; *text != '\0'; text++)
        hash_add(hash, (unsigned char)*text);
    hash_add(hash, 0);
}

/* A hash's value as it is written down: 16 hexadecimal digits. */
static inline Label hash_text(uint64_t value)
{
    return label("%016llx", (unsigned long long)value);
}
