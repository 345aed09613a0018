#include "base/unicode.h"
#include "gfx/glyphs.h"
#include "gfx/text.h"
#include "support/driver.h"
#include "support/test.h"

static bool is_drawn_as_a_box(Font font, uint32_t character)
{
    enum { PIXELS = 200 };
    glyphs_reset();
    Glyph box = glyph_get(font, U'小', PIXELS, 0), glyph = glyph_get(font, character, PIXELS, 0);
    return glyph.width == box.width && glyph.height == box.height && glyph.left == box.left &&
           glyph.top == box.top && glyph_advance(font, character, 0) == glyph_advance(font, U'小', 0);
}

TEST(every_character_that_is_said_to_be_in_the_font_is_drawn_in_both_weights)
{
    assert_true(is_drawn_as_a_box(FONT_BOLD, U'😀'));
    int count = 0;
    for (uint32_t character = 0; character <= 0xFFFF; character++) {
        if (!unicode_in_font(character))
            continue;
        count++;
        if (is_drawn_as_a_box(FONT_REGULAR, character) || is_drawn_as_a_box(FONT_BOLD, character))
            fail_test("U+%04X is a box", character);
    }
    assert_true(count > 600);
}

TEST(the_font_has_latin_greek_and_cyrillic_names_and_says_what_it_lacks)
{
    assert_int_equal(unicode_first_missing("Łukasz Їжак Nguyễn Ελένη € ½ ° Ґ e\u0301\nİß"), 0);
    assert_int_equal(unicode_first_missing("Ann 小明"), U'小');
    assert_int_equal(unicode_first_missing("😀"), U'😀');
}

TEST(a_letter_with_its_accents_apart_is_one_letter_and_looks_the_same)
{
    static const char *const pairs[][2] = {
        {"Rene\u0301e", "Renée"},   {"Nguye\u0302\u0303n", "Nguyễn"}, {"Viê\u0323t", "Việt"},
        {"Андреи\u0306", "Андрей"}, {"за\u0301мок", "замок"},         {"\u200BA\u00ADnn\uFE0F", "Ann"},
    };
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const char *apart = pairs[i][0], *joined = pairs[i][1];
        assert_true(text_width(apart, (TextStyle){.size = 20}) == text_width(joined, (TextStyle){.size = 20}));
        assert_int_equal(unicode_length(apart), unicode_length(joined));
        while (*joined != '\0')
            assert_int_equal(unicode_next(&apart), unicode_next(&joined));
    }
}

TEST(captions_are_capitals_in_every_alphabet)
{
    const char *small = "aяёїłéάễ1ß", *capitals = "AЯЁЇŁÉΆỄ1ß";
    while (*small != '\0')
        assert_int_equal(unicode_capital(unicode_next(&small)), unicode_next(&capitals));
}

TEST(a_players_name_is_measured_in_letters)
{
    char name[PLAYER_NAME_MAX];
    Label text = {""};
    for (int i = 0; i < PLAYER_NAME_LETTERS; i++)
        str_append(text.text, sizeof text.text, "e\u0301");
    assert_int_equal(player_read_name(name, text.text), NAME_FINE);
    assert_int_equal(player_read_name(name, label("%se", text.text).text), NAME_TOO_LONG);
}
