#pragma once

#include "base/common.h"

/* Sorts the values. 0 when there are none. */
int32_t median(int32_t *values, int count);
