#include "support/test.h"

#include "arcade/run/pack.h"
#include "arcade/run/stars.h"

#define HEADER "[pack]\nid = mine\ngame = toy\n"

typedef struct {
    int32_t speed, lives, helper;
} ToyLevel;

typedef struct {
    int32_t helper, mirror;
} ToyOptions;

enum { ACCURACY, MISSES };

static const Param level_params[] = {
    DECIMAL_PARAM(ToyLevel, speed, "pixels a second", 1.5, 0, 10, "Speed"),
    WHOLE_PARAM(ToyLevel, lives, "", 3, 1, 9, "Lives"),
    SWITCH_PARAM(ToyLevel, helper, true, "Whether a helper is offered"),
};

static const Param option_params[] = {
    SWITCH_PARAM(ToyOptions, helper, false, "Helper"),
    SWITCH_PARAM(ToyOptions, mirror, false, "Mirror"),
};

static const Stat stats[] = {{"accuracy", .percent = true}, {"misses", .fewer_is_better = true}};

static const GameRules toy = {
    .id = "toy",
    .level_params = PARAM_TABLE(level_params),
    .option_params = PARAM_TABLE(option_params),
    .stats = stats,
    .stat_count = COUNT_OF(stats),
};

static Error error;

static Pack pack_of(const char *text)
{
    Pack pack;
    if (!pack_read_for(&pack, &toy, "my.ini", bytes_of(text), &error))
        fail_test("%s", error.message);
    return pack;
}

static Level level_of(const char *keys)
{
    Pack pack = pack_of(label(HEADER "[level a]\n%s", keys).text);
    Level level = pack.levels[0];
    pack_free(&pack);
    return level;
}

static const char *refusal(const char *text)
{
    Pack pack;
    assert_false(pack_read_for(&pack, &toy, "my.ini", bytes_of(text), &error));
    assert_null(pack.levels);
    return error.message;
}

static int stars_for(const Level *level, Outcome outcome, int32_t accuracy, int32_t misses)
{
    return level_stars(level, &toy, &(Status){outcome, .stats = {[ACCURACY] = accuracy, [MISSES] = misses}});
}

TEST(a_level_needs_only_its_id)
{
    Level level = level_of("");
    assert_string_equal(level.name, "a");
    assert_int_equal(level.kind, LEVEL_MAP);
    assert_memory_equal(level.values, (&(ToyLevel){FIXED(1.5), 3, true}), sizeof(ToyLevel));
    assert_int_equal(stars_for(&level, OUTCOME_WON, 0, 99), 7);
}

TEST(a_pack_typed_loosely_on_windows_is_understood)
{
    Pack pack = pack_of("\xEF\xBB\xBF[Level Slow]\r\n\tName\t= \"Тихо; #1\"\r\nSPEED=0,75 ; slow\r\nBoss = Yes\r\n"
                        "[PACK]\r\nID = My-Levels_2\r\nGame = Toy");
    assert_string_equal(pack.id, "my-levels_2");
    const Level *level = pack_level(&pack, "SLOW", &error);
    assert_string_equal(level->id, "slow");
    assert_string_equal(level->name, "Тихо; #1");
    assert_int_equal(level->values[0], FIXED(0.75));
    assert_true(level->boss);
    pack_free(&pack);
}

TEST(map_levels_come_first_and_each_kind_keeps_its_order)
{
    Pack pack = pack_of(HEADER "[level z]\nkind = classic\n[level 2]\n[level y]\nkind = classic\n[level 1]");
    assert_int_equal(pack.map_count, 2);
    assert_null(pack_level(&pack, "3", &error));
    assert_string_equal(error.message, "mine has no level \"3\"; choose one of: 2, 1, z, y");
    pack_free(&pack);
}

