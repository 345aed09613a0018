#include "support/test.h"

#include <string.h>

#include "arcade/save/fact.h"

static Error error;

static bool read_text(Fact *fact, const char *text)
{
    Ini ini;
    if (!ini_parse(&ini, "save.ini", bytes_of(text), &error))
        fail_test("%s", error.message);
    assert_int_equal(ini.section_count, 1);
    bool read = fact_read(fact, &ini, &ini.sections[0], &error);
    ini_free(&ini);
    return read;
}

static Fact written_and_read(const Fact *fact)
{
    Buffer text = {0};
    fact_write(fact, &text);
    Fact read;
    if (!read_text(&read, buffer_text(&text)))
        fail_test("%s", error.message);
    buffer_free(&text);
    assert_int_equal(read.kind, fact->kind);
    assert_string_equal(read.id, fact->id);
    assert_int_equal(read.time, fact->time);
    return read;
}

TEST(a_run_reads_back_with_every_field)
{
    static const Fact fact = {FACT_RUN, "9f3c", 1790000000123,
                              .run = {"toy", "mine", "7", UINT32_MAX, 3600, SCORE_MAX, 1, 5, 2, "0 10 250"}};
    Fact read = written_and_read(&fact);
    assert_memory_equal(&read.run, &fact.run, sizeof fact.run);
}

TEST(a_setting_reads_back_whatever_its_text)
{
    static const char *const values[] = {"", " Ёж ", "a;b # c", "\"x\"", "one\n[run two]\nwon = 1", "%s\\"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        Fact fact = {FACT_SETTING, "toy.Option", -1};
        str_copy(fact.setting.value, sizeof fact.setting.value, values[i]);
        assert_string_equal(written_and_read(&fact).setting.value, values[i]);
    }
}

TEST(the_saved_text_of_a_fact_is_stable)
{
    Buffer text = {0};
    fact_write(&(Fact){FACT_SETTING, "muted", 12, .setting = {"yes"}}, &text);
    assert_string_equal(buffer_text(&text), "[setting muted]\ntime = 12\nvalue = yes\n");
    buffer_free(&text);
}

TEST(columns_may_come_in_any_order_and_unknown_ones_are_passed_over)
{
    Fact fact;
    assert_true(read_text(&fact, "[Setting muted]\r\nVALUE = yes\r\nlater = 1\r\ntime = 12"));
    assert_string_equal(fact.setting.value, "yes");
    assert_int_equal(fact.time, 12);
}

TEST(ids_and_text_may_fill_their_room_but_are_never_cut)
{
    Fact fact = {FACT_SETTING};
    memset(fact.id, 'i', FACT_ID_MAX - 1);
    memset(fact.setting.value, 'v', SETTING_VALUE_MAX - 1);
    assert_string_equal(written_and_read(&fact).setting.value, fact.setting.value);
    Fact read;
    assert_false(read_text(&read, label("[setting %s!]\ntime = 1\nvalue = a", fact.id).text));
    assert_string_equal(error.message, "save.ini:1: a fact's id is 1 to 63 bytes long");
    assert_false(read_text(&read, label("[setting a]\ntime = 1\nvalue = %s!", fact.setting.value).text));
    assert_string_equal(error.message, "save.ini:3: value is too long");
}

TEST(a_bad_fact_is_refused_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"\n[rumour a]", "save.ini:2: [rumour] is no kind of saved fact"},
        {"[setting]", "save.ini:1: a fact's id is 1 to 63 bytes long"},
        {"[setting a]\nvalue = b", "save.ini:1: this setting has no \"time\""},
        {"[run a]\ntime = 1", "save.ini:1: this run has no \"player\""},
        {"[setting a]\nvalue = b\ntime = noon", "save.ini:3: time must be a whole number, not \"noon\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fact fact;
        assert_false(read_text(&fact, cases[i][0]));
        assert_string_equal(error.message, cases[i][1]);
    }
}
