#include "support/test.h"

#include "arcade/run/input_script.h"

static Error error;

TEST(each_line_is_held_for_its_ticks_and_the_file_repeats)
{
    InputScript script;
    const char *text = "\xEF\xBB\xBF; sweep\r\n 2\t1  -200 # left\r\n\r\n1 65535 +32767";
    assert_true(input_script_read(&script, "in.txt", bytes_of(text), &error));
    for (int tick = 0; tick < 7; tick++) {
        Input input = input_script_next(&script);
        assert_int_equal(input.buttons, tick % 3 == 2 ? 65535 : 1);
        assert_int_equal(input.aim, tick % 3 == 2 ? 32767 : -200);
    }
    input_script_free(&script);
}

TEST(a_wrong_line_is_named)
{
    const char *const cases[][2] = {
        {"1 0 0\n0 0 0", "in.txt:2: TICKS must be a whole number from 1"},
        {"1 -1 0", "in.txt:1: BUTTONS must be a whole number from 0 to 65535, not \"-1\""},
        {"1 0 1.5", "AIM must be a whole number from -32768 to 32767, not \"1.5\""},
        {"1 0", "in.txt:1: expected three whole numbers, TICKS BUTTONS AIM, not \"1 0\""},
        {"1 0 0 0", "expected three whole numbers"},
        {"", "in.txt: there are no inputs"},
        {"; only this\n", "in.txt: there are no inputs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        InputScript script;
        assert_false(input_script_read(&script, "in.txt", bytes_of(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
}
