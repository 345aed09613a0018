#include "base/json.h"
#include "support/test.h"

TEST(strings_escape_quotes_backslashes_and_control_characters)
{
    Buffer buffer = {0};
    json_text(&(Json){.out = &buffer}, NULL, "\"Я\" \\ %s\n\x1F\x7F\xC2\x9B");
    assert_string_equal(buffer_text(&buffer), "\"\\\"Я\\\" \\\\ %s\\u000a\\u001f\\u007f\\u009b\"");
    buffer_free(&buffer);
}

TEST(an_outermost_array_has_an_item_a_line_and_all_else_is_on_one)
{
    Buffer buffer = {0};
    Json json = {.out = &buffer};
    json_open_array(&json, NULL);
    json_open_object(&json, NULL);
    json_open_array(&json, "empty");
    json_close_array(&json);
    json_open_array(&json, "two");
    json_int(&json, NULL, -5000000000);
    json_bool(&json, NULL, false);
    json_close_array(&json);
    json_close_object(&json);
    json_number(&json, NULL, "0.5");
    json_close_array(&json);
    assert_string_equal(buffer_text(&buffer), "[\n  {\"empty\": [], \"two\": [-5000000000, false]},\n  0.5\n]");
    buffer_free(&buffer);
}
