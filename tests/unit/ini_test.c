#include "support/test.h"

#include "base/ini.h"
#include "base/random.h"
#include "base/str.h"

#define BYTES(literal)                                                                                             \
    {                                                                                                              \
        (const unsigned char *)(literal), sizeof(literal) - 1                                                      \
    }

static Error error;

static Ini parse(Bytes bytes)
{
    Ini ini;
    if (!ini_parse(&ini, "a.ini", bytes, &error))
        fail_test("%s", error.message);
    return ini;
}

static const char *refusal(Bytes bytes)
{
    Ini ini;
    assert_false(ini_parse(&ini, "a.ini", bytes, &error));
    return error.message;
}

TEST(sections_keep_their_order_entries_and_lines)
{
    Ini ini = parse(bytes_of("; top\n[pack]\nid = a\n\n[empty]\n  # note\n[level One]\nid = b\nname = c"));
    assert_int_equal(ini.section_count, 3);
    assert_string_equal(ini.sections[0].label, "");
    assert_int_equal(ini.sections[1].entry_count, 0);
    const IniSection *level = ini_section(&ini, "level");
    assert_string_equal(level->label, "One");
    assert_int_equal(level->line, 7);
    assert_string_equal(ini_entry(level, "id")->value, "b");
    assert_int_equal(ini_entry(level, "name")->line, 9);
    assert_null(ini_entry(&ini.sections[0], "name"));
    assert_null(ini_section(&ini, "other"));
    ini_free(&ini);
}

TEST(a_file_with_nothing_in_it_has_no_sections)
{
    static const Bytes files[] = {{NULL, 0}, BYTES("\xEF\xBB\xBF"), BYTES("\xFF\xFE"), BYTES(" \r\n; only this")};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Ini ini = parse(files[i]);
        assert_int_equal(ini.section_count, 0);
        ini_free(&ini);
    }
}

TEST(a_file_reads_the_same_however_an_editor_saved_it)
{
    static const Bytes files[] = {
        BYTES("[s L]\nk = Я🙂\n"),
        BYTES("[s L]\nk=Я🙂"),
        BYTES("\xEF\xBB\xBF[s L]\r\nk = Я🙂\r\n"),
        BYTES("[s L]\rk = Я🙂\r"),
        BYTES("\t[ S\tL ]\t; note\n\tK\t=\tЯ🙂\t\n"),
        BYTES("\u00A0[s\u00A0L]\u00A0\n\u00A0 k\u00A0=\u00A0Я🙂 \u00A0\n"),
        BYTES("\xFF\xFE[\0s\0 \0L\0]\0\r\0\n\0k\0=\0\x2F\x04\x3D\xD8\x42\xDE"),
        BYTES("\xFE\xFF\0[\0s\0 \0L\0]\0\n\0k\0=\x04\x2F\xD8\x3D\xDE\x42"),
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Ini ini = parse(files[i]);
        assert_string_equal(ini.sections[0].kind, "s");
        assert_string_equal(ini.sections[0].label, "L");
        assert_int_equal(ini.entry_count, 1);
        assert_string_equal(ini.entries[0].key, "k");
        assert_string_equal(ini.entries[0].value, "Я🙂");
        assert_int_equal(ini.entries[0].line, 2);
        ini_free(&ini);
    }
}

TEST(other_encodings_are_refused_at_their_line)
{
    static const Bytes files[] = {
        BYTES("[s]\r\nk = \xCF\xF0\xE8"), /* Windows-1251 */
        BYTES("[s]\nk = a\0b"),           /* binary */
        BYTES("[s]\nk = \xD0"),           /* cut inside a character */
        BYTES("\xFF\xFE\n\0k"),           /* UTF-16 cut inside a unit, */
        BYTES("\xFF\xFE\n\0\x3D\xD8"),    /* and between surrogates */
        BYTES("\xFF\xFE\n\0\x42\xDEk\0"),
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_contains(refusal(files[i]), "a.ini:2: this is not text in a known encoding; save the file as UTF-8");
}

TEST(values_lose_their_comments_and_enclosing_quotes_only)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"; all comment", ""},
        {"20 ; degrees", "20"},
        {"20# degrees", "20"},
        {"Wave #3 # third", "Wave #3"},
        {"a = [b]", "a = [b]"},
        {"\" a; # b \" ; note", " a; # b "},
        {"'a \"b\"'", "a \"b\""},
        {"\"\"", ""},
        {"\"a\\\"b\\\\c\\nd\"", "a\"b\\c\nd"},
        {"\"C:\\games\"", "C:\\games"},
        {"C:\\new", "C:\\new"},
        {"\"Big\" Joe", "\"Big\" Joe"},
        {"'Tis night", "'Tis night"},
        {"\"open\\", "\"open\\"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ini ini = parse(bytes_of(label("[s]\nk = %s", cases[i][0]).text));
        assert_string_equal(ini.entries[0].value, cases[i][1]);
        ini_free(&ini);
    }
}

