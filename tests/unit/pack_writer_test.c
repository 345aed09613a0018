#include "support/test.h"

#include <glob.h>
#include <string.h>

#include "arcade/run/pack_writer.h"
#include "support/scratch.h"

static Error error;

static void assert_same_level(const Level *a, const Level *b)
{
    assert_string_equal(a->id, b->id);
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->headline, b->headline);
    assert_string_equal(a->news, b->news);
    assert_string_equal(a->picture, b->picture);
    for (int i = 0; i < level_common_params.count; i++)
        assert_int_equal(param_get(&level_common_params.params[i], a),
                         param_get(&level_common_params.params[i], b));
    assert_memory_equal(a->goals, b->goals, sizeof a->goals);
    assert_memory_equal(a->values, b->values, sizeof a->values);
    assert_int_equal(a->grid != NULL, b->grid != NULL);
    if (a->grid != NULL)
        assert_memory_equal(a->grid, b->grid, sizeof *a->grid);
}

/* Frees the pack. */
static void check_round_trip(Pack *pack)
{
    Buffer text = {0};
    Pack again;
    if (pack->built_in)
        str_copy(pack->id, sizeof pack->id, "copy");
    pack_write(pack, &text);
    if (!pack_read(&again, NULL, "written", buffer_bytes(&text), &error))
        fail_test("%s", error.message);
    assert_string_equal(again.id, pack->id);
    assert_string_equal(again.name, pack->name);
    assert_ptr_equal(again.language.code, pack->language.code);
    assert_true(again.level_count == pack->level_count && again.map_count == pack->map_count);
    for (int i = 0; i < pack->level_count; i++)
        assert_same_level(&again.levels[i], &pack->levels[i]);
    assert_int_equal(strstr(text.data, "format = 2\n") != NULL, strstr(text.data, "\n[grid ") != NULL);
    buffer_free(&text);
    pack_free(&again);
    pack_free(pack);
}

TEST(every_built_in_pack_reads_back_as_it_was)
{
    Pack pack;
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        for (int i = 0; i < pack_language_count(game); i++) {
            assert_true(pack_read_builtin(&pack, pack_builtin_id(game->look->id, pack_language(game, i).code).text,
                                          &error));
            check_round_trip(&pack);
        }
        if (pack_has_adventure(game->look->id)) {
            assert_true(pack_read_adventure(&pack, game->look->id, &error));
            check_round_trip(&pack);
        }
    }
}

TEST(every_fixture_pack_does_too)
{
    glob_t files;
    assert_int_equal(glob(SOURCE_FOLDER "/tests/packs/*.ini", 0, NULL, &files), 0);
    assert_int_equal(glob(SOURCE_FOLDER "/tests/released/1/packs/*.ini", GLOB_APPEND, NULL, &files), 0);
    assert_true(files.gl_pathc > 10);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Pack pack;
        Buffer text = scratch_read(files.gl_pathv[i]);
        assert_true(pack_read(&pack, NULL, files.gl_pathv[i], buffer_bytes(&text), &error));
        check_round_trip(&pack);
        buffer_free(&text);
    }
    globfree(&files);
}

TEST(only_what_differs_from_the_defaults_is_written_and_awkward_text_survives)
{
    const char *text = "[pack]\nformat = 1\nid = mine\ngame = aliens\nname = \"a; b\"\n\n[level one]\n"
                       "news = \" \\\"x\\\" # y\"\nboss = yes\nstar_3 = energy 5\nwind_up = 0.75\n";
    Pack pack;
    Buffer written = {0};
    assert_true(pack_read(&pack, NULL, "my.ini", bytes_of(text), &error));
    pack_write(&pack, &written);
    assert_string_equal(written.data, text);
    buffer_free(&written);
    pack_free(&pack);
}
