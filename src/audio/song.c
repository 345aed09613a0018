#include "audio/song.h"

#include <string.h>

#include "audio/sound.h"
#include "base/ini.h"

enum { OCTAVE = 12, A4 = 4 * OCTAVE + 9, LOWEST_ROOT = 4 * OCTAVE + 4 /* E4 */ };

static const Param song_params[] = {
    WHOLE_PARAM(Song, tempo, "", 120, 40, 240, "Beats a minute"),
    WHOLE_PARAM(Song, beats, "", 4, 2, 12, "Beats a bar"),
    DECIMAL_PARAM(Song, volume, "", 1, 0, 2, "Scales every part"),
    SWITCH_PARAM(Song, band, false, "Whether it accompanies a run, which leads it"),
};

static const Param part_params[] = {
    DECIMAL_PARAM(Part, enters, "", 0, 0, 1, "The danger at which it is fully in"),
    DECIMAL_PARAM(Part, sustain, "", 0, 0, 1, "The share of a note's written length that is added to `hold`"),
};

static const ParamTable song_table = PARAM_TABLE(song_params);
static const ParamTable part_table = PARAM_TABLE(part_params);

typedef struct {
    int root; /* semitones from A4 */
    bool minor;
} Chord;

/* The bars of one section. */
typedef struct {
    Chord chords[BARS_MAX];
    int count;
} Harmony;

/* ---- Words ---- */

static int word_length(const char *word)
{
    return (int)strcspn(word, " \t");
}

static const char *next_word(const char *word)
{
    word += word_length(word);
    return word + strspn(word, " \t");
}

static bool fail_word(const char *word, const char *expected, Error *error)
{
    return fail(error, "\"%.*s\" is not %s", word_length(word), word, expected);
}

/* Reads a letter and any sharp or flat as semitones above C. Returns how many characters that took. */
static int read_letter(const char *word, int *semitones)
{
    static const int8_t letters[] = {9, 11, 0, 2, 4, 5, 7};
    if (*word < 'A' || *word > 'G')
        return 0;
    int accidental = (word[1] == '#') - (word[1] == 'b');
    *semitones = letters[*word - 'A'] + accidental;
    return 1 + (accidental != 0);
}

static bool read_chords(Harmony *harmony, const char *word, int bars_left, Error *error)
{
    for (; *word != '\0'; word = next_word(word)) {
        int root = 0, length = read_letter(word, &root);
        bool minor = word[length] == 'm';
        if (length == 0 || length + minor != word_length(word))
            return fail_word(word, "a chord such as C, Am or Bb", error);
        if (harmony->count == bars_left)
            return fail(error, "a song may have at most %d bars", BARS_MAX);
        root += 4 * OCTAVE;
        harmony->chords[harmony->count++] = (Chord){root + (root < LOWEST_ROOT ? OCTAVE : 0) - A4, minor};
    }
    return true;
}

static bool read_stroke(Stroke *stroke, const char *word, Chord chord, Error *error)
{
    static const int8_t degrees[] = {0, 2, 4, 5, 7, 9, 10, 12, 14};
    int length = word_length(word), semitones = 0, letter_length = read_letter(word, &semitones);
    *stroke = (Stroke){.note_count = 1, .soft = *word == 'o'};
    if (length == 1 && (*word == 'x' || *word == 'o'))
        return true;
    if (letter_length > 0 && (int)strspn(word + letter_length, "12345678") == 1 && length == letter_length + 1) {
        stroke->semitones[0] = (int8_t)((word[letter_length] - '0') * OCTAVE + semitones - A4);
        return true;
    }
    for (int i = 0; i < length; i++) {
        if (i == CHORD_NOTES_MAX || word[i] < '1' || word[i] > '9')
            return fail_word(word, "a note such as F#4, up to 3 degrees such as 135, or one of x o . -", error);
        stroke->semitones[i] = (int8_t)(chord.root + degrees[word[i] - '1'] - (word[i] == '3' && chord.minor));
    }
    stroke->note_count = (uint8_t)length;
    stroke->of_chord = true;
    return true;
}

int song_degree_over(int semitones, int root, bool minor)
{
    const int c5 = 5 * OCTAVE - A4, major_third = 4, lowest = LOWEST_ROOT - A4;
    int interval = semitones - c5;
    return lowest + (root - lowest + 4 * OCTAVE) % OCTAVE + interval - (minor && interval == major_third);
}

/* ---- Lines ---- */

/* A bar's words share it equally. `held` is the stroke that a dot would lengthen, or NULL after a rest. */
static bool read_bar(Stroke *strokes, const char *word, Chord chord, Stroke **held, Error *error)
{
    int count = 0;
    for (const char *at = word; *at != '\0' && *at != '|'; at = next_word(at))
        count++;
    if (count == 0 || BAR_PULSES % count != 0)
        return fail(error, "a bar can't be split into %d steps, only into a divisor of %d", count, BAR_PULSES);
    for (int pulse = 0; pulse < BAR_PULSES; pulse += BAR_PULSES / count, word = next_word(word)) {
        bool single = word_length(word) == 1;
        if (single && *word == '-') {
            *held = NULL;
        } else if (!single || *word != '.') {
            *held = &strokes[pulse];
            if (!read_stroke(*held, word, chord, error))
                return false;
        }
        if (*held != NULL)
            (*held)->pulses += BAR_PULSES / count;
    }
    return true;
}

