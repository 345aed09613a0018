#include "base/mistakes.h"

#include "base/memory.h"

bool mistakes_add(Mistakes *mistakes, const Error *error)
{
    if (mistakes == NULL)
        return false;
    if (mistakes->count == MISTAKES_MAX) {
        mistakes->dropped++;
        return true;
    }
    int place = mistakes->count++;
    for (; place > 0 && mistakes->items[place - 1].line > error->line; place--)
        mistakes->items[place] = mistakes->items[place - 1];
    mistakes->items[place].line = error->line;
    mistakes->items[place].message = memory_copy_text(error->message);
    return true;
}

void mistakes_free(Mistakes *mistakes)
{
    while (mistakes->count > 0)
        memory_free(mistakes->items[--mistakes->count].message);
}
