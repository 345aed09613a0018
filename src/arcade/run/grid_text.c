#include "arcade/run/grid_text.h"

#include <string.h>

#include "base/utf8.h"

/* What word processors, phones and web pages make of the characters that people type. */
enum { NO_BREAK_SPACE = 0xA0, TIMES_SIGN = 0xD7, RUSSIAN_HA = 0x445, ELLIPSIS = 0x2026 };

static const struct {
    uint32_t opening, closing;
} quotes[] = {{'"', '"'}, {'\'', '\''}, {0x201C, 0x201D}, {0x2018, 0x2019}, {0xAB, 0xBB}, {0x201E, 0x201C}};

typedef struct {
    Grid *grid;
    const GridFormat *format;
    GridRow row;
    const char *at; /* the rest of the line */
} RowReader;

static uint32_t peek(const char *text)
{
    return utf8_next(&text);
}

static bool is_blank(uint32_t character)
{
    return character == ' ' || character == '\t' || character == NO_BREAK_SPACE;
}

static bool ends_row(uint32_t character)
{
    return character == 0 || character == ';' || character == '#';
}

static void skip_blanks(RowReader *reader)
{
    while (is_blank(peek(reader->at)))
        utf8_next(&reader->at);
}

static bool at_end_of_token(const RowReader *reader)
{
    return is_blank(peek(reader->at)) || ends_row(peek(reader->at));
}

/* ---- Cells ---- */

static bool fail_unknown_cell(const GridFormat *format, uint32_t character, int lane, Error *error)
{
    char text[UTF8_MAX + 1] = "";
    utf8_encode(character, text);
    fail(error, "there is no cell \"%s\" (in lane %d); choose one of", text, lane + 1);
    for (int i = 0; i < format->legend_count; i++)
        error_add_choice(error, i, label("%c %s", format->legend[i].character, format->legend[i].name).text);
    return false;
}

static int find_cell(const GridFormat *format, uint32_t character)
{
    for (int i = 0; i < format->legend_count; i++) {
        if ((uint32_t)format->legend[i].character == character)
            return i;
    }
    return -1;
}

static bool read_cells(RowReader *reader, Error *error)
{
    int width = 0;
    while (!at_end_of_token(reader)) {
        uint32_t character = utf8_next(&reader->at);
        if (character == ELLIPSIS) {
            width += 3;
            continue;
        }
        int cell = find_cell(reader->format, character);
        if (cell < 0)
            return fail_unknown_cell(reader->format, character, width, error);
        if (width < reader->format->lanes)
            reader->row.cells[width] = (uint8_t)cell;
        width++;
    }
    if (width > reader->format->lanes)
        return fail(error, "this row has %d cells, but a row may have 1 to %d", width, reader->format->lanes);
    return true;
}

/* ---- The words after them ---- */

static uint32_t closing_quote(uint32_t opening)
{
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (quotes[i].opening == opening)
            return quotes[i].closing;
    }
    return 0;
}

static bool read_quoted(RowReader *reader, char text[GRID_SAYING_MAX], Error *error)
{
    skip_blanks(reader);
    uint32_t closing = closing_quote(utf8_next(&reader->at));
    if (closing == 0)
        return fail(error, "say needs its text in quotes: say \"Look out!\"");
    int length = 0;
    for (uint32_t character = utf8_next(&reader->at); character != closing; character = utf8_next(&reader->at)) {
        if (character == '\\' && (peek(reader->at) == '\\' || peek(reader->at) == closing))
            character = utf8_next(&reader->at);
        if (character == 0)
            return fail(error, "the text after say has no closing quote");
        char bytes[UTF8_MAX];
        int size = utf8_encode(character, bytes);
        if (length + size >= GRID_SAYING_MAX)
            return fail(error, "the text after say may be at most %d bytes long", GRID_SAYING_MAX - 1);
        memcpy(text + length, bytes, (size_t)size);
        length += size;
    }
    text[length] = '\0';
    return true;
}

static bool read_saying(RowReader *reader, Error *error)
{
    Grid *grid = reader->grid;
    if (reader->row.saying != 0)
        return fail(error, "a row may have only one say");
    if (grid->saying_count == GRID_SAYINGS_MAX)
        return fail(error, "a grid may have at most %d says", GRID_SAYINGS_MAX);
    if (!read_quoted(reader, grid->sayings[grid->saying_count], error))
        return false;
    reader->row.saying = (uint8_t)++grid->saying_count;
    return true;
}

/* The digits of a word such as x3, or NULL. */
static const char *repeat_digits(const char *word)
{
    uint32_t first = utf8_small(utf8_next(&word));
    bool is_times = first == 'x' || first == TIMES_SIGN || first == RUSSIAN_HA;
    return is_times && word[0] != '\0' && word[strspn(word, "0123456789")] == '\0' ? word : NULL;
}

static bool read_repeat(RowReader *reader, const char *word, Error *error)
{
    int64_t count = 0;
    if (reader->row.repeat != 0)
        return fail(error, "a row may have only one xN");
    if (!str_to_int(repeat_digits(word), &count) || count < 1 || count > GRID_REPEAT_MAX)
        return fail(error, "a row may be repeated from x1 to x%d, not %s", GRID_REPEAT_MAX, word);
    reader->row.repeat = (uint8_t)count;
    return true;
}

