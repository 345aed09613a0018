/* Every mistake in a file, for a reader that is asked to go on past the first. Start from {0}. */
#pragma once

#include "base/error.h"

enum { MISTAKES_MAX = 1000 };

typedef struct {
    struct {
        int line;
        char *message;
    } items[MISTAKES_MAX]; /* by line */
    int count;
    int dropped; /* for want of room */
} Mistakes;

/* Notes an error that error_locate has placed. Returns whether the reader should go on: not if `mistakes` is NULL.
 */
bool mistakes_add(Mistakes *mistakes, const Error *error);

void mistakes_free(Mistakes *mistakes);
