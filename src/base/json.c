#include "base/json.h"

#include "base/str.h"
#include "base/utf8.h"

static void add_string(Buffer *out, const char *text)
{
    buffer_add_text(out, "\"");
    while (*text != '\0') {
        uint32_t character = utf8_next(&text);
        char bytes[UTF8_MAX];
        if (character == '"' || character == '\\')
            buffer_format(out, "\\%c", (char)character);
        else if (utf8_is_control(character))
            buffer_format(out, "\\u%04x", character);
        else
            buffer_add(out, bytes, (size_t)utf8_encode(character, bytes));
    }
    buffer_add_text(out, "\"");
}

static void start_value(Json *json, const char *key)
{
    bool on_own_line = json->depth == 1 && key == NULL;
    if (on_own_line)
        buffer_add_text(json->out, json->has_items ? ",\n  " : "\n  ");
    else if (json->has_items)
        buffer_add_text(json->out, ", ");
    if (key != NULL) {
        add_string(json->out, key);
        buffer_add_text(json->out, ": ");
    }
    json->has_items = true;
}

static void open_bracket(Json *json, const char *key, const char *bracket)
{
    start_value(json, key);
    buffer_add_text(json->out, bracket);
    json->depth++;
    json->has_items = false;
}

static void close_bracket(Json *json, const char *bracket)
{
    buffer_add_text(json->out, bracket);
    json->depth--;
    json->has_items = true;
}

void json_open_object(Json *json, const char *key)
{
    open_bracket(json, key, "{");
}

void json_close_object(Json *json)
{
    close_bracket(json, "}");
}

void json_open_array(Json *json, const char *key)
{
    open_bracket(json, key, "[");
}

void json_close_array(Json *json)
{
    close_bracket(json, json->depth == 1 ? "\n]" : "]");
}

void json_text(Json *json, const char *key, const char *text)
{
    start_value(json, key);
    add_string(json->out, text);
}

void json_number(Json *json, const char *key, const char *digits)
{
    start_value(json, key);
    buffer_add_text(json->out, digits);
}

void json_int(Json *json, const char *key, int64_t value)
{
    json_number(json, key, label("%lld", (long long)value).text);
}

void json_bool(Json *json, const char *key, bool value)
{
    start_value(json, key);
    buffer_add_text(json->out, value ? "true" : "false");
}
