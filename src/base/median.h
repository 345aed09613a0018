/* The middle of some numbers. */
#pragma once

#include "base/common.h"

void sort_numbers(int32_t *values, int count);

/* Sorts the values. Of two in the middle it gives the greater, and of none 0. */
int32_t median(int32_t *values, int count);
