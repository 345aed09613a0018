#include "base/median.h"

#include <stdlib.h>

static int compare_numbers(const void *a, const void *b)
{
    return int_compare(*(const int32_t *)a, *(const int32_t *)b);
}

void sort_numbers(int32_t *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_numbers);
}

int32_t median(int32_t *values, int count)
{
    sort_numbers(values, count);
    return count > 0 ? values[count / 2] : 0;
}