TEST(a_malformed_line_is_refused_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"\nk = 1", "a.ini:2: \"k\" comes before any [section]"},
        {"[s]\r\n\r\n100%s", "a.ini:3: expected \"key = value\" or a [section], not \"100%s\""},
        {"[s]\n = 1", "a.ini:2: expected \"key = value\""},
        {"[s]\nspeed ; was = 3", "a.ini:2: expected \"key = value\""},
        {"[s", "a.ini:1: expected a section header"},
        {"[s] k = 1", "a.ini:1: expected a section header"},
        {"[s]\nk = 1\nj = 2\nK = 3", "a.ini:4: \"k\" is already set on line 2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal(bytes_of(cases[i][0])), cases[i][1]);
}

TEST(a_section_holds_keys_up_to_the_limit_and_no_more)
{
    Buffer text = {0};
    buffer_add_text(&text, "[s]\n");
    for (int i = 0; i < INI_KEYS_MAX; i++)
        buffer_format(&text, "k%d = %d\n", i, i);
    Ini ini = parse(buffer_bytes(&text));
    assert_string_equal(ini_entry(&ini.sections[0], "k999")->value, "999");
    ini_free(&ini);
    buffer_add_text(&text, "more = 1\n");
    assert_string_equal(refusal(buffer_bytes(&text)), "a.ini:1002: a section may hold at most 1000 keys");
    buffer_free(&text);
}

TEST(only_known_formats_pass)
{
    static const char *const cases[][2] = {
        {"", NULL},
        {"format = 1", NULL},
        {"format = 2", NULL},
        {"format = 3", "a.ini:2: this file is format 3, from a newer Pentacade; this one reads 2"},
        {"format = 0", "a.ini:2: format must be a whole number from 1, not \"0\""},
        {"format = 1.5", "a.ini:2: format must be a whole number from 1, not \"1.5\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ini ini = parse(bytes_of(label("[s]\n%s", cases[i][0]).text));
        assert_int_equal(ini_check_format(&ini, &ini.sections[0], 2, &error), cases[i][1] == NULL);
        if (cases[i][1] != NULL)
            assert_string_equal(error.message, cases[i][1]);
        ini_free(&ini);
    }
}

TEST(plain_text_is_written_without_quotes)
{
    Buffer text = {0};
    ini_write(&text, "name", "Slow start");
    assert_string_equal(buffer_text(&text), "name = Slow start\n");
    buffer_free(&text);
}

TEST(any_written_text_reads_back_unchanged)
{
    static const char *const pieces[] = {" ", "\t", "\n", "\r", "\"", "'",  "\\", ";",      "#",   "3",
                                         "n", "r",  "=",  "[",  "]",  "%s", "Я",  "\u00A0", "🙂"};
    Random random = random_keyed(1, 0, 0);
    Buffer text = {0};
    for (int round = 0; round < 5000; round++) {
        char value[4096] = "";
        for (int left = round == 0 ? 1000 : round % 7; left > 0; left--)
            str_append(value, sizeof value, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        buffer_clear(&text);
        buffer_add_text(&text, "[s]\n");
        ini_write(&text, "k", value);
        Ini ini = parse(buffer_bytes(&text));
        assert_int_equal(ini.entry_count, 1);
        assert_string_equal(ini.entries[0].value, value);
        ini_free(&ini);
    }
    buffer_free(&text);
}
