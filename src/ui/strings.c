#include "ui/strings.h"

#include <string.h>

#include "base/assets.h"
#include "base/hash.h"
#include "base/ini.h"
#include "base/memory.h"

#define TEXT_FOLDER "text/"

/* Each string is its name, a NUL, its text and a NUL, all in one buffer. */
static struct {
    Buffer pool;
    int count;
    const char **slots; /* a hash table of the names, less than half full */
    uint32_t slot_count;
    const Language *language;
    Label missing;
} table;

/* The slot that has the name, or else the empty one where it belongs. */
static const char **slot_for(const char *name)
{
    Hash hash = hash_start();
    hash_add_text(&hash, name);
    uint32_t slot = (uint32_t)hash.value % table.slot_count;
    while (table.slots[slot] != NULL && !str_equal(table.slots[slot], name))
        slot = (slot + 1) % table.slot_count;
    return &table.slots[slot];
}

static const char *string_after(const char *string)
{
    return string + strlen(string) + 1;
}

static void fill_slots(void)
{
    table.slot_count = 2 * (uint32_t)table.count + 1;
    table.slots = memory_new(table.slot_count * sizeof *table.slots);
    const char *name = table.pool.data;
    for (int i = 0; i < table.count; i++, name = string_after(string_after(name)))
        *slot_for(name) = name;
}

static bool add_file(const Asset *file, Error *error)
{
    Ini ini;
    if (!ini_parse(&ini, file->path, file->bytes, error))
        return false;
    for (int i = 0; i < ini.section_count; i++) {
        const IniSection *section = &ini.sections[i];
        for (int j = 0; j < section->entry_count; j++) {
            table.count++;
            buffer_format(&table.pool, "%s.%s", section->label, section->entries[j].key);
            buffer_add(&table.pool, "", 1);
            buffer_add(&table.pool, section->entries[j].value, strlen(section->entries[j].value) + 1);
        }
    }
    ini_free(&ini);
    return true;
}

/* Whether all of a language's files are here. It asks for those that aren't. */
static bool fetch_folder(const char *folder)
{
    bool ready = true;
    for (int i = 0; i < assets_count; i++) {
        if (str_starts_with(assets[i].path, folder) && asset_fetch(assets[i].path, &(Bytes){0}) != ASSET_READY)
            ready = false;
    }
    return ready;
}

const Language *strings_language(void)
{
    return table.language != NULL ? table.language : &languages[0];
}

/* English lies under every language's, as a game's legend may have no translation. NULL for a language without. */
static const Asset *editor_file(const Language *language)
{
    return asset_find(label(TEXT_FOLDER "editor-%s.ini", language->code).text);
}

static bool fetch_editor_file(const Language *language)
{
    const Asset *file = editor_file(language);
    return file == NULL || asset_fetch(file->path, &(Bytes){0}) == ASSET_READY;
}

bool strings_fetch_editor(void)
{
    bool has_english = fetch_editor_file(&languages[0]);
    return fetch_editor_file(strings_language()) && has_english;
}

static bool add_editor_file(const Language *language, Error *error)
{
    const Asset *file = editor_file(language);
    return file == NULL || file->state != ASSET_READY || add_file(file, error);
}

bool strings_load(const Language *language, Error *error)
{
    Label folder = label(TEXT_FOLDER "%s/", language->code);
    if (!fetch_folder(folder.text))
        folder = label(TEXT_FOLDER "en/");
    strings_free();
    table.language = language;
    if (!add_editor_file(&languages[0], error) || (language != &languages[0] && !add_editor_file(language, error)))
        return false;
    for (int i = 0; i < assets_count; i++) {
        if (str_starts_with(assets[i].path, folder.text) && !add_file(&assets[i], error))
            return false;
    }
    fill_slots();
    return true;
}

void strings_free(void)
{
    buffer_free(&table.pool);
    memory_free(table.slots);
    memset(&table, 0, sizeof table);
}

const char *tr_find(const char *name)
{
    const char *found = table.slots != NULL ? *slot_for(name) : NULL;
    return found != NULL ? string_after(found) : NULL;
}

const char *tr(const char *name)
{
    const char *text = tr_find(name);
    if (text == NULL)
        table.missing = label_of(name);
    return text != NULL ? text : "?";
}

const char *tr_named(const char *format, ...)
{
    Label name;
    va_list arguments;
    va_start(arguments, format);
    str_vformat(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return tr(name.text);
}

Label tr_fill(const char *name, const char *first, const char *second)
{
    Label result = {""};
    for (const char *rest = tr(name); *rest != '\0';) {
        const char *filling = str_starts_with(rest, "{1}") ? first : str_starts_with(rest, "{2}") ? second : NULL;
        int length = filling != NULL ? 3 : 1 + (int)strcspn(rest + 1, "{");
        if (filling != NULL)
            str_append(result.text, sizeof result.text, "%s", filling);
        else
            str_append(result.text, sizeof result.text, "%.*s", length, rest);
        rest += length;
    }
    return result;
}

Label tr_count(const char *name, int64_t count)
{
    Label plural = label("%s.%s", name, strings_language()->plural(count));
    if (tr_find(plural.text) == NULL) /* English stands in until a language arrives */
        plural = label("%s.other", name);
    return tr_fill(tr_find(plural.text) != NULL ? plural.text : name, tr_number(count).text, "");
}

Label tr_number(int64_t number)
{
    Label plain = label("%lld", (long long)number);
    int length = (int)strlen(plain.text), sign = number < 0;
    int first_group = sign + (length - sign - 1) % 3 + 1;
    Label grouped = label("%.*s", first_group, plain.text);
    for (int at = first_group; at < length; at += 3)
        str_append(grouped.text, sizeof grouped.text, "%s%.3s", tr("format.thousands"), plain.text + at);
    return grouped;
}

const char *strings_missing(void)
{
    return table.missing.text;
}