static bool take_game_word(RowReader *reader, int word, Error *error)
{
    const GridWord *words = reader->format->words;
    for (int other = 0; other < reader->format->word_count; other++) {
        if (other != word && grid_row_has_word(&reader->row, other) && words[other].group == words[word].group)
            return fail(error, "a row may have %s or %s, but not both", words[other].name, words[word].name);
    }
    reader->row.words |= 1U << word;
    return true;
}

static bool fail_unknown_word(const GridFormat *format, const char *word, Error *error)
{
    bool is_cells = true;
    for (const char *at = word; *at != '\0';)
        is_cells = find_cell(format, utf8_next(&at)) >= 0 && is_cells;
    fail(error, "a row can't have the word \"%s\"%s; choose one of", word,
         is_cells ? " (write its cells with no spaces between them, and . for an empty one)" : "");
    for (int i = 0; i < format->word_count; i++)
        error_add_choice(error, i, format->words[i].name);
    error_add_choice(error, format->word_count, "xN, clear, say \"TEXT\"");
    return false;
}

static bool read_word(RowReader *reader, Error *error)
{
    const char *start = reader->at;
    do
        utf8_next(&reader->at);
    while (!at_end_of_token(reader) && closing_quote(peek(reader->at)) == 0);
    Label word = label("%.*s", (int)(reader->at - start), start);
    if (str_equal_any_case(word.text, "say"))
        return read_saying(reader, error);
    if (str_equal_any_case(word.text, "clear")) {
        reader->row.clear = true;
        return true;
    }
    if (repeat_digits(word.text) != NULL)
        return read_repeat(reader, word.text, error);
    for (int i = 0; i < reader->format->word_count; i++) {
        if (str_equal_any_case(word.text, reader->format->words[i].name))
            return take_game_word(reader, i, error);
    }
    return fail_unknown_word(reader->format, word.text, error);
}

/* ---- Rows ---- */

static bool read_row(Grid *grid, const GridFormat *format, const char *line, Error *error)
{
    RowReader reader = {.grid = grid, .format = format, .at = line};
    if (!read_cells(&reader, error))
        return false;
    for (skip_blanks(&reader); !ends_row(peek(reader.at)); skip_blanks(&reader)) {
        if (!read_word(&reader, error))
            return false;
    }
    if (reader.row.repeat == 0)
        reader.row.repeat = 1;
    grid->rows[grid->row_count++] = reader.row;
    return true;
}

/* Whether the last row brings more of some cell than the legend allows. */
static bool check_cell_limits(const Grid *grid, const GridFormat *format, Error *error)
{
    const GridRow *row = &grid->rows[grid->row_count - 1];
    for (int lane = 0; lane < format->lanes; lane++) {
        const GridCell *cell = &format->legend[row->cells[lane]];
        if (cell->most > 0 && grid_count_cells(grid, row->cells[lane], row->cells[lane]) > cell->most)
            return fail(error, "a grid may have at most %d of the cell %c (%s)", cell->most, cell->character,
                        cell->name);
    }
    return true;
}

bool grid_read(Grid *grid, const GridFormat *format, const Ini *ini, const IniSection *section, Error *error)
{
    memset(grid, 0, sizeof *grid);
    if (section->entry_count == 0) {
        fail(error, "this grid has no rows");
        return ini_go_on(ini, section->line, error);
    }
    if (section->entry_count > GRID_ROWS_MAX) {
        fail(error, "a grid may have at most %d rows; xN repeats one", GRID_ROWS_MAX);
        return ini_go_on(ini, section->entries[GRID_ROWS_MAX].line, error);
    }
    int32_t length = 0;
    for (const IniEntry *entry = section->entries; entry < section->entries + section->entry_count; entry++) {
        if (!read_row(grid, format, entry->value, error) || !check_cell_limits(grid, format, error)) {
            if (!ini_go_on(ini, entry->line, error))
                return false;
            continue;
        }
        length += grid->rows[grid->row_count - 1].repeat;
        if (length > GRID_PLAYED_ROWS_MAX) {
            fail(error, "with its repeats, a grid may play at most %d rows", GRID_PLAYED_ROWS_MAX);
            return ini_go_on(ini, entry->line, error);
        }
    }
    return true;
}

static void write_saying(const char *text, Buffer *out)
{
    buffer_add_text(out, "  say \"");
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\')
            buffer_add_text(out, "\\");
        buffer_add(out, text, 1);
    }
    buffer_add_text(out, "\"");
}

void grid_write(const Grid *grid, const GridFormat *format, const char *id, Buffer *out)
{
    buffer_format(out, "[grid %s]\n", id);
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (int lane = 0; lane < format->lanes; lane++)
            buffer_add(out, &format->legend[row->cells[lane]].character, 1);
        for (int word = 0; word < format->word_count; word++) {
            if (grid_row_has_word(row, word))
                buffer_format(out, "  %s", format->words[word].name);
        }
        if (row->repeat > 1)
            buffer_format(out, "  x%d", row->repeat);
        if (row->clear)
            buffer_add_text(out, "  clear");
        if (row->saying != 0)
            write_saying(grid->sayings[row->saying - 1], out);
        buffer_add_text(out, "\n");
    }
}
