/* A challenge as mail and chat programs hand it on. */
#include <stdio.h>
#include <string.h>

#include "arcade/replay/share_code.h"
#include "support/test.h"

static Recording recording;
static Run run;
static Error error;

/* From "run=" on, of a link that release 1.0.0 made. */
static const char *released_code(void)
{
    static char link[SHARE_CODE_LINK_MAX];
    FILE *file = fopen(SOURCE_FOLDER "/tests/released/1/link.txt", "r");
    assert_non_null(fgets(link, sizeof link, file));
    fclose(file);
    link[strcspn(link, "\n")] = '\0';
    return strstr(link, SHARE_CODE_PREFIX);
}

static void assert_opens(const char *before, int width, const char *gap, const char *after)
{
    const char *code = released_code();
    assert_true(share_code_read(&recording, &run, "pasted", code, &error));
    uint64_t hash = run_hash(&run);

    Buffer text = {0};
    buffer_add_text(&text, before);
    code += strlen(SHARE_CODE_PREFIX);
    for (int at = 0; code[at] != '\0'; at++) {
        if (at % width == width - 1)
            buffer_add_text(&text, gap);
        buffer_add(&text, &code[at], 1);
    }
    buffer_add_text(&text, after);
    run = (Run){0};
    if (!share_code_read(&recording, &run, "pasted", text.data, &error))
        fail_test("%s", error.message);
    assert_true(run_hash(&run) == hash);
    buffer_free(&text);
}

TEST(a_code_opens_when_wrapped_over_lines_with_words_after_it)
{
    assert_opens("run=", 76, "\n", "\n");
    assert_opens("> Try run=", 70, "\r\n> ", "\r\n> Beat that\r\n");
    for (int letters = 0; letters < 5; letters++)
        assert_opens("run=", 60, " ", label(" %.*s", letters, "good").text);
}

TEST(a_code_opens_when_percent_encoded)
{
    assert_opens("https://example.org/p/#run%3D", 80, "%0a", "&from=mail");
    assert_opens("https://example.org/?to=p%252F%2523run%253d", 80, "", "");
}

TEST(a_code_opens_with_invisible_characters_in_it)
{
    assert_opens("run=", 30, "\u200B", "");
    assert_opens("\uFEFFrun=", 41, "\u00AD", "\u2060");
}

TEST(a_code_opens_after_another_run_equals)
{
    assert_opens("My best run=great. https://example.org/?run=1#run=", 80, "", ".");
}

TEST(a_code_that_is_cut_short_anywhere_says_so)
{
    Buffer text = {0};
    for (size_t size = strlen(SHARE_CODE_PREFIX); size < strlen(released_code()); size += 37) {
        buffer_clear(&text);
        buffer_add(&text, released_code(), size);
        buffer_add_text(&text, " and more words");
        assert_false(share_code_read(&recording, &run, "pasted", text.data, &error));
        assert_contains(error.message, "cut short");
    }
    buffer_free(&text);
}

TEST(a_released_run_is_written_as_the_same_code)
{
    Buffer code = {0};
    assert_true(share_code_read(&recording, &run, "pasted", released_code(), &error));
    assert_true(share_code_write(&recording, &run, &code, &error));
    assert_string_equal(code.data, released_code());
    buffer_free(&code);
}
