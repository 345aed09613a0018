#include "base/params.h"

#include <string.h>

const char *const key_switch_names[2] = {"no", "yes"};

static void key_set(const Key *key, void *values, int32_t value)
{
    memcpy((char *)values + key->offset, &value, sizeof value);
}

int32_t key_get(const Key *key, const void *values)
{
    int32_t value = 0;
    memcpy(&value, (const char *)values + key->offset, sizeof value);
    return value;
}

void keys_reset(KeyTable table, void *values)
{
    for (int i = 0; i < table.count; i++)
        key_set(&table.keys[i], values, table.keys[i].fallback);
}

const Key *keys_find(KeyTable table, const char *name)
{
    for (int i = 0; i < table.count; i++) {
        if (str_equal(table.keys[i].name, name))
            return &table.keys[i];
    }
    return NULL;
}

void keys_write(KeyTable table, const void *values, Buffer *out)
{
    for (int i = 0; i < table.count; i++) {
        const Key *key = &table.keys[i];
        buffer_format(out, "%s = %s\n", key->name, key_format(key, key_get(key, values)).text);
    }
}

static bool parse_decimal(const char *text, int64_t *value)
{
    enum { BEYOND_ANY_RANGE = 1000000000, FINEST = 1000000000 };
    bool negative = *text == '-';
    text += negative || *text == '+';
    int64_t whole = 0, fraction = 0, denominator = 1;
    int digits = 0;
    for (; *text >= '0' && *text <= '9'; text++, digits++)
        whole = whole < BEYOND_ANY_RANGE ? whole * 10 + (*text - '0') : whole;
    text += *text == '.' || *text == ',';
    for (; *text >= '0' && *text <= '9'; text++, digits++) {
        if (denominator < FINEST) {
            fraction = fraction * 10 + (*text - '0');
            denominator *= 10;
        }
    }
    int64_t magnitude = whole * FIXED_ONE + (fraction * FIXED_ONE + denominator / 2) / denominator;
    *value = negative ? -magnitude : magnitude;
    return digits > 0 && *text == '\0';
}

/* "1,500" is one and a half to some people and fifteen hundred to others. */
static bool could_be_thousands(const char *text)
{
    text += *text == '-' || *text == '+';
    const char *comma = strchr(text, ',');
    return comma != NULL && comma != text && text[0] != '0' && strlen(comma + 1) == 3;
}

static bool parse_choice(const Key *key, const char *text, int64_t *value)
{
    static const char *const switch_synonyms[] = {"false", "true", "off", "on", "0", "1"};
    for (*value = 0; *value <= key->high; ++*value) {
        if (str_equal_any_case(key->choices[*value], text))
            return true;
    }
    for (int i = 0; key->choices == key_switch_names && i < COUNT_OF(switch_synonyms); i++) {
        *value = i % 2;
        if (str_equal_any_case(switch_synonyms[i], text))
            return true;
    }
    return false;
}

static bool fail_with_expected(const Key *key, const char *text, Error *error)
{
    if (key->type == KEY_CHOICE) {
        fail(error, "%s can't be \"%s\"; choose one of", key->name, text);
        for (int i = 0; i <= key->high; i++)
            error_add_choice(error, i, key->choices[i]);
        return false;
    }
    return fail(error, "%s must be a %s from %s to %s%s, not \"%s\"", key->name,
                key->type == KEY_WHOLE ? "whole number" : "number", key_format(key, key->low).text,
                key_format(key, key->high).text, key->unit[0] != '\0' ? label(" (%s)", key->unit).text : "", text);
}

bool key_parse(const Key *key, const char *text, void *values, Error *error)
{
    int64_t value = 0;
    bool read = key->type == KEY_WHOLE     ? str_to_int(text, &value)
                : key->type == KEY_DECIMAL ? parse_decimal(text, &value)
                                           : parse_choice(key, text, &value);
    if (!read || value < key->low || value > key->high)
        return fail_with_expected(key, text, error);
    if (key->type == KEY_DECIMAL && key->high >= FIXED(1000) && could_be_thousands(text))
        return fail(error, "%s = %s could mean two numbers; write it with a point or with no comma", key->name,
                    text);
    key_set(key, values, (int32_t)value);
    return true;
}

static Label format_decimal(Fixed value)
{
    int64_t magnitude = value < 0 ? -(int64_t)value : value;
    int64_t scale = 1;
    for (int places = 0;; places++, scale *= 10) {
        int64_t scaled = (magnitude * scale + FIXED_ONE / 2) / FIXED_ONE;
        if ((scaled * FIXED_ONE + scale / 2) / scale != magnitude)
            continue;
        Label text = label("%s%d", value < 0 ? "-" : "", (int)(scaled / scale));
        if (places > 0)
            str_append(text.text, sizeof text.text, ".%0*d", places, (int)(scaled % scale));
        return text;
    }
}

Label key_format(const Key *key, int32_t value)
{
    if (key->type == KEY_CHOICE)
        return label("%s", key->choices[value]);
    return key->type == KEY_DECIMAL ? format_decimal(value) : label("%d", value);
}
