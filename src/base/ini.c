#include "base/ini.h"

#include <string.h>

#include "base/encoding.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/str.h"

#define BLANKS " \t"
#define NO_BREAK_SPACE "\xC2\xA0"

/* No-break spaces count as blanks: they come with text pasted from a web page. */
static char *skip_blanks(char *text)
{
    for (text += strspn(text, BLANKS); str_starts_with(text, NO_BREAK_SPACE); text += strspn(text, BLANKS))
        text += 2;
    return text;
}

static char *trim(char *text)
{
    text = skip_blanks(text);
    for (size_t length = strlen(text); length > 0; text[length] = '\0') {
        if (strchr(BLANKS, text[length - 1]) != NULL)
            length--;
        else if (length >= 2 && str_starts_with(text + length - 2, NO_BREAK_SPACE))
            length -= 2;
        else
            break;
    }
    return text;
}

static bool ends_line(char *text)
{
    char next = *skip_blanks(text);
    return next == '\0' || next == ';' || next == '#';
}

static char *cut_comment(char *value, char *cut_at)
{
    for (char *at = value; *at != '\0'; at++) {
        if (*at == ';' || (*at == '#' && (at[1] < '0' || at[1] > '9'))) {
            if (at > value && strchr(BLANKS, at[-1]) == NULL)
                *cut_at = *at;
            *at = '\0';
            break;
        }
    }
    return trim(value);
}

/* Where the quote that opens `value` closes, if only a comment follows that; otherwise the quotes are text. */
static char *closing_quote(char *value)
{
    if (value[0] != '"' && value[0] != '\'')
        return NULL;
    for (char *at = value + 1; *at != '\0'; at++) {
        if (*at == '\\' && at[1] != '\0')
            at++;
        else if (*at == value[0])
            return ends_line(at + 1) ? at : NULL;
    }
    return NULL;
}

static char *read_value(char *value, char *cut_at)
{
    const char *end = closing_quote(value);
    if (end == NULL)
        return cut_comment(value, cut_at);
    char *out = value;
    for (const char *at = value + 1; at < end; at++) {
        if (*at == '\\' && strchr("\\\"'nr", at[1]) != NULL) {
            at++;
            *out++ = (char)(*at == 'n' ? '\n' : *at == 'r' ? '\r' : *at);
        } else {
            *out++ = *at;
        }
    }
    *out = '\0';
    return value;
}

static void add_section(Ini *ini, IniSection section)
{
    ini->sections =
        memory_reserve(ini->sections, &ini->section_capacity, ini->section_count + 1, sizeof *ini->sections);
    ini->sections[ini->section_count++] = section;
}

static bool read_header(Ini *ini, char *text, int line, Error *error)
{
    char *end = strchr(text, ']');
    if (end == NULL || !ends_line(end + 1)) {
        add_section(ini, (IniSection){"", "", line, .broken = true});
        return fail(error, "expected a section header such as [pack], alone on its line");
    }
    *end = '\0';
    char *kind = trim(text + 1);
    char *kind_end = kind;
    while (*kind_end != '\0' && skip_blanks(kind_end) == kind_end)
        kind_end++;
    char *name = skip_blanks(kind_end);
    *kind_end = '\0';
    str_lower(kind);
    add_section(ini, (IniSection){kind, name, line});
    return true;
}

/* A hash table of entries, by index plus one. Those of earlier sections count as empty, so it is never cleared. */
typedef struct {
    int slots[2 * INI_KEYS_MAX];
} KeySet;

static int *slot_for(KeySet *keys, const Ini *ini, int first_entry, const char *key)
{
    Hash hash = hash_start();
    hash_add_text(&hash, key);
    for (;; hash.value++) {
        int *slot = &keys->slots[hash.value % COUNT_OF(keys->slots)];
        if (*slot <= first_entry || str_equal(ini->entries[*slot - 1].key, key))
            return slot;
    }
}

static bool read_entry(Ini *ini, KeySet *keys, char *text, int line, Error *error)
{
    char *equals = text + strcspn(text, "=;#");
    if (*equals != '=' || equals == text)
        return fail(error, "expected \"key = value\" or a [section], not \"%s\"", text);
    *equals = '\0';
    char *key = trim(text);
    str_lower(key);
    if (ini->section_count == 0)
        return fail(error, "\"%s\" comes before any [section]", key);

    IniSection *section = &ini->sections[ini->section_count - 1];
    if (section->entry_count == INI_KEYS_MAX)
        return fail(error, "a section may hold at most %d keys", INI_KEYS_MAX);
    int first_entry = ini->entry_count - section->entry_count, *slot = slot_for(keys, ini, first_entry, key);
    if (*slot > first_entry)
        return fail(error, "\"%s\" is already set on line %d", key, ini->entries[*slot - 1].line);
    *slot = ini->entry_count + 1;
    ini->entries = memory_reserve(ini->entries, &ini->entry_capacity, ini->entry_count + 1, sizeof *ini->entries);
    IniEntry entry = {.key = key, .line = line};
    entry.value = read_value(skip_blanks(equals + 1), &entry.cut_at);
    ini->entries[ini->entry_count++] = entry;
    section->entry_count++;
    return true;
}

