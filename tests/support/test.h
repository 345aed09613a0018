/* cmocka, and the helpers that all tests share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's macro would hide base/error.h's function; tests use fail_test. */
#undef fail
#define fail_test(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#include "base/common.h"
#include "base/median.h"

/* Defines a test, whose name states the behaviour. It registers itself, and support/test.c has `main`. */
#define TEST(name)                                                                                                 \
    static void name(void **unused);                                                                               \
    __attribute__((constructor)) static void register_##name(void)                                                 \
    {                                                                                                              \
        test_register(#name, name);                                                                                \
    }                                                                                                              \
    static void name(void **unused __attribute__((unused)))

void test_register(const char *name, CMUnitTestFunction function);

/* cmocka's own range check is unsigned. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
void check_between(double value, double low, double high, const char *what, const char *file, int line);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);
