#include "support/test.h"

#include "base/params.h"

typedef struct {
    int32_t lives, speed, range, colour, walls;
} Values;

static const char *const colours[] = {"red", "green", "blue"};

static const Param params[] = {
    WHOLE_PARAM(Values, lives, "", 3, -1, 9, "Lives"),
    DECIMAL_PARAM(Values, speed, "pixels a second", 0.125, -2, 2.5, "Speed"),
    DECIMAL_PARAM(Values, range, "", 100, -5000, 5000, "Range"),
    CHOICE_PARAM(Values, colour, colours, 1, "Colour"),
    SWITCH_PARAM(Values, walls, true, "Walls"),
};

static const ParamTable table = PARAM_TABLE(params);
static Error error;

static int32_t parsed(const char *name, const char *text)
{
    Values values = {0};
    const Param *param = params_find(table, name);
    if (!param_parse(param, text, &values, &error))
        fail_test("%s", error.message);
    return param_get(param, &values);
}

/* Also checks that a refused value changes nothing. */
static const char *refusal(const char *name, const char *text)
{
    Values values;
    params_reset(table, &values);
    Values before = values;
    assert_false(param_parse(params_find(table, name), text, &values, &error));
    assert_memory_equal(&values, &before, sizeof values);
    return error.message;
}

TEST(defaults_fill_their_fields_and_are_written_in_table_order)
{
    Values values;
    params_reset(table, &values);
    assert_memory_equal(&values, (&(Values){3, FIXED_ONE / 8, 100 * FIXED_ONE, 1, 1}), sizeof values);
    Buffer text = {0};
    params_write(table, &values, &text);
    assert_string_equal(buffer_text(&text), "lives = 3\nspeed = 0.125\nrange = 100\ncolour = green\nwalls = yes\n");
    buffer_free(&text);
    assert_null(params_find(table, "live"));
}

TEST(whole_numbers_are_read_within_their_range)
{
    assert_int_equal(parsed("lives", "-1"), -1);
    assert_int_equal(parsed("lives", "+09"), 9);
    assert_string_equal(refusal("lives", "10"), "lives must be a whole number from -1 to 9, not \"10\"");
    static const char *const bad[] = {"", "-2", "1.0", "3 lives", "0x3", "4294967299", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_contains(refusal("lives", bad[i]), "must be a whole number");
}

TEST(decimals_take_a_point_or_a_comma)
{
    static const char *const spellings[] = {"0.75", "0,75", ".75", ",75", "+0,750", "00.7500000000000000000001"};
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_int_equal(parsed("speed", spellings[i]), FIXED(0.75));
    assert_int_equal(parsed("speed", "-2."), FIXED(-2));
    assert_int_equal(parsed("speed", "2.5"), FIXED(2.5));
    assert_int_equal(parsed("speed", "-0.1"), FIXED(-0.1));
}

TEST(a_bad_decimal_is_told_its_range_and_unit)
{
    assert_string_equal(refusal("speed", "2.501"),
                        "speed must be a number from -2 to 2.5 (pixels a second), not \"2.501\"");
    static const char *const bad[] = {
        "", ".", "-", "1.2.3", "1e0", "nan", "--1", "1 5", "65537", "-2.001", "99999999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_contains(refusal("speed", bad[i]), "must be a number");
}

TEST(a_comma_is_refused_only_where_it_could_mark_thousands)
{
    assert_contains(refusal("range", "1,500"), "range = 1,500 could mean two numbers");
    assert_contains(refusal("range", "-1,500"), "could mean two numbers");
    assert_int_equal(parsed("speed", "1,500"), FIXED(1.5));
    assert_int_equal(parsed("range", "1,50"), FIXED(1.5));
    assert_int_equal(parsed("range", "0,500"), FIXED(0.5));
    assert_int_equal(parsed("range", "-0,500"), FIXED(-0.5));
    assert_int_equal(parsed("range", "+,500"), FIXED(0.5));
}

TEST(choices_ignore_case_and_only_switches_have_synonyms)
{
    assert_int_equal(parsed("colour", "BLUE"), 2);
    assert_string_equal(refusal("colour", "1"), "colour can't be \"1\"; choose one of: red, green, blue");
    static const char *const no_then_yes[] = {"no", "Yes", "False", "true", "off", "ON", "0", "1"};
    for (int i = 0; i < COUNT_OF(no_then_yes); i++)
        assert_int_equal(parsed("walls", no_then_yes[i]), i % 2);
    assert_contains(refusal("walls", "maybe"), "choose one of: no, yes");
}

TEST(decimals_are_written_as_shortly_as_they_were_typed)
{
    static const char *const texts[] = {"0", "7", "0.1", "-0.05", "0.333", "1234.5678", "0.00002"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(param_format(params_find(table, "range"), parsed("range", texts[i])).text, texts[i]);
}

TEST(every_fraction_reads_back_exactly_at_both_ends_of_the_range_and_around_zero)
{
    static const Param any = {
        .name = "any", .type = PARAM_DECIMAL, .unit = "", .low = INT32_MIN, .high = INT32_MAX};
    static const int32_t wholes[] = {INT16_MIN, -1, 0, INT16_MAX};
    for (int i = 0; i < COUNT_OF(wholes); i++) {
        for (int32_t fraction = 0; fraction < FIXED_ONE; fraction++) {
            Fixed value = fixed_from_int(wholes[i]) + fraction, read = 0;
            assert_true(param_parse(&any, param_format(&any, value).text, &read, &error));
            assert_int_equal(read, value);
        }
    }
}
