#include "support/test.h"

#include <string.h>

#include "base/buffer.h"
#include "base/str.h"
#include "base/utf8.h"

TEST(text_that_does_not_fit_is_cut_between_characters)
{
    static const char text[] = "aЯ€🙂";
    static const char *const kept[] = {"", "a", "a", "aЯ", "aЯ", "aЯ", "aЯ€", "aЯ€", "aЯ€", "aЯ€", text};
    for (size_t size = 1; size <= sizeof text; size++) {
        char *buffer = test_malloc(size);
        assert_int_equal(str_copy(buffer, size, text), size == sizeof text);
        assert_string_equal(buffer, kept[size - 1]);
        str_format(buffer, size, "%s", text);
        assert_string_equal(buffer, kept[size - 1]);
        str_copy(buffer, size, "a");
        str_append(buffer, size, "%s", text + 1);
        assert_string_equal(buffer, kept[size - 1]);
        test_free(buffer);
    }
}

TEST(a_label_formats_and_keeps_whole_characters_of_long_text)
{
    assert_string_equal(label("%s %03d%%", "%d", 7).text, "%d 007%");
    Buffer text = {0};
    for (int i = 0; i < 1000; i++)
        buffer_add_text(&text, "Я");
    assert_int_equal(strlen(label("%s", buffer_text(&text)).text), sizeof(Label) - 2);
    buffer_free(&text);
}

TEST(case_is_ignored_and_lowered_for_ascii_letters_only)
{
    assert_true(str_equal_any_case("AZaz", "azAZ"));
    assert_false(str_equal_any_case("ab", "abc"));
    assert_false(str_equal_any_case("abc", "ab"));
    assert_false(str_equal_any_case("@[", "`{"));
    assert_false(str_equal("a", "A"));
    char text[] = "@AZ[ Я";
    str_lower(text);
    assert_string_equal(text, "@az[ Я");
}

TEST(text_starts_with_its_prefixes_only)
{
    assert_true(str_starts_with("sound/a", "sound/"));
    assert_true(str_starts_with("", ""));
    assert_false(str_starts_with("sound", "sound/"));
}

TEST(a_whole_number_is_a_sign_and_up_to_18_digits)
{
    int64_t value = 0;
    assert_true(str_to_int("-999999999999999999", &value));
    assert_true(value == -999999999999999999);
    assert_true(str_to_int("+007", &value));
    static const char *const bad[] = {"", "-", "+-1", " 1", "1 ", "1.0", "1e3", "1000000000000000000"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(str_to_int(bad[i], &value));
    assert_int_equal(value, 7);
}

TEST(every_character_encodes_and_decodes_but_surrogates)
{
    for (uint32_t character = 1; character <= 0x10FFFF; character++) {
        char text[UTF8_MAX + 1] = "";
        int length = utf8_encode(character, text);
        bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        const char *at = text;
        assert_int_equal(utf8_valid(text, (size_t)length), !surrogate);
        assert_int_equal(utf8_next(&at), surrogate ? UTF8_REPLACEMENT : character);
        assert_int_equal(at - text, surrogate ? 1 : length);
    }
    char euro[UTF8_MAX] = "";
    utf8_encode(0x20AC, euro);
    assert_string_equal(euro, "€");
}

TEST(malformed_bytes_end_the_valid_prefix_and_are_stepped_over_singly)
{
    static const char *const bad[] = {"a\x80",  "a\xC0\x80", "a\xE0\x9F\xBF",     "a\xF0\x8F\xBF\xBF", "a\xE2\x82",
                                      "a\xD0z", "a\xFF",     "a\xF4\x90\x80\x80", "a\xF8\x88\x80\x80"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(utf8_valid_prefix(bad[i], strlen(bad[i])), 1);
        const char *at = bad[i] + 1;
        assert_int_equal(utf8_next(&at), UTF8_REPLACEMENT);
        assert_ptr_equal(at, bad[i] + 2);
    }
    assert_int_equal(utf8_valid_prefix("a\0b", 3), 1);
    assert_int_equal(utf8_valid_prefix("aЯ", 2), 1);
}

TEST(reading_stays_at_the_end_of_text)
{
    const char *end = "", *at = end;
    assert_int_equal(utf8_next(&at), 0);
    assert_ptr_equal(at, end);
}

TEST(a_buffer_is_a_c_string_when_new_grown_cleared_and_freed)
{
    Buffer buffer = {0};
    buffer_clear(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
    assert_int_equal(buffer_bytes(&buffer).size, 0);
    for (int i = 0; i < 1000; i++) {
        buffer_format(&buffer, "%03d", i);
        assert_int_equal(strlen(buffer_text(&buffer)), 3 * (i + 1));
    }
    assert_true(str_starts_with(buffer_text(&buffer), "000001002"));
    int capacity = buffer.capacity;
    buffer_clear(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
    assert_int_equal(buffer.capacity, capacity);
    buffer_format(&buffer, "%5000d", 1);
    buffer_add(&buffer, "\0z", 2);
    assert_int_equal(buffer_bytes(&buffer).size, 5002);
    assert_memory_equal(buffer.data + 4999, "1\0z", 4);
    buffer_free(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
}
