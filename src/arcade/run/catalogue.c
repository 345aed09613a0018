#include "arcade/run/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"

#define CATALOGUE_PATH "modifiers.ini"

static const char *const kind_names[] = {"twist", "perk", "pressure"};

static const Param entry_params[] = {
    WHOLE_PARAM(CatalogueEntry, hardness, "", 0, 0, HARDNESS_MAX, ""),
    SWITCH_PARAM(CatalogueEntry, price, false, ""),
    SWITCH_PARAM(CatalogueEntry, locked, false, ""),
};

/* Read once, and kept until the program ends. Entries of one kind stand together. */
static Ini file;
static CatalogueEntry entries[CATALOGUE_MAX];
static int entry_count;

/* The file is part of the program, and a test reads every line of it. */
static void expect(bool is_sound)
{
    if (!is_sound)
        abort();
}

static void read_entry(const IniSection *section, ModifierKind kind)
{
    expect(entry_count < CATALOGUE_MAX);
    CatalogueEntry *entry = &entries[entry_count++];
    *entry = (CatalogueEntry){.id = section->label, .kind = kind, .section = section};
    for (const Param *param = entry_params; param < entry_params + COUNT_OF(entry_params); param++) {
        const IniEntry *line = ini_entry(section, param->name);
        expect(line == NULL || param_parse(param, line->value, entry, &(Error){""}));
    }
}

static void read_once(void)
{
    if (entry_count > 0)
        return;
    expect(ini_parse(&file, CATALOGUE_PATH, asset_find(CATALOGUE_PATH)->bytes, &(Error){""}));
    for (int kind = 0; kind < COUNT_OF(kind_names); kind++) {
        for (int i = 0; i < file.section_count; i++) {
            if (str_equal(file.sections[i].kind, kind_names[kind]))
                read_entry(&file.sections[i], (ModifierKind)kind);
        }
    }
}

/* The place of the first entry of that kind or a later one. */
static int first_of(int kind)
{
    read_once();
    int first = 0;
    while (first < entry_count && (int)entries[first].kind < kind)
        first++;
    return first;
}

int catalogue_count(ModifierKind kind)
{
    return first_of((int)kind + 1) - first_of((int)kind);
}

const CatalogueEntry *catalogue_at(ModifierKind kind, int index)
{
    return &entries[first_of((int)kind) + index];
}

const CatalogueEntry *catalogue_find(const char *id)
{
    read_once();
    for (const CatalogueEntry *entry = entries; entry < entries + entry_count; entry++) {
        if (str_equal_any_case(entry->id, id))
            return entry;
    }
    return NULL;
}

int catalogue_index(const CatalogueEntry *entry)
{
    return (int)(entry - entries) - first_of((int)entry->kind);
}

/* The key that a line such as `turret.health` or `all.pace` changes in a game, or NULL. */
static const char *key_in(const IniEntry *line, const GameRules *rules)
{
    bool is_for_all = str_starts_with(line->key, "all.") && rules->aids != NULL;
    return is_for_all || str_starts_with(line->key, label("%s.", rules->id).text) ? strchr(line->key, '.') + 1
                                                                                  : NULL;
}

bool catalogue_suits(const CatalogueEntry *entry, const GameRules *rules)
{
    for (int i = 0; i < entry->section->entry_count; i++) {
        if (key_in(&entry->section->entries[i], rules) != NULL)
            return true;
    }
    return false;
}

void catalogue_apply(const CatalogueEntry *entry, RunSetup *setup)
{
    Modifier modifier = {0};
    str_copy(modifier.id, sizeof modifier.id, entry->id);
    for (int i = 0; i < entry->section->entry_count; i++) {
        const IniEntry *line = &entry->section->entries[i];
        const char *key = key_in(line, setup->rules);
        expect(key == NULL ||
               modifier_read_change(&modifier, setup->rules->level_params, key, line->value, &(Error){""}));
    }
    if (modifier.change_count > 0 && setup->modifiers.count < MODIFIERS_MAX)
        setup->modifiers.items[setup->modifiers.count++] = modifier;
}

bool catalogue_is_harmless(const GameRules *rules, const char *level)
{
    read_once();
    return strstr(label(" %s ", ini_value(&file, "harmless", rules->id)).text, label(" %s ", level).text) != NULL;
}
