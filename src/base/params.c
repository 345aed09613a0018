#include "base/params.h"

#include <string.h>

const char *const param_switch_names[2] = {"no", "yes"};

void param_set(const Param *param, void *values, int32_t value)
{
    memcpy((char *)values + param->offset, &value, sizeof value);
}

int32_t param_get(const Param *param, const void *values)
{
    int32_t value = 0;
    memcpy(&value, (const char *)values + param->offset, sizeof value);
    return value;
}

void params_reset(ParamTable table, void *values)
{
    for (int i = 0; i < table.count; i++)
        param_set(&table.params[i], values, table.params[i].fallback);
}

const Param *params_find(ParamTable table, const char *name)
{
    for (int i = 0; i < table.count; i++) {
        if (str_equal(table.params[i].name, name))
            return &table.params[i];
    }
    return NULL;
}

void params_write(ParamTable table, const void *values, Buffer *out)
{
    for (int i = 0; i < table.count; i++) {
        const Param *param = &table.params[i];
        buffer_format(out, "%s = %s\n", param->name, param_format(param, param_get(param, values)).text);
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

static bool parse_choice(const Param *param, const char *text, int64_t *value)
{
    static const char *const switch_synonyms[] = {"false", "true", "off", "on", "0", "1"};
    for (*value = 0; *value <= param->high; ++*value) {
        if (str_equal_any_case(param->choices[*value], text))
            return true;
    }
    for (int i = 0; param->choices == param_switch_names && i < COUNT_OF(switch_synonyms); i++) {
        *value = i % 2;
        if (str_equal_any_case(switch_synonyms[i], text))
            return true;
    }
    return false;
}

static bool fail_with_expected(const Param *param, const char *text, Error *error)
{
    if (param->type == PARAM_CHOICE) {
        fail(error, "%s can't be \"%s\"; choose one of", param->name, text);
        for (int i = 0; i <= param->high; i++)
            error_add_choice(error, i, param->choices[i]);
        return false;
    }
    return fail(error, "%s must be a %s from %s to %s%s, not \"%s\"", param->name,
                param->type == PARAM_WHOLE ? "whole number" : "number", param_format(param, param->low).text,
                param_format(param, param->high).text,
                param->unit[0] != '\0' ? label(" (%s)", param->unit).text : "", text);
}

bool param_parse(const Param *param, const char *text, void *values, Error *error)
{
    int64_t value = 0;
    bool read = false;
    switch (param->type) {
    case PARAM_WHOLE: read = str_to_int(text, &value); break;
    case PARAM_DECIMAL: read = parse_decimal(text, &value); break;
    case PARAM_CHOICE: read = parse_choice(param, text, &value); break;
    }
    if (!read || value < param->low || value > param->high)
        return fail_with_expected(param, text, error);
    if (param->type == PARAM_DECIMAL && param->high >= FIXED(1000) && could_be_thousands(text))
        return fail(error, "%s = %s could mean two numbers; write it with a point or with no comma", param->name,
                    text);
    param_set(param, values, (int32_t)value);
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

Label param_format(const Param *param, int32_t value)
{
    if (param->type == PARAM_CHOICE)
        return label_of(param->choices[value]);
    return param->type == PARAM_DECIMAL ? format_decimal(value) : label("%d", value);
}
