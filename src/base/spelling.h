/* Finds the name that a misspelt one was most likely meant to be. */
#pragma once

#include "base/error.h"

/* Start from {.written = ...}, and offer every valid name. */
typedef struct {
    const char *written;
    const char *nearest; /* NULL while none is near enough */
    int distance;
    Error choices;
    int count;
} Guess;

void guess_offer(Guess *guess, const char *name);

/* Adds `; did you mean "x"?` to the error, or with nothing near, `; choose one of: a, b`. Returns false. */
bool guess_explain(const Guess *guess, Error *error);
