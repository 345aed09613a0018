/* The heap. Every reader checks its input against a limit before it allocates, so running out is not an
 * error that callers handle: it ends the program. */
#pragma once

#include "base/common.h"

/* Zeroed memory. */
void *memory_new(size_t size) __attribute__((returns_nonnull));

/* Returns an array with room for at least `count` items, moving it and raising `*capacity` when needed. */
void *memory_reserve(void *items, int *capacity, int count, size_t item_size) __attribute__((returns_nonnull));

char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

void memory_free(void *memory);
