#include "arcade/run/modifier.h"

#include <string.h>

#include "arcade/run/level.h"
#include "base/spelling.h"

enum { TIMES_MAX = 100 };

_Static_assert((int)MODIFIER_ID_MAX == (int)ID_MAX, "id_read fills a modifier's id");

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

void modifiers_apply(const Modifiers *modifiers, ParamTable keys, void *values)
{
    for (const Modifier *modifier = modifiers->items; modifier < modifiers->items + modifiers->count; modifier++) {
        for (int i = 0; i < modifier->change_count; i++) {
            const Param *param = &keys.params[modifier->changes[i].key];
            int64_t value = changed(param, param_get(param, values), modifier->changes[i]);
            if (value < param->low)
                value = param->low;
            if (value > param->high)
                value = param->high;
            param_set(param, values, (int32_t)value);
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

static bool read_change(KeyChange *change, ParamTable keys, const IniEntry *entry, Error *error)
{
    const Param *key = params_find(keys, entry->key);
    if (key == NULL) {
        Guess guess = {entry->key};
        for (int i = 0; i < keys.count; i++)
            guess_offer(&guess, keys.params[i].name);
        fail(error, "there is no level key \"%s\" to modify", entry->key);
        return guess_explain(&guess, error);
    }
    *change = (KeyChange){.key = (int32_t)(key - keys.params), .kind = CHANGE_SET};
    size_t length = strcspn(entry->value, " \t");
    Label first_word = label("%.*s ", (int)length, entry->value);
    const char *text = entry->value;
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
    if (section->entry_count > MODIFIER_CHANGES_MAX)
        return ini_fail(ini, section->line, error, "a modifier may change at most %d keys", MODIFIER_CHANGES_MAX);
    Modifier modifier = {.change_count = section->entry_count};
    if (!id_read(modifier.id, "modifier", section->label, error))
        return error_locate(error, ini->file, section->line);
    for (int i = 0; i < section->entry_count; i++) {
        if (!read_change(&modifier.changes[i], keys, &section->entries[i], error))
            return error_locate(error, ini->file, section->entries[i].line);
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
            Param amount = amount_param(&keys.params[change.key], change.kind);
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
