/* Reads a long INI file a section at a time. It parses a piece of the file at once, so it needs little memory and
 * ini.h's limits on the number of sections and keys don't apply. */
#pragma once

#include "base/ini.h"

enum { INI_STREAM_SECTION_MAX = 16 << 20 };

typedef struct {
    const char *file;
    Bytes bytes;      /* UTF-8 */
    Buffer converted; /* holds them for a file that came as UTF-16 */
    size_t parsed;    /* how many of them have been */
    int lines_parsed;
    Ini piece; /* has the latest section, with its lines counted from the start of the file */
    int next_section;
} IniStream;

/* The bytes must last until ini_stream_close, which follows a failure too. */
bool ini_stream_open(IniStream *stream, const char *file, Bytes bytes, Error *error);

/* Gives the next section, which lasts until the next call, or NULL at the end. */
bool ini_stream_next(IniStream *stream, const IniSection **section, Error *error);

/* Whether the section last given is the file's last. */
bool ini_stream_at_last(const IniStream *stream);

void ini_stream_rewind(IniStream *stream);
void ini_stream_close(IniStream *stream);