static void add_row(Ini *ini, const char *text, int line)
{
    ini->entries = memory_reserve(ini->entries, &ini->entry_capacity, ini->entry_count + 1, sizeof *ini->entries);
    ini->entries[ini->entry_count++] = (IniEntry){"", text, line};
    ini->sections[ini->section_count - 1].entry_count++;
}

static bool read_line(Ini *ini, KeySet *keys, char *text, int line, Error *error)
{
    if (text[0] == '[')
        return read_header(ini, text, line, error);
    if (ini->section_count == 0 || !str_equal(ini->sections[ini->section_count - 1].kind, "grid"))
        return read_entry(ini, keys, text, line, error);
    add_row(ini, text, line);
    return true;
}

static bool read_lines(Ini *ini, Error *error)
{
    KeySet keys = {{0}};
    char *next = ini->text.data;
    for (int line = 1; next != NULL; line++) {
        char *text = skip_blanks(next);
        next = strchr(text, '\n');
        if (next != NULL)
            *next++ = '\0';
        if (ends_line(text))
            continue;
        if (text[0] == '[' && ini->section_count == INI_SECTIONS_MAX)
            return ini_fail(ini, line, error, "a file may hold at most %d sections", INI_SECTIONS_MAX);
        if (ini->entry_count == INI_ALL_KEYS_MAX)
            return ini_fail(ini, line, error, "a file may hold at most %d keys", INI_ALL_KEYS_MAX);
        if (!read_line(ini, &keys, text, line, error) && !ini_go_on(ini, line, error))
            return false;
    }
    return true;
}

bool ini_go_on(const Ini *ini, int line, Error *error)
{
    error_locate(error, ini->file, line);
    return mistakes_add(ini->mistakes, error);
}

bool ini_parse(Ini *ini, const char *file, Bytes bytes, Error *error)
{
    return ini_parse_all(ini, file, bytes, NULL, error);
}

bool ini_parse_all(Ini *ini, const char *file, Bytes bytes, Mistakes *mistakes, Error *error)
{
    *ini = (Ini){.file = file, .mistakes = mistakes};
    if (!encoding_read(file, bytes, &ini->text, error) || !read_lines(ini, error)) {
        ini_free(ini);
        return false;
    }
    /* The entries have stopped moving, so sections can point at theirs. */
    for (int i = 0, first = 0; i < ini->section_count; first += ini->sections[i++].entry_count)
        ini->sections[i].entries = ini->sections[i].entry_count > 0 ? &ini->entries[first] : NULL;
    return true;
}

void ini_free(Ini *ini)
{
    memory_free(ini->sections);
    memory_free(ini->entries);
    buffer_free(&ini->text);
    *ini = (Ini){0};
}

const IniSection *ini_section(const Ini *ini, const char *kind)
{
    for (int i = 0; i < ini->section_count; i++) {
        if (str_equal(ini->sections[i].kind, kind))
            return &ini->sections[i];
    }
    return NULL;
}

const IniEntry *ini_entry(const IniSection *section, const char *key)
{
    for (int i = 0; i < section->entry_count; i++) {
        if (str_equal(section->entries[i].key, key))
            return &section->entries[i];
    }
    return NULL;
}

const char *ini_section_value(const IniSection *section, const char *key)
{
    const IniEntry *entry = ini_entry(section, key);
    return entry != NULL ? entry->value : "";
}

const char *ini_value(const Ini *ini, const char *kind, const char *key)
{
    const IniSection *section = ini_section(ini, kind);
    return section != NULL ? ini_section_value(section, key) : "";
}

bool ini_fail(const Ini *ini, int line, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str_vformat(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error_locate(error, ini->file, line);
}

bool ini_check_format(const Ini *ini, const IniSection *section, int newest, Error *error)
{
    const IniEntry *entry = ini_entry(section, "format");
    int64_t format = 0;
    if (entry == NULL)
        return true;
    if (!str_to_int(entry->value, &format) || format < 1)
        return ini_fail(ini, entry->line, error, "format must be a whole number from 1, not \"%s\"", entry->value);
    if (format > newest)
        return ini_fail(ini, entry->line, error,
                        "this file is format %s, from a newer Pentacade; this one reads %d", entry->value, newest);
    return true;
}

bool ini_is_label(const char *text)
{
    Label trimmed;
    return strpbrk(text, "]\r\n") == NULL && str_copy(trimmed.text, sizeof trimmed.text, text) &&
           str_equal(trim(trimmed.text), text);
}

static void add_quoted(Buffer *out, const char *value)
{
    buffer_add_text(out, "\"");
    for (const char *at = value; *at != '\0'; at++) {
        if (strchr("\"\\\r\n", *at) != NULL)
            buffer_format(out, "\\%c", *at == '\n' ? 'n' : *at == '\r' ? 'r' : *at);
        else
            buffer_add(out, at, 1);
    }
    buffer_add_text(out, "\"");
}

void ini_write(Buffer *out, const char *key, const char *value)
{
    size_t length = strlen(value);
    bool plain = strpbrk(value, ";#\"'\t\r\n") == NULL && strstr(value, NO_BREAK_SPACE) == NULL &&
                 (length == 0 || (value[0] != ' ' && value[length - 1] != ' '));
    buffer_add_text(out, key);
    buffer_add_text(out, " = ");
    if (plain)
        buffer_add(out, value, length);
    else
        add_quoted(out, value);
    buffer_add_text(out, "\n");
}
