/* Grids as text, in packs and in replays, and the cursor that rules walk them with. */
#include "support/test.h"

#include <string.h>

#include "arcade/replay/replay.h"
#include "arcade/replay/share_code.h"
#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "games/aliens/legend.h"
#include "support/play.h"

#define HEAD "[pack]\nformat = 2\nid = mine\ngame = aliens\n[level a]\n[grid a]\n" /* rows start on line 7 */

static Error error;

static Grid grid_of(const char *rows)
{
    return play_setup(&aliens_rules, label("[grid test]\n%s", rows).text, 1).grid;
}

static const char *mistake_in(const char *text)
{
    Pack pack;
    assert_false(pack_read(&pack, NULL, "my.ini", bytes_of(text), &error));
    return error.message;
}

TEST(a_row_has_cells_words_a_repeat_a_wait_and_a_prompt)
{
    Grid grid = grid_of("..s.L  swoop mirror x3 clear say \"Go; now #1\" ; why\n\n.\n");
    assert_int_equal(grid.row_count, 2);
    const GridRow *row = &grid.rows[0];
    const uint8_t cells[GRID_LANES_MAX] = {0, 0, ALIENS_CELL_CRAFT + ALIENS_SCOUT, 0,
                                           ALIENS_CELL_CRAFT + ALIENS_LANDER};
    assert_memory_equal(row->cells, cells, sizeof cells);
    assert_int_equal(row->words, 1 << ALIENS_SWOOP | 1 << ALIENS_WORD_MIRROR);
    assert_true(row->repeat == 3 && row->clear && row->saying == 1);
    assert_string_equal(grid.sayings[0], "Go; now #1");
    assert_int_equal(grid_length(&grid), 4);
}

TEST(a_grid_reads_the_same_however_it_is_typed_or_saved)
{
    const char *const spellings[] = {
        "...s.......  loop  x3  say \"Hi\"\r\n...........  clear\r\n",
        "\t ...s\tLOOP\tX3\tSay\"Hi\"  \n\n\n.  Clear # wait\n",
        "…s loop ×3 say “Hi”\n… clear",
        "...s\xC2\xA0say «Hi»\xC2\xA0х3 loop;why\r.\tclear\r",
        "...s say 'Hi' x03 loop loop\n; a comment\n. clear clear",
    };
    Grid plain = grid_of("...s....... loop x3 say \"Hi\"\n........... clear\n");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Grid grid = grid_of(spellings[i]);
        assert_memory_equal(&grid, &plain, sizeof grid);
    }
}

TEST(case_matters_in_cells)
{
    Grid grid = grid_of("cC");
    assert_int_equal(grid.rows[0].cells[0], ALIENS_CELL_CRAFT + ALIENS_CLOAKER);
    assert_int_equal(grid.rows[0].cells[1], ALIENS_CELL_CRAFT + ALIENS_CARRIER);
}

