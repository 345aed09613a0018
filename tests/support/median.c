#include "support/median.h"

#include <stdlib.h>

static int compare_numbers(const void *a, const void *b)
{
    return int_compare(*(const int32_t *)a, *(const int32_t *)b);
}

int32_t median(int32_t *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_numbers);
    return count > 0 ? values[count / 2] : 0;
}
