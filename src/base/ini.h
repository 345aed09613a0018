/* The one reader and writer for every text format: packs, replays, sounds, strings and saved facts.
 *
 *     [kind label]         ; a comment, also after a #
 *     key = value
 *     key = "quoted; with \" and \\ and \n"
 *
 * Kinds and keys are lowered. A # before a digit is text, as in "Wave #3". A `[grid]` section holds rows and
 * no keys: each of its lines is an entry with an empty key, and the whole line as its value. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/mistakes.h"

/* These keep a hostile file's tables small. */
enum { INI_KEYS_MAX = 1000 /* in one section */, INI_ALL_KEYS_MAX = 1200000, INI_SECTIONS_MAX = 100000 };

typedef struct {
    const char *key, *value;
    int line;
    char cut_at; /* the ; or # that ended the value in mid-text, with no blank before it; otherwise 0 */
} IniEntry;

typedef struct {
    const char *kind, *label; /* the label may be empty */
    int line;
    const IniEntry *entries;
    int entry_count;
    bool broken; /* its header was a mistake, so what its entries belong to is unknown */
} IniSection;

typedef struct {
    const char *file; /* the name that errors give; not owned */
    IniSection *sections;
    int section_count, section_capacity;
    IniEntry *entries;
    int entry_count, entry_capacity;
    Buffer text;
    Mistakes *mistakes; /* NULL to stop at the first */
} Ini;

/* Reads a whole file. A key repeated within a section is an error. After a failure there is nothing to free. */
bool ini_parse(Ini *ini, const char *file, Bytes bytes, Error *error);

/* The same, noting each mistake and going on. It fails only at one that can't be passed, which it doesn't note. */
bool ini_parse_all(Ini *ini, const char *file, Bytes bytes, Mistakes *mistakes, Error *error);

/* Places an error at a line. Returns whether the file is being read for all its mistakes, and then notes it. */
bool ini_go_on(const Ini *ini, int line, Error *error);

void ini_free(Ini *ini);

/* The first section of a kind, or NULL. */
const IniSection *ini_section(const Ini *ini, const char *kind);

/* A section's entry for a key, or NULL. */
const IniEntry *ini_entry(const IniSection *section, const char *key);

/* Its value, or "". */
const char *ini_section_value(const IniSection *section, const char *key);

/* A key's value in the first section of a kind, or "" if either is not there. */
const char *ini_value(const Ini *ini, const char *kind, const char *key);

/* Fails with "FILE:LINE: message". */
bool ini_fail(const Ini *ini, int line, Error *error, const char *format, ...) PRINTF_LIKE(4);

/* Checks a section's `format` key, which is 1 when absent, against the newest format that this build reads. */
bool ini_check_format(const Ini *ini, const IniSection *section, int newest, Error *error);

/* Whether the text reads back as it is from a `[kind label]` header. */
bool ini_is_label(const char *text);

/* Adds a `key = value` line, quoting the value when it would not read back as it is. */
void ini_write(Buffer *out, const char *key, const char *value);
