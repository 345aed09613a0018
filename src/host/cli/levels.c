#include <string.h>

#include "base/json.h"
#include "host/cli/command.h"
#include "host/desktop/terminal.h"

enum { MAPS = 2 }; /* a game's own levels, and its Adventure */

static void add_json_rows(const Pack *pack, Json *json)
{
    for (const Level *level = pack->levels; level < pack->levels + pack->level_count; level++) {
        json_open_object(json, NULL);
        json_text(json, "id", level->id);
        json_text(json, "name", level->name);
        json_text(json, "kind", pack_level_kind(pack, level));
        if (pack->format->extra_field != NULL) {
            LevelField field = pack->format->extra_field(level);
            json_text(json, field.name, field.value.text);
        }
        json_close_object(json);
    }
}

static void print_json(const Pack *packs, int count)
{
    Buffer text = {0};
    Json json = {.out = &text};
    json_open_array(&json, NULL);
    for (int i = 0; i < count; i++)
        add_json_rows(&packs[i], &json);
    json_close_array(&json);
    terminal_print("%s\n", buffer_text(&text));
    buffer_free(&text);
}

static void print_table(const Pack *packs, int count)
{
    int id_width = 0;
    for (const Pack *pack = packs; pack < packs + count; pack++) {
        for (int i = 0; i < pack->level_count; i++)
            id_width = int_max(id_width, (int)strlen(pack->levels[i].id));
    }
    for (const Pack *pack = packs; pack < packs + count; pack++) {
        for (const Level *level = pack->levels; level < pack->levels + pack->level_count; level++)
            terminal_print("%-*s  %-7s  %s\n", id_width, level->id, pack_level_kind(pack, level), level->name);
    }
}

static Exit levels(const Arguments *arguments, Error *error)
{
    Pack packs[MAPS];
    Exit read = command_read_pack(arguments, &packs[0], error);
    if (read != EXIT_OK)
        return read;
    read = command_read_adventure(arguments, &packs[0], &packs[1], error);
    int count = packs[1].level_count > 0 ? MAPS : 1;
    if (read == EXIT_OK && arguments->values[FLAG_JSON] != NULL)
        print_json(packs, count);
    else if (read == EXIT_OK)
        print_table(packs, count);
    pack_free(&packs[0]);
    pack_free(&packs[1]);
    return read;
}

const Subcommand levels_command = {
    .name = "levels",
    .summary = "List a game's levels in map order, and then the stages of its Adventure",
    .operand = "GAME",
    .optional_flags = FLAG(PACK) | FLAG(JSON),
    .run = levels,
};
