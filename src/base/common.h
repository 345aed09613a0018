/* The standard types and the few helpers that every file uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* To gcc for Windows, `printf` means Microsoft's old formats, which lack %zu. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

/* Lets the compiler check a function's arguments as it checks printf's. */
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_STYLE, format_at, (format_at) + 1)))

/* For a function that takes a struct and has dozens of callers. In wasm, C's calling convention copies a struct
 * through memory at each call, and this one passes a small struct's fields as they are. It makes the page's module
 * some 7% smaller. The function must return no struct: clang 14 miscompiles the return of one of three bytes. */
#ifdef __wasm__
#define OFTEN_CALLED __attribute__((swiftcall))
#else
#define OFTEN_CALLED
#endif

/* A view of bytes that someone else owns. */
typedef struct {
    const unsigned char *data;
    size_t size;
} Bytes;

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

/* -1, 0 or 1, for sorting. */
static inline int int_compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* `part` as a percentage of `whole`, rounded down; 0 of nothing. */
static inline int32_t int_percent(int32_t part, int32_t whole)
{
    return whole > 0 ? (int32_t)((int64_t)part * 100 / whole) : 0;
}
