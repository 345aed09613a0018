#include "arcade/save/fact_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

void fact_list_add(FactList *list, const Fact *fact)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(const Fact *));
    list->items[list->count++] = fact;
}

void fact_list_remove(FactList *list, int index)
{
    list->count--;
    if (index < list->sorted_count)
        list->sorted_count--;
    memmove(&list->items[index], &list->items[index + 1], (size_t)(list->count - index) * sizeof(const Fact *));
}

bool fact_list_has(const FactList *list, const Fact *fact)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == fact)
            return true;
    }
    return false;
}

int fact_list_count_before(const FactList *list, const Fact *fact, FactOrder *order)
{
    int low = 0, high = list->sorted_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (order(&list->items[middle], &fact) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void fact_list_sort(FactList *list, FactOrder *order)
{
    enum { FEW = 16 };
    if (list->count - list->sorted_count > FEW) {
        qsort(list->items, (size_t)list->count, sizeof(const Fact *), order);
        list->sorted_count = list->count;
    }
    for (; list->sorted_count < list->count; list->sorted_count++) {
        const Fact *fact = list->items[list->sorted_count];
        int place = fact_list_count_before(list, fact, order);
        memmove(&list->items[place + 1], &list->items[place],
                (size_t)(list->sorted_count - place) * sizeof(const Fact *));
        list->items[place] = fact;
    }
}

int fact_rank_insert(const Fact **ranking, int count, int most, const Fact *fact, FactOrder *order)
{
    if (count == most && order(&fact, &ranking[most - 1]) >= 0)
        return count;
    count = int_min(count + 1, most);
    int place = count - 1;
    for (; place > 0 && order(&fact, &ranking[place - 1]) < 0; place--)
        ranking[place] = ranking[place - 1];
    ranking[place] = fact;
    return count;
}

void fact_list_free(FactList *list)
{
    memory_free(list->items);
    *list = (FactList){0};
}

int fact_compare_names(const char *a, const char *b)
{
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0'))
        order = (int)utf8_small(utf8_next(&a)) - (int)utf8_small(utf8_next(&b));
    return order;
}

int fact_players_by_name(const void *first, const void *second)
{
    const Fact *a = *(const Fact *const *)first, *b = *(const Fact *const *)second;
    int order = fact_compare_names(a->player.name, b->player.name);
    return order != 0 ? order : strcmp(a->id, b->id);
}
