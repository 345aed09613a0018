/* Keeps docs/level-packs.md true to the key tables. UPDATE_DOCS=1 rewrites its reference part. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/run/pack.h"
#include "games/registry.h"
#include "support/scratch.h"

#define PAGE SOURCE_FOLDER "/docs/level-packs.md"
#define MARK "<!-- Made from the key tables: UPDATE_DOCS=1 build/native/tests/pack_docs_test -->\n"

static void add_keys(Buffer *page, KeyTable table)
{
    buffer_add_text(page, "| Key | Default | Values | Meaning |\n|---|---|---|---|\n");
    for (const Key *key = table.keys; key < table.keys + table.count; key++) {
        buffer_format(page, "| `%s` | %s | ", key->name, key_format(key, key->fallback).text);
        for (int i = 0; key->type == KEY_CHOICE && i <= key->high; i++)
            buffer_format(page, "%s%s", i > 0 ? ", " : "", key->choices[i]);
        if (key->type != KEY_CHOICE)
            buffer_format(page, "%s to %s%s%s%s", key_format(key, key->low).text, key_format(key, key->high).text,
                          key->unit[0] != '\0' ? " " : "", key->unit, key->type == KEY_WHOLE ? ", whole" : "");
        buffer_format(page, " | %s |\n", key->meaning);
    }
}

static void add_game(Buffer *page, const GameRules *rules)
{
    buffer_format(page, "\n## Keys of `%s`\n\nStats for stars:", rules->id);
    for (int i = 0; i < rules->stat_count; i++)
        buffer_format(page, "%s `%s`%s", i > 0 ? "," : "", rules->stats[i].name,
                      rules->stats[i].fewer_is_better ? " (at most)"
                      : rules->stats[i].percent       ? " (%)"
                                                      : "");
    buffer_add_text(page, ".\n\n");
    add_keys(page, rules->level_keys);
}

TEST(the_page_lists_every_key_as_its_table_has_it)
{
    Buffer actual = scratch_read(PAGE), expected = {0};
    const char *mark = strstr(actual.data, MARK);
    assert_non_null(mark);
    buffer_add(&expected, actual.data, (size_t)(mark - actual.data) + strlen(MARK));
    add_keys(&expected, level_common_keys);
    for (int i = 0; i < game_count; i++)
        add_game(&expected, games[i]->rules);
    if (getenv("UPDATE_DOCS") != NULL)
        scratch_write(PAGE, buffer_bytes(&expected));
    else if (!str_equal(actual.data, expected.data))
        fail_test("docs/level-packs.md is out of date. " MARK);
    buffer_free(&actual);
    buffer_free(&expected);
}

TEST(every_example_on_the_page_is_a_sound_pack)
{
    Buffer page = scratch_read(PAGE);
    int examples = 0;
    for (const char *at = page.data; (at = strstr(at, "```ini\n")) != NULL; examples++) {
        Pack pack;
        Error error;
        at += strlen("```ini\n");
        if (!pack_read(&pack, NULL, "example", (Bytes){(const unsigned char *)at, (size_t)(strstr(at, "```") - at)},
                       &error))
            fail_test("%s", error.message);
        pack_free(&pack);
    }
    assert_int_equal(examples, 2);
    buffer_free(&page);
}