TEST(a_bad_pack_is_refused_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        {"", "my.ini:1: a level pack needs a [pack] section"},
        {"[pack]\ngame = toy", "my.ini:1: [pack] needs the key \"id\""},
        {"[pack]\nid = a", "my.ini:1: [pack] needs the key \"game\""},
        {"[pack]\nid = a\ngame = chess", "my.ini:3: this pack is for \"chess\", not for toy"},
        {"[pack]\nid = a/b\ngame = toy", "my.ini:2: a pack id is 1 to 39 Latin letters"},
        {HEADER "author = me", "my.ini:4: [pack] has no key \"author\""},
        {"[pack]\nnovelty = 1\nformat = 3\n[world a]", "my.ini:3: this file is format 3, from a newer Pentacade"},
        {HEADER, "my.ini:1: the pack has no [level ID] section"},
        {HEADER "[stage a]", "my.ini:4: expected [level ID], not [stage]"},
        {HEADER "[pack]", "my.ini:4: there is already a [pack]"},
        {HEADER "[level]", "my.ini:4: a level id is 1 to 39"},
        {HEADER "[level two words]", "my.ini:4: a level id is 1 to 39"},
        {HEADER "[level a]\n[level b]\n[level A]", "my.ini:6: there is already a level \"a\""},
        {HEADER "[level a]\nlives = 1\nlives = 2", "my.ini:6: \"lives\" is already set on line 5"},
        {HEADER "[level a]\nlives = 0", "my.ini:5: lives must be a whole number from 1 to 9"},
        {HEADER "[level a]\nkind = bonus", "my.ini:5: kind can't be \"bonus\"; choose one of: map, classic"},
        {HEADER "[level a]\nsped = 1", "my.ini:5: toy levels have no key \"sped\"; did you mean \"speed\"?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal(cases[i][0]), cases[i][1]);
}

TEST(ids_and_names_may_fill_their_room_but_are_never_cut)
{
    char id[ID_MAX];
    assert_true(id_read(id, "level", label("%0*d", ID_MAX - 1, 1).text, &error));
    assert_false(id_read(id, "level", label("%0*d", ID_MAX, 1).text, &error));
    Label longest = label("%0*d", LEVEL_NAME_LETTERS, 1);
    assert_string_equal(level_of(label("name = %s", longest.text).text).name, longest.text);
    assert_string_equal(refusal(label(HEADER "[level a]\nname = %s!", longest.text).text),
                        "my.ini:5: name may be at most 79 letters long");
}

TEST(a_pack_holds_levels_up_to_the_limit_and_no_more)
{
    Buffer text = {0};
    buffer_add_text(&text, HEADER);
    for (int i = 0; i < PACK_LEVELS_MAX; i++)
        buffer_format(&text, "[level %d]\n", i);
    Pack pack = pack_of(buffer_text(&text));
    assert_int_equal(pack.level_count, PACK_LEVELS_MAX);
    pack_free(&pack);
    buffer_add_text(&text, "[level more]\n");
    assert_string_equal(refusal(buffer_text(&text)), "my.ini:504: a pack may hold at most 500 levels");
    buffer_free(&text);
}

TEST(a_pack_holds_bytes_up_to_the_limit_and_no_more)
{
    Buffer text = {0};
    buffer_add_text(&text, HEADER "[level a]\n");
    while (text.size < PACK_BYTES_MAX)
        buffer_add_text(&text, ";");
    Pack pack = pack_of(buffer_text(&text));
    pack_free(&pack);
    buffer_add_text(&text, ";");
    assert_string_equal(refusal(buffer_text(&text)), "my.ini: a level pack may be at most 1024 KB");
    buffer_free(&text);
}

TEST(a_game_with_no_built_in_levels_is_told_which_file_is_missing)
{
    Pack pack;
    assert_false(pack_read_builtin(&pack, toy.id, &error));
    assert_string_equal(error.message, "assets/levels/toy.ini is missing from this build");
}

TEST(each_star_needs_a_win_and_its_own_target_reached)
{
    Level level = level_of("star_1 = Win\nstar_2 = Accuracy \t80\nstar_3 = misses 2");
    assert_int_equal(stars_for(&level, OUTCOME_WON, 79, 3), 1);
    assert_int_equal(stars_for(&level, OUTCOME_WON, 80, 3), 1 | 2);
    assert_int_equal(stars_for(&level, OUTCOME_WON, 79, 2), 1 | 4);
    assert_int_equal(stars_for(&level, OUTCOME_WON, 100, 0), 1 | 2 | 4);
    assert_int_equal(stars_for(&level, OUTCOME_LOST, 100, 0), 0);
    assert_int_equal(stars_for(&level, OUTCOME_RUNNING, 100, 0), 0);
    assert_true(goal_met(level.goals[2], &toy, &(Status){OUTCOME_RUNNING}));
    assert_false(goal_met(level.goals[0], &toy, &(Status){OUTCOME_RUNNING}));
    assert_int_equal(stars_count(0), 0);
    assert_int_equal(stars_count(1 | 4), 2);
}

TEST(a_bad_star_condition_is_told_the_games_figures)
{
    static const char *const bad[] = {"",     "luck 3", "misses", "misses -1", "misses 1.5", "misses 1000000000",
                                      "win 1"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_contains(refusal(label(HEADER "[level a]\nstar_2 = %s", bad[i]).text), "my.ini:5: star_2 can't be");
        assert_contains(error.message, ": accuracy, misses");
    }
}

TEST(a_level_withholds_an_option_by_the_switch_of_its_name)
{
    Level open = level_of(""), strict = level_of("helper = no");
    assert_true(level_offers(&open, &toy, 0));
    assert_false(level_offers(&strict, &toy, 0));
    assert_true(level_offers(&strict, &toy, 1));
    assert_false(level_offers(&open, &toy, 2));
}

TEST(a_written_level_names_its_defaults_and_reads_back_the_same)
{
    Level level = level_of("name = \" a;\\n'b' \"\nkind = classic\nscenery = 4\nspeed = 0.1\nstar_3 = misses 0");
    Buffer text = {0};
    buffer_add_text(&text, HEADER);
    level_write(&level, &toy, false, &text);
    assert_contains(buffer_text(&text), "\nlives = 3\n");
    Pack pack = pack_of(buffer_text(&text));
    assert_memory_equal(&pack.levels[0], &level, sizeof level);
    pack_free(&pack);
    buffer_free(&text);
}
