#include "arcade/daily/schedule.h"
#include "base/date.h"
#include "base/json.h"
#include "host/cli/command.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"

static void add_json_row(const Daily *daily, Json *json)
{
    json_open_object(json, NULL);
    json_text(json, "game", daily->pack->game);
    json_text(json, "level", daily->level.id);
    json_int(json, "seed", daily->seed);
    json_open_array(json, "twists");
    for (int i = 0; i < daily->twist_count; i++)
        json_text(json, NULL, daily->twists[i]->id);
    json_close_array(json);
    if (daily->pack->format->extra_field != NULL) {
        LevelField field = daily->pack->format->extra_field(&daily->level);
        json_text(json, field.name, field.value.text);
    }
    json_close_object(json);
}

static void add_table_row(const Daily *daily, Buffer *out)
{
    buffer_format(out, "\n%-9s %-10s %10u  %s", daily->pack->game, daily->level.id, daily->seed, daily->level.name);
    for (int i = 0; i < daily->twist_count; i++)
        buffer_format(out, "%s %s", i == 0 ? ":" : ",", daily->twists[i]->id);
}

/* `arguments` has the game for its operand. */
static Exit add_game(const Arguments *arguments, int32_t day, Json *json, Error *error)
{
    Pack originals, adventure;
    Exit read = command_read_pack(arguments, &originals, error);
    if (read != EXIT_OK)
        return read;
    read = command_read_adventure(arguments, &originals, &adventure, error);
    Daily daily = daily_of(&originals, &adventure, day);
    if (arguments->values[FLAG_JSON] != NULL)
        add_json_row(&daily, json);
    else
        add_table_row(&daily, json->out);
    pack_free(&originals);
    pack_free(&adventure);
    return read;
}

static Exit daily(const Arguments *arguments, Error *error)
{
    const char *date = arguments->values[FLAG_DATE];
    AppTime now = system_time();
    int32_t day = day_of(now.unix_ms, now.utc_offset_minutes);
    if (date != NULL && !date_read(date, &day)) {
        fail(error, "--date must be a day from 1970 on, written YYYY-MM-DD, not \"%s\"", date);
        return EXIT_USAGE;
    }
    bool as_json = arguments->values[FLAG_JSON] != NULL;
    Buffer text = {0};
    Json json = {.out = &text};
    if (as_json)
        json_open_array(&json, NULL);
    else
        buffer_format(&text, "The Daily of %s", date_text(day).text);
    Arguments of_game = *arguments;
    Exit result = EXIT_OK;
    for (int i = 0; i < registry_count && result == EXIT_OK; i++) {
        of_game.operand = registry[i].look->id;
        result = add_game(&of_game, day, &json, error);
    }
    if (as_json)
        json_close_array(&json);
    if (result == EXIT_OK)
        terminal_print("%s\n", text.data);
    buffer_free(&text);
    return result;
}

const Subcommand daily_command = {
    .name = "daily",
    .summary = "Print a day's Daily in each game: its level, seed and twists, or its word",
    .optional_flags = FLAG(DATE) | FLAG(JSON),
    .run = daily,
};
