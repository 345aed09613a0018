#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "host/cli/command.h"

static void print_json(const Pack *pack)
{
    Buffer text = {0};
    Json json = {.out = &text};
    json_open_array(&json, NULL);
    for (int i = 0; i < pack->level_count; i++) {
        const Level *level = &pack->levels[i];
        json_open_object(&json, NULL);
        json_text(&json, "id", level->id);
        json_text(&json, "name", level->name);
        json_text(&json, "kind", level_kind_names[level->kind]);
        if (pack->format->extra_field != NULL) {
            LevelField field = pack->format->extra_field(level);
            json_text(&json, field.name, field.value.text);
        }
        json_close_object(&json);
    }
    json_close_array(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_table(const Pack *pack)
{
    int id_width = 0;
    for (int i = 0; i < pack->level_count; i++)
        id_width = int_max(id_width, (int)strlen(pack->levels[i].id));
    for (int i = 0; i < pack->level_count; i++) {
        const Level *level = &pack->levels[i];
        printf("%-*s  %-7s  %s\n", id_width, level->id, level_kind_names[level->kind], level->name);
    }
}

static Exit levels(const Arguments *arguments, Error *error)
{
    Pack pack;
    Exit read = command_read_pack(arguments, &pack, error);
    if (read != EXIT_OK)
        return read;
    if (arguments->values[FLAG_JSON] != NULL)
        print_json(&pack);
    else
        print_table(&pack);
    pack_free(&pack);
    return EXIT_OK;
}

const Subcommand levels_command = {
    .name = "levels",
    .summary = "List a game's levels in map order",
    .operand = "GAME",
    .optional_flags = FLAG(PACK) | FLAG(JSON),
    .run = levels,
};
