#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *memory_new(size_t size)
{
    void *memory = calloc(1, size > 0 ? size : 1);
    if (memory == NULL)
        abort();
    return memory;
}

void *memory_reserve(void *items, int *capacity, int count, size_t item_size)
{
    enum { SMALLEST = 8 };
    if (items != NULL && count <= *capacity)
        return items;
    *capacity = int_max(count + count / 2, SMALLEST);
    void *moved = realloc(items, (size_t)*capacity * item_size);
    if (moved == NULL)
        abort();
    return moved;
}

char *memory_copy_text(const char *text)
{
    return memcpy(memory_new(strlen(text) + 1), text, strlen(text) + 1);
}

void memory_free(void *memory)
{
    free(memory);
}
