/* Keeps docs/level-packs.md and docs/modifiers.md true to the key tables and legends. UPDATE_DOCS=1 rewrites their
 * reference parts. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/run/house_rules.h"
#include "arcade/run/pack.h"
#include "games/registry.h"
#include "support/scratch.h"

#define PAGE SOURCE_FOLDER "/docs/level-packs.md"
#define MARK "<!-- Made from the key tables: UPDATE_DOCS=1 build/native/tests/pack_docs_test -->\n"

static void add_keys(Buffer *page, ParamTable table)
{
    buffer_add_text(page, "| Key | Default | Values | Meaning |\n|---|---|---|---|\n");
    for (const Param *param = table.params; param < table.params + table.count; param++) {
        buffer_format(page, "| `%s` | %s | ", param->name, param_format(param, param->fallback).text);
        for (int i = 0; param->type == PARAM_CHOICE && i <= param->high; i++)
            buffer_format(page, "%s%s", i > 0 ? ", " : "", param->choices[i]);
        if (param->type != PARAM_CHOICE)
            buffer_format(page, "%s to %s%s%s%s", param_format(param, param->low).text,
                          param_format(param, param->high).text, param->unit[0] != '\0' ? " " : "", param->unit,
                          param->type == PARAM_WHOLE ? ", whole" : "");
        buffer_format(page, " | %s |\n", param->meaning);
    }
}

static void add_grid_format(Buffer *page, const GameRules *rules)
{
    const GridFormat *format = rules->grid_format;
    buffer_format(page, "\n## Grids of `%s`\n\nA row has %d lanes. %s\n\n", rules->id, format->lanes,
                  format->row_meaning);
    buffer_add_text(page, "| Cell | Name | Meaning |\n|---|---|---|\n");
    for (const GridCell *cell = format->legend; cell < format->legend + format->legend_count; cell++)
        buffer_format(page, "| `%c` | %s | %s%s |\n", cell->character, cell->name, cell->meaning,
                      cell->most > 0 ? label(". At most %d in a grid", cell->most).text : "");
    buffer_add_text(page, "\n| Word | Not with | Meaning |\n|---|---|---|\n");
    for (const GridWord *word = format->words; word < format->words + format->word_count; word++) {
        buffer_format(page, "| `%s` |", word->name);
        for (const GridWord *other = format->words; other < format->words + format->word_count; other++) {
            if (other != word && other->group == word->group)
                buffer_format(page, " `%s`", other->name);
        }
        buffer_format(page, " | %s |\n", word->meaning);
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
    add_keys(page, rules->level_params);
    if (rules->grid_format != NULL)
        add_grid_format(page, rules);
}

/* `reference` is all that follows the page's mark. */
static void check_reference(const char *path, Buffer *reference)
{
    Buffer actual = scratch_read(path), expected = {0};
    const char *mark = strstr(actual.data, MARK);
    assert_non_null(mark);
    buffer_add(&expected, actual.data, (size_t)(mark - actual.data) + strlen(MARK));
    buffer_add_text(&expected, reference->data);
    if (getenv("UPDATE_DOCS") != NULL)
        scratch_write(path, buffer_bytes(&expected));
    else if (!str_equal(actual.data, expected.data))
        fail_test("%s is out of date. " MARK, path);
    buffer_free(&actual);
    buffer_free(&expected);
    buffer_free(reference);
}

TEST(the_page_lists_every_key_cell_and_word_as_its_table_has_it)
{
    Buffer reference = {0};
    add_keys(&reference, level_common_params);
    for (int i = 0; i < action_game_count(); i++)
        add_game(&reference, action_game(i)->rules);
    check_reference(PAGE, &reference);
}

TEST(the_page_of_modifiers_lists_every_house_key)
{
    Buffer reference = {0};
    add_keys(&reference, house_params);
    check_reference(SOURCE_FOLDER "/docs/modifiers.md", &reference);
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
    assert_int_equal(examples, 3);
    buffer_free(&page);
}
