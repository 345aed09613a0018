#include "arcade/pack.h"

#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "games/registry.h"

static bool is_reserved(const Pack *pack)
{
    return str_equal(pack->id, pack->game) || str_equal(pack->id, FREE_PLAY_PACK) ||
           str_equal(pack->id, CUSTOM_PACK) || str_starts_with(pack->id, DAILY_PACK) ||
           str_equal(pack->id, "words-en") || str_equal(pack->id, "words-ru");
}

static bool read_language(Pack *pack, const Ini *ini, const IniSection *header, Error *error)
{
    const IniEntry *entry = ini_entry(header, "language");
    if (entry != NULL && pack->rules != NULL)
        return ini_fail(ini, entry->line, error, "only a pack for words has a language");
    return entry == NULL || language_read(&pack->language, entry->value, error) ||
           error_locate(error, ini->file, entry->line);
}

static bool read_header(Pack *pack, const char *wanted, const Ini *ini, Error *error)
{
    const IniSection *header = ini_section(ini, "pack");
    if (header == NULL)
        return ini_fail(ini, 1, error, "a level pack needs a [pack] section with its id and game");
    if (!ini_check_format(ini, header, PACK_FORMAT, error))
        return false;
    for (int i = 0; i < header->entry_count; i++) {
        const IniEntry *entry = &header->entries[i];
        if (!str_equal(entry->key, "format") && !str_equal(entry->key, "id") && !str_equal(entry->key, "game") &&
            !str_equal(entry->key, "language"))
            return ini_fail(ini, entry->line, error,
                            "[pack] has no key \"%s\"; its keys are: format, id, game, language", entry->key);
    }
    const IniEntry *id = ini_entry(header, "id");
    const IniEntry *game = ini_entry(header, "game");
    if (id == NULL || game == NULL)
        return ini_fail(ini, header->line, error, "[pack] needs the key \"%s\"", id == NULL ? "id" : "game");
    if (wanted != NULL && !str_equal_any_case(game->value, wanted))
        return ini_fail(ini, game->line, error, "this pack is for \"%s\", not for %s", game->value, wanted);
    if (pack->rules == NULL) {
        int number = game_number(game->value, error);
        if (number < 0)
            return error_locate(error, ini->file, game->line);
        pack->game = game_look(number)->id;
        pack->rules = number < game_count ? games[number]->rules : NULL;
    }
    if (!id_read(pack->id, "pack", id->value, error))
        return error_locate(error, ini->file, id->line);
    if (!pack->built_in && is_reserved(pack))
        return ini_fail(ini, id->line, error, "the id \"%s\" belongs to the built-in levels; give the pack another",
                        pack->id);
    return read_language(pack, ini, header, error);
}

static void add_level(Pack *pack, const Level *level)
{
    int place = level->kind == LEVEL_MAP ? pack->map_count++ : pack->level_count;
    memmove(&pack->levels[place + 1], &pack->levels[place], (size_t)(pack->level_count - place) * sizeof *level);
    pack->levels[place] = *level;
    pack->level_count++;
}

static bool read_levels(Pack *pack, const Ini *ini, Error *error)
{
    if (ini->section_count > PACK_LEVELS_MAX + 1)
        return ini_fail(ini, 0, error, "a pack may hold at most %d levels", PACK_LEVELS_MAX);
    pack->levels = memory_new((size_t)ini->section_count * sizeof *pack->levels);
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        if (section == ini_section(ini, "pack"))
            continue;
        if (!str_equal(section->kind, "level"))
            return ini_fail(ini, section->line, error, "expected [level ID], not [%s]", section->kind);
        Level level;
        if (!(pack->rules != NULL ? level_read(&level, pack->rules, ini, section, error)
                                  : level_read_word(&level, pack->language, ini, section, error)))
            return false;
        if (pack_level(pack, level.id, error) != NULL)
            return ini_fail(ini, section->line, error, "there is already a level \"%s\"", level.id);
        add_level(pack, &level);
    }
    return pack->level_count > 0 || ini_fail(ini, 0, error, "the pack has no [level ID] section");
}

static bool read_pack(Pack *pack, const char *game, const char *file, Bytes bytes, Error *error)
{
    if (bytes.size > PACK_BYTES_MAX)
        return fail(error, "%s: a level pack may be at most %d KB", file, PACK_BYTES_MAX / 1024);
    Ini ini;
    if (!ini_parse(&ini, file, bytes, error))
        return false;
    bool read = read_header(pack, game, &ini, error) && read_levels(pack, &ini, error);
    ini_free(&ini);
    if (!read)
        pack_free(pack);
    return read;
}

bool pack_read(Pack *pack, const char *game, const char *file, Bytes bytes, Error *error)
{
    *pack = (Pack){0};
    return read_pack(pack, game, file, bytes, error);
}

bool pack_read_for(Pack *pack, const GameRules *rules, const char *file, Bytes bytes, Error *error)
{
    *pack = (Pack){.game = rules->id, .rules = rules};
    return read_pack(pack, rules->id, file, bytes, error);
}

static bool read_builtin(Pack *pack, Label path, Error *error)
{
    const Asset *asset = asset_find(path.text);
    *pack = (Pack){.built_in = true};
    if (asset == NULL)
        return fail(error, "assets/%s is missing from this build", path.text);
    return read_pack(pack, NULL, asset->path, asset->bytes, error);
}

bool pack_read_builtin(Pack *pack, const GameRules *rules, Error *error)
{
    return read_builtin(pack, label("levels/%s.ini", rules->id), error);
}

bool pack_read_words(Pack *pack, Language language, Error *error)
{
    return read_builtin(pack, label("levels/words-%s.ini", language_codes[language]), error);
}

void pack_free(Pack *pack)
{
    memory_free(pack->levels);
    *pack = (Pack){0};
}

const Level *pack_level(const Pack *pack, const char *id, Error *error)
{
    for (int i = 0; i < pack->level_count; i++) {
        if (str_equal_any_case(pack->levels[i].id, id))
            return &pack->levels[i];
    }
    fail(error, "%s has no level \"%s\"; choose one of", pack->id, id);
    for (int i = 0; i < pack->level_count; i++)
        error_add_choice(error, i, pack->levels[i].id);
    return NULL;
}
