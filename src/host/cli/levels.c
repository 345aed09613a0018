#include <stdio.h>
#include <string.h>

#include "host/cli/command.h"

static void print_json(const Pack *pack)
{
    Buffer json = {0};
    for (int i = 0; i < pack->level_count; i++) {
        const Level *level = &pack->levels[i];
        buffer_format(&json, "%s\n  {\"id\": ", i > 0 ? "," : "");
        buffer_add_json(&json, level->id);
        buffer_add_text(&json, ", \"name\": ");
        buffer_add_json(&json, level->name);
        buffer_format(&json, ", \"kind\": \"%s\"", level_kind_names[level->kind]);
        if (pack->rules == NULL)
            buffer_format(&json, ", \"word\": \"%s\"", word_text(&level->word).text);
        buffer_add_text(&json, "}");
    }
    printf("[%s\n]\n", buffer_text(&json));
    buffer_free(&json);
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
