#include "session/saves.h"

#include "session/entropy.h"
#include "session/now.h"

static FactSet facts;
static bool write_is_failing;

FactSet *saves_facts(void)
{
    return &facts;
}

int saves_revision(void)
{
    return facts.revision;
}

int saves_file_revision(void)
{
    return facts.file_revision;
}

Fact saves_add(Fact fact)
{
    if (fact.id[0] == '\0')
        str_copy(fact.id, sizeof fact.id, entropy_new_id().text);
    fact.time = now_unix_ms();
    return *fact_set_add(&facts, fact);
}

const char *saves_file(const char *id)
{
    const Fact *fact = fact_set_find(&facts, FACT_FILE, id);
    return fact != NULL ? fact->file.text : "";
}

void saves_put_file(const char *id, const char *owner, const char *text)
{
    Fact fact = {.kind = FACT_FILE, .file.text = text};
    str_copy(fact.id, sizeof fact.id, id);
    str_copy(fact.owner, sizeof fact.owner, owner);
    saves_add(fact);
}

const char *saves_setting(const char *name)
{
    const Fact *fact = fact_set_find(&facts, FACT_SETTING, name);
    return fact != NULL ? fact->setting.value : "";
}

void saves_put_setting(const char *name, const char *value)
{
    Fact fact = {.kind = FACT_SETTING};
    str_copy(fact.id, sizeof fact.id, name);
    str_copy(fact.setting.value, sizeof fact.setting.value, value);
    saves_add(fact);
}

bool saves_failing(void)
{
    return write_is_failing;
}

void saves_set_failing(bool failing)
{
    write_is_failing = failing;
}

/* The revisions go on rising, so that nothing derived from the old facts passes for fresh. */
void saves_free(void)
{
    int revision = facts.revision, file_revision = facts.file_revision;
    fact_set_free(&facts);
    facts.revision = revision + 1;
    facts.file_revision = file_revision + 1;
    write_is_failing = false;
}
