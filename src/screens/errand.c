#include "screens/errand.h"

static Errand errand;
static bool waiting;

void errand_send(ErrandType type, const char *name, const char *text)
{
    errand.type = type;
    errand.name = label("%s", name);
    buffer_clear(&errand.text);
    buffer_add_text(&errand.text, text);
    waiting = true;
}

const Errand *errand_take(void)
{
    bool was_waiting = waiting;
    waiting = false;
    return was_waiting ? &errand : NULL;
}

void errand_free(void)
{
    buffer_free(&errand.text);
    waiting = false;
}
