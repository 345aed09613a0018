#include "base/ini_stream.h"

#include "base/encoding.h"

enum { PIECE_BYTES = 64 << 10 }; /* a piece ends at the first section after so many */

bool ini_stream_open(IniStream *stream, const char *file, Bytes bytes, Error *error)
{
    *stream = (IniStream){.file = file, .bytes = bytes};
    if (!encoding_is_utf16(bytes))
        return true;
    bool read = encoding_read(file, bytes, &stream->converted, error);
    stream->bytes = buffer_bytes(&stream->converted);
    return read;
}

static bool ends_line(Bytes bytes, size_t at)
{
    bool before_lf = at + 1 < bytes.size && bytes.data[at + 1] == '\n';
    return bytes.data[at] == '\n' || (bytes.data[at] == '\r' && !before_lf);
}

static bool starts_section(Bytes bytes, size_t at)
{
    while (at < bytes.size && (bytes.data[at] == ' ' || bytes.data[at] == '\t'))
        at++;
    return at < bytes.size && bytes.data[at] == '[';
}

/* No value goes on past its line, so the file can be cut before any line that starts with a bracket. */
static Bytes cut_piece(Bytes rest, int *lines)
{
    *lines = 0;
    for (size_t at = 0; at < rest.size; at++) {
        if (!ends_line(rest, at))
            continue;
        ++*lines;
        if (at >= PIECE_BYTES && starts_section(rest, at + 1))
            return (Bytes){.data = rest.data, .size = at + 1};
    }
    return rest;
}

/* Parses a faulty piece again behind as many empty lines as came before it, so that the error names the true line.
 */
static bool fail_in_place(IniStream *stream, Bytes piece, Error *error)
{
    Buffer text = {0};
    for (int i = 0; i < stream->lines_parsed; i++)
        buffer_add_text(&text, "\n");
    buffer_add(&text, piece.data, piece.size);
    ini_parse(&stream->piece, stream->file, buffer_bytes(&text), error);
    buffer_free(&text);
    return false;
}

static bool parse_piece(IniStream *stream, Error *error)
{
    int lines = 0;
    Bytes rest = {.data = stream->bytes.data + stream->parsed, .size = stream->bytes.size - stream->parsed};
    Bytes piece = cut_piece(rest, &lines);
    Ini *ini = &stream->piece;
    ini_free(ini);
    stream->next_section = 0;
    if (piece.size > INI_STREAM_SECTION_MAX + PIECE_BYTES) {
        fail(error, "a section may be at most %d MB", INI_STREAM_SECTION_MAX >> 20);
        return error_locate(error, stream->file, 0);
    }
    if (!ini_parse(ini, stream->file, piece, error))
        return fail_in_place(stream, piece, error);
    for (int i = 0; i < ini->section_count; i++)
        ini->sections[i].line += stream->lines_parsed;
    for (int i = 0; i < ini->entry_count; i++)
        ini->entries[i].line += stream->lines_parsed;
    stream->parsed += piece.size;
    stream->lines_parsed += lines;
    return true;
}

bool ini_stream_next(IniStream *stream, const IniSection **section, Error *error)
{
    *section = NULL;
    while (stream->next_section == stream->piece.section_count) {
        if (stream->parsed == stream->bytes.size)
            return true;
        if (!parse_piece(stream, error))
            return false;
    }
    *section = &stream->piece.sections[stream->next_section++];
    return true;
}

bool ini_stream_at_last(const IniStream *stream)
{
    return stream->next_section == stream->piece.section_count && stream->parsed == stream->bytes.size;
}

void ini_stream_rewind(IniStream *stream)
{
    ini_free(&stream->piece);
    stream->parsed = 0;
    stream->lines_parsed = 0;
    stream->next_section = 0;
}

void ini_stream_close(IniStream *stream)
{
    ini_free(&stream->piece);
    buffer_free(&stream->converted);
}