TEST(a_mistake_gives_its_line_and_the_valid_choices)
{
    const char *const cases[][2] = {
        {HEAD ".\n..q..",
         "my.ini:8: there is no cell \"q\" (in lane 3); choose one of: . empty, s scout, b bomber"},
        {HEAD "..ы", "my.ini:7: there is no cell \"ы\" (in lane 3)"},
        {HEAD "............", "my.ini:7: this row has 12 cells, but a row may have 1 to 11"},
        {HEAD "sss swop", "my.ini:7: a row can't have the word \"swop\"; choose one of: swoop, loop, dive"},
        {HEAD "s s s", "with no spaces between them"},
        {HEAD "sss swoop loop", "my.ini:7: a row may have swoop or loop, but not both"},
        {HEAD ". x0", "from x1 to x99, not x0"},
        {HEAD ". x100", "from x1 to x99, not x100"},
        {HEAD ". x2 x3", "only one xN"},
        {HEAD ". say hello", "say needs its text in quotes"},
        {HEAD ". say", "say needs its text in quotes"},
        {HEAD ". say \"hello", "no closing quote"},
        {HEAD ". say \"a\" say \"b\"", "only one say"},
        {HEAD "H\nH", "my.ini:8: a grid may have at most 1 of the cell H (Harvester)"},
        {HEAD "H x2", "my.ini:7: a grid may have at most 1 of the cell H"},
        {HEAD, "my.ini:6: this grid has no rows"},
        {HEAD ".\n[grid a]\n.", "my.ini:8: there is already a grid \"a\""},
        {HEAD ".\n[grid b]\n.", "my.ini:8: [grid b] needs a [level b]"},
        {HEAD ".\n[level b]\nkind = classic\n[grid b]\n.", "my.ini:10: a grid has an end"},
        {HEAD ".\n[gird b]", "expected [level ID] or [grid ID], not [gird]"},
        {"[pack]\nid = w\ngame = words\n[level a]\nword = saucepan\n[grid a]\n.",
         "my.ini:4: a crossword's word has at most 7 letters"},
        {HEAD ".\n[level b]\nstar_2 = grade A", "my.ini:8: star_2 = grade A needs the key grade_a"},
        {HEAD ".\n[level b]\ngrade_a = 5\ngrade_s = 4", "must rise in that order"},
        {HEAD ".\n[defaults]\npeeple = 1",
         "my.ini:9: aliens levels have no key \"peeple\"; did you mean \"people\"?"},
        {HEAD ".\n[defaults]\n[defaults]", "my.ini:9: there is already a [defaults]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(mistake_in(cases[i][0]), cases[i][1]);
}

static Buffer pack_with_rows(const char *row, int count)
{
    Buffer text = {0};
    buffer_add_text(&text, HEAD);
    for (int i = 0; i < count; i++)
        buffer_format(&text, "%s\n", row);
    return text;
}

TEST(each_limit_can_be_reached_and_not_passed)
{
    const struct {
        const char *row;
        int most;
        const char *refusal;
    } limits[] = {
        {"s", GRID_ROWS_MAX, "my.ini:607: a grid may have at most 600 rows"},
        {". x96", GRID_PLAYED_ROWS_MAX / 96, "my.ini:32: with its repeats, a grid may play at most 2400 rows"},
        {". say \"a\"", GRID_SAYINGS_MAX, "my.ini:15: a grid may have at most 8 says"}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        Pack pack;
        Buffer full = pack_with_rows(limits[i].row, limits[i].most),
               over = pack_with_rows(limits[i].row, limits[i].most + 1);
        assert_true(pack_read(&pack, NULL, "my.ini", buffer_bytes(&full), &error));
        assert_contains(mistake_in(over.data), limits[i].refusal);
        pack_free(&pack);
        buffer_free(&full);
        buffer_free(&over);
    }
    assert_int_equal(strlen(grid_of(label(". say \"%0159d\"", 0).text).sayings[0]), GRID_SAYING_MAX - 1);
    assert_contains(mistake_in(label(HEAD ". say \"%0160d\"", 0).text), "at most 159 bytes");
}

TEST(check_notes_every_wrong_row)
{
    static Mistakes mistakes;
    Pack pack;
    pack_check(&pack, "my.ini", bytes_of(HEAD "q\nsss\n. nope\n"), &mistakes);
    assert_true(mistakes.count == 2 && mistakes.items[0].line == 7 && mistakes.items[1].line == 9);
    mistakes_free(&mistakes);
    pack_free(&pack);
}

TEST(a_grid_may_come_before_its_level_and_defaults_after_it)
{
    Pack pack;
    const char *text =
        "[pack]\nid = mine\ngame = aliens\n[grid A]\ns\n[level a]\nworld = 2\n[level b]\n[defaults]\nworld = 1\n";
    assert_true(pack_read(&pack, NULL, "my.ini", bytes_of(text), &error));
    assert_true(pack.levels[0].grid != NULL && pack.levels[0].world == 2);
    assert_true(pack.levels[1].grid == NULL && pack.levels[1].world == 1);
    pack_free(&pack);
}

TEST(the_cursor_repeats_rows_waits_once_for_an_empty_field_and_times_prompts)
{
    Grid grid = grid_of("s x2\nb x2 clear say \"Now\"");
    GridCursor cursor = grid_cursor_start(&grid);
    for (int i = 0; i < 2; i++) {
        assert_ptr_equal(grid_cursor_row(&cursor, &grid, false), &grid.rows[0]);
        grid_cursor_advance(&cursor, &grid, i);
    }
    assert_null(grid_cursor_row(&cursor, &grid, false));
    assert_ptr_equal(grid_cursor_row(&cursor, &grid, true), &grid.rows[1]);
    assert_int_equal(grid_cursor_saying(&cursor, 99), 0);
    grid_cursor_advance(&cursor, &grid, 100);
    assert_ptr_equal(grid_cursor_row(&cursor, &grid, false), &grid.rows[1]);
    grid_cursor_advance(&cursor, &grid, 130);
    assert_true(grid_cursor_done(&cursor) && grid_cursor_row(&cursor, &grid, true) == NULL);
    assert_int_equal(grid_cursor_saying(&cursor, 100 + GRID_SAYING_TICKS - 1), 1);
    assert_int_equal(grid_cursor_saying(&cursor, 100 + GRID_SAYING_TICKS), 0);
}

TEST(every_legend_has_distinct_characters_that_a_row_can_hold_and_sprites_that_exist)
{
    for (int game = 0; game < action_game_count(); game++) {
        const GameRules *rules = action_game(game)->rules;
        const GridFormat *format = rules->grid_format;
        for (int i = 1; format != NULL && i < format->legend_count; i++) {
            assert_null(strchr(" .;#[\"'", format->legend[i].character));
            assert_int_not_equal(sprite_named(rules->id, format->legend[i].sprite), SPRITE_NONE);
            for (int other = 0; other < i; other++)
                assert_int_not_equal(format->legend[i].character, format->legend[other].character);
        }
    }
}

/* ---- In replays ---- */

static Recording recording, reread;
static Run run, rerun;

static Buffer record(const RunSetup *setup)
{
    static BotDriver bot_driver;
    Buffer text = {0};
    recording_start(&recording, &run, setup);
    bot_driver_start(&bot_driver, SKILL_AVERAGE, 1);
    while (!run_over(&run) && run.ticks < 10 * SECOND)
        recording_tick_all(&recording, &run, bot_driver_inputs(&bot_driver, &run));
    assert_true(replay_write(&recording, &run, &text, &error));
    return text;
}

TEST(a_replay_and_a_link_carry_the_grid_and_both_players)
{
    RunSetup setup =
        play_setup(&aliens_rules, "magazine = 3\n[grid test]\ns.s.....s.s say \"a \\\"b\\\\\"\nsss loop x2", 5);
    setup.players = 2;
    Buffer text = record(&setup), code = {0};
    assert_contains(text.data, "format = 2\n");
    assert_true(replay_read(&reread, &rerun, "file", buffer_bytes(&text), &error));
    assert_memory_equal(&reread.setup.grid, &setup.grid, sizeof setup.grid);
    assert_memory_equal(reread.partner_inputs, recording.partner_inputs, (size_t)run.ticks * sizeof(Input));
    assert_memory_not_equal(recording.inputs, recording.partner_inputs, (size_t)run.ticks * sizeof(Input));
    assert_true(share_code_write(&recording, &run, &code, &error));
    assert_true(share_code_read(&reread, &rerun, "link", code.data, &error));
    assert_true(run_hash(&rerun) == run_hash(&run) && run_players(&rerun) == 2);

    strstr(text.data, "s.s.....s.s")[1] = 's';
    assert_false(replay_read(&reread, &rerun, "file", buffer_bytes(&text), &error));
    buffer_free(&text);
    buffer_free(&code);
}

TEST(a_replay_is_format_1_unless_it_needs_something_newer)
{
    const char *const cases[][2] = {{"goal = 5", "format = 1\n"},
                                    {"people = 0", "format = 1\n"},
                                    {"people = 2", "format = 2\n"},
                                    {"world = 1", "format = 2\n"},
                                    {"star_2 = hurts 1", "format = 2\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        RunSetup setup = play_setup(&aliens_rules, cases[i][0], 1);
        Buffer text = record(&setup);
        assert_contains(text.data, cases[i][1]);
        assert_int_equal(strstr(text.data, "people") != NULL, strstr(text.data, "format = 2") != NULL);
        assert_true(replay_read(&reread, &rerun, "file", buffer_bytes(&text), &error));
        buffer_free(&text);
    }
}

TEST(a_fingerprint_tells_grids_and_newer_keys_apart_but_not_prompts)
{
    const char *const levels[] = {
        "", "people = 1", "people = 2", "[grid test]\ns", "[grid test]\n.s", "[grid test]\ns x2"};
    uint64_t prints[COUNT_OF(levels)];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        RunSetup setup = play_setup(&aliens_rules, levels[i], 1);
        prints[i] = run_setup_fingerprint(&setup);
        for (int other = 0; other < i; other++)
            assert_true(prints[i] != prints[other]);
    }
    RunSetup one = play_setup(&aliens_rules, "[grid test]\ns say \"One\"", 1),
             two = play_setup(&aliens_rules, "[grid test]\ns say \"Two\"", 1);
    assert_true(run_setup_fingerprint(&one) == run_setup_fingerprint(&two));
}

/* Version 1 filed runs of unknown levels under this sum, and their records must stay theirs. */
TEST(a_level_of_format_1_has_the_fingerprint_that_version_1_gave_it)
{
    RunSetup setup = play_setup(&aliens_rules, "goal = 7\nstar_2 = energy 50", 1);
    Hash hash = hash_start();
    HASH_FIELDS(&hash, LEVEL_MAP, GOAL_WIN, 0, ALIENS_STAT_ENERGY, 50, GOAL_WIN, 0);
    for (int i = 0; i < 96; i++)
        hash_add(&hash, i < ALIENS_LEVEL_KEY_COUNT - ALIENS_NEWER_KEY_COUNT ? setup.level.values[i] : 0);
    assert_true(run_setup_fingerprint(&setup) == hash.value);
}