/* A line goes round until it has filled its section. */
static bool read_line(Stroke *strokes, const char *line, const Harmony *harmony, Error *error)
{
    const char *bar = line;
    Stroke *held = NULL;
    for (int i = 0; i < harmony->count; i++) {
        if (!read_bar(&strokes[i * BAR_PULSES], bar, harmony->chords[i], &held, error))
            return false;
        bar = strchr(bar, '|');
        bar = bar != NULL ? bar + 1 + strspn(bar + 1, " \t") : line;
    }
    return bar == line || fail(error, "these bars don't go evenly into the section's %d", harmony->count);
}

/* ---- Sections ---- */

/* The section of a kind that a word names, or NULL. */
static const IniSection *find_section(const Ini *ini, const char *kind, const char *word)
{
    Label name = label("%.*s", word_length(word), word);
    for (int i = 0; i < ini->section_count; i++) {
        if (str_equal(ini->sections[i].kind, kind) && str_equal(ini->sections[i].label, name.text))
            return &ini->sections[i];
    }
    return NULL;
}

static bool append_section(Song *song, const Ini *ini, const IniSection *section, Error *error)
{
    Harmony harmony = {0};
    const IniEntry *chords = ini_entry(section, "chords");
    if (chords != NULL && !read_chords(&harmony, chords->value, BARS_MAX - song->bar_count, error))
        return error_locate(error, ini->file, chords->line);
    if (harmony.count == 0)
        return ini_fail(ini, section->line, error, "a section needs chords");
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (entry != chords && find_section(ini, "part", entry->key) == NULL)
            return ini_fail(ini, entry->line, error, "there is no [part %s]", entry->key);
    }
    for (Part *part = song->parts; part < song->parts + song->part_count; part++) {
        const IniEntry *line = ini_entry(section, part->name);
        if (line == NULL)
            line = ini_entry(find_section(ini, "part", part->name), "notes");
        if (line != NULL && !read_line(&part->strokes[song->bar_count * BAR_PULSES], line->value, &harmony, error))
            return error_locate(error, ini->file, line->line);
    }
    song->bar_count += harmony.count;
    return true;
}

/* Reads a section's keys into `values`, and into `patch` if there is one. The key `later` is left for the caller.
 */
static bool read_keys(const Ini *ini, const IniSection *section, ParamTable table, void *values, Patch *patch,
                      const char *later, Error *error)
{
    params_reset(table, values);
    for (int i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        if (str_equal(entry->key, later))
            continue;
        const Param *patch_key = patch != NULL ? params_find(patch_table, entry->key) : NULL;
        const Param *param = patch_key != NULL ? patch_key : params_find(table, entry->key);
        if (param == NULL)
            return ini_fail(ini, entry->line, error, "a %s has no key \"%s\"", section->kind, entry->key);
        if (!param_parse(param, entry->value, patch_key != NULL ? patch : values, error))
            return error_locate(error, ini->file, entry->line);
    }
    return true;
}

static bool add_part(Song *song, const Ini *ini, const IniSection *section, Error *error)
{
    if (song->part_count == PARTS_MAX)
        return ini_fail(ini, section->line, error, "a song may have at most %d parts", PARTS_MAX);
    Part *part = &song->parts[song->part_count++];
    str_copy(part->name, sizeof part->name, section->label);
    if (find_section(ini, "part", part->name) != section)
        return ini_fail(ini, section->line, error, "a part needs one short word of its own as a name");
    params_reset(patch_table, &part->patch);
    return read_keys(ini, section, part_table, part, &part->patch, "notes", error);
}

static bool read_song(Song *song, const Ini *ini, Error *error)
{
    const IniSection *head = ini_section(ini, "song");
    const IniEntry *form = head != NULL ? ini_entry(head, "form") : NULL;
    if (form == NULL || form->value[0] == '\0')
        return ini_fail(ini, 0, error, "expected [song] with a form");
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        bool is_part = str_equal(section->kind, "part");
        if (!is_part && section != head && !str_equal(section->kind, "section"))
            return ini_fail(ini, section->line, error, "expected [part NAME] or [section NAME]");
        if (is_part && !add_part(song, ini, section, error))
            return false;
    }
    for (const char *word = form->value; *word != '\0'; word = next_word(word)) {
        const IniSection *section = find_section(ini, "section", word);
        if (section == NULL)
            return ini_fail(ini, form->line, error, "there is no [section %.*s]", word_length(word), word);
        if (!append_section(song, ini, section, error))
            return false;
    }
    return read_keys(ini, head, song_table, song, NULL, "form", error);
}

bool song_read(Song *song, const char *file, Bytes bytes, Error *error)
{
    memset(song, 0, sizeof *song);
    Ini ini;
    if (!ini_parse(&ini, file, bytes, error))
        return false;
    bool read = read_song(song, &ini, error);
    if (!read)
        song->bar_count = 0;
    ini_free(&ini);
    return read;
}
