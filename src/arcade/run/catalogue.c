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

void catalogue_add(Modifiers *modifiers, const CatalogueEntry *entry, const GameRules *rules)
{
    Modifier modifier = {0};
    str_copy(modifier.id, sizeof modifier.id, entry->id);
    for (int i = 0; i < entry->section->entry_count; i++) {
        const IniEntry *line = &entry->section->entries[i];
        const char *key = key_in(line, rules);
        expect(key == NULL || modifier_read_change(&modifier, rules->level_params, key, line->value, &(Error){""}));
    }
    if (modifier.change_count > 0 && modifiers->count < MODIFIERS_MAX)
        modifiers->items[modifiers->count++] = modifier;
}

static bool fail_unknown(ModifierKind kind, const char *id, Error *error)
{
    fail(error, "there is no %s \"%s\"; choose from", kind_names[kind], id);
    for (int i = 0; i < catalogue_count(kind); i++)
        error_add_choice(error, i, catalogue_at(kind, i)->id);
    return false;
}

bool catalogue_read_set(uint32_t *set, ModifierKind kind, const char *ids, Error *error)
{
    const char *const gaps = " \t,";
    bool knows_all = true;
    *set = 0;
    for (ids += strspn(ids, gaps); *ids != '\0'; ids += strspn(ids, gaps)) {
        Label id = label("%.*s", (int)strcspn(ids, gaps), ids);
        const CatalogueEntry *entry = catalogue_find(id.text);
        if (entry != NULL && entry->kind == kind)
            *set |= catalogue_bit(entry);
        else
            knows_all = fail_unknown(kind, id.text, error);
        ids += strcspn(ids, gaps);
    }
    return knows_all;
}

void catalogue_write_set(uint32_t set, ModifierKind kind, Buffer *out)
{
    for (int i = 0; i < catalogue_count(kind); i++) {
        if (set >> i & 1)
            buffer_format(out, " %s", catalogue_at(kind, i)->id);
    }
}

bool catalogue_is_harmless(const GameRules *rules, const char *level)
{
    read_once();
    return strstr(label(" %s ", ini_value(&file, "harmless", rules->id)).text, label(" %s ", level).text) != NULL;
}

int32_t catalogue_daily_key(const CatalogueEntry *twist, const GameRules *rules, const char *name, int32_t usual)
{
    int64_t value = 0;
    bool is_given =
        str_to_int(ini_value(&file, "daily", label("%s.%s.%s", rules->id, twist->id, name).text), &value);
    return is_given ? (int32_t)value : usual;
}
