#include "arcade/run/modifier.h"

#include <string.h>

#include "base/spelling.h"

enum { TIMES_MAX = 100 };

static const char *const change_prefixes[] = {[CHANGE_SET] = "", [CHANGE_ADD] = "add ", [CHANGE_TIMES] = "times "};

static int64_t changed(const Param *param, int32_t value, KeyChange change)
{
    if (change.kind == CHANGE_SET)
        return change.amount;
    if (change.kind == CHANGE_ADD)
        return (int64_t)value + change.amount;
    int64_t product = (int64_t)value * change.amount;
    return param->type == PARAM_WHOLE ? (product + FIXED_ONE / 2) >> 16 : product / FIXED_ONE;
}

static const Param *key_of(KeyChange change, ParamTable keys)
{
    return change.key < MODIFIER_HOUSE_KEYS ? &keys.params[change.key]
                                            : &house_params.params[change.key - MODIFIER_HOUSE_KEYS];
}

void modifiers_apply(const Modifiers *modifiers, ParamTable keys, void *values, HouseKeys *house)
{
    for (const Modifier *modifier = modifiers->items; modifier < modifiers->items + modifiers->count; modifier++) {
        for (int i = 0; i < modifier->change_count; i++) {
            const Param *param = key_of(modifier->changes[i], keys);
            void *owner = modifier->changes[i].key < MODIFIER_HOUSE_KEYS ? values : house;
            int64_t value = changed(param, param_get(param, owner), modifier->changes[i]);
            if (value < param->low)
                value = param->low;
            if (value > param->high)
                value = param->high;
            param_set(param, owner, (int32_t)value);
        }
    }
}

/* A change's amount is read and written as a parameter of its own, with the range that suits its kind. */
static Param amount_param(const Param *key, ChangeKind kind)
{
    Param amount = *key;
    amount.offset = 0;
    if (kind == CHANGE_ADD) {
        amount.high = key->high - key->low;
        amount.low = -amount.high;
    } else if (kind == CHANGE_TIMES) {
        amount = (Param){.name = key->name, .type = PARAM_DECIMAL, .unit = "times", .high = FIXED(TIMES_MAX)};
    }
    return amount;
}

static bool find_key(int32_t *key, ParamTable keys, const char *name, Error *error)
{
    const ParamTable tables[] = {keys, house_params};
    Guess guess = {name};
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (int i = 0; i < tables[table].count; i++) {
            *key = table * MODIFIER_HOUSE_KEYS + i;
            if (str_equal(tables[table].params[i].name, name))
                return true;
            guess_offer(&guess, tables[table].params[i].name);
        }
    }
    fail(error, "there is no level key \"%s\" to modify", name);
    return guess_explain(&guess, error);
}

bool modifier_read_change(Modifier *modifier, ParamTable keys, const char *name, const char *text, Error *error)
{
    if (modifier->change_count == MODIFIER_CHANGES_MAX)
        return fail(error, "a modifier may change at most %d keys", MODIFIER_CHANGES_MAX);
    KeyChange *change = &modifier->changes[modifier->change_count++];
    *change = (KeyChange){.kind = CHANGE_SET};
    if (!find_key(&change->key, keys, name, error))
        return false;
    const Param *key = key_of(*change, keys);
    size_t length = strcspn(text, " \t");
    Label first_word = label("%.*s ", (int)length, text);
    for (ChangeKind kind = CHANGE_ADD; kind <= CHANGE_TIMES && key->type != PARAM_CHOICE; kind++) {
        if (str_equal_any_case(first_word.text, change_prefixes[kind])) {
            change->kind = kind;
            text += length + strspn(text + length, " \t");
        }
    }
    Param amount = amount_param(key, change->kind);
    return param_parse(&amount, text, &change->amount, error);
}

bool modifiers_read(Modifiers *modifiers, ParamTable keys, const Ini *ini, const IniSection *section, Error *error)
{
    if (modifiers->count == MODIFIERS_MAX)
        return ini_fail(ini, section->line, error, "a run may have at most %d modifiers", MODIFIERS_MAX);
    Modifier modifier = {0};
    if (!id_read(modifier.id, "modifier", section->label, error))
        return error_locate(error, ini->file, section->line);
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (!modifier_read_change(&modifier, keys, entry->key, entry->value, error))
            return error_locate(error, ini->file, entry->line);
    }
    modifiers->items[modifiers->count++] = modifier;
    return true;
}

void modifiers_write(const Modifiers *modifiers, ParamTable keys, Buffer *out)
{
    for (const Modifier *modifier = modifiers->items; modifier < modifiers->items + modifiers->count; modifier++) {
        buffer_format(out, "\n[modifier %s]\n", modifier->id);
        for (int i = 0; i < modifier->change_count; i++) {
            KeyChange change = modifier->changes[i];
            Param amount = amount_param(key_of(change, keys), change.kind);
            buffer_format(out, "%s = %s%s\n", amount.name, change_prefixes[change.kind],
                          param_format(&amount, change.amount).text);
        }
    }
}

void modifiers_hash(const Modifiers *modifiers, Hash *hash)
{
    for (const Modifier *modifier = modifiers->items; modifier < modifiers->items + modifiers->count; modifier++) {
        for (int i = 0; i < modifier->change_count; i++)
            HASH_FIELDS(hash, modifier->changes[i].key, modifier->changes[i].kind, modifier->changes[i].amount);
    }
}
