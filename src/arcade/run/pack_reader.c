/* The part of pack.h that reads a pack's text. pack_writer.c writes it. */
#include "arcade/run/pack.h"

#include <string.h>

#include "arcade/run/grid_text.h"
#include "base/memory.h"
#include "base/spelling.h"

static const char *const header_keys[] = {"format", "id", "game", "name", "language"};

static bool is_reserved(const char *id)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        for (int i = 0; i < pack_language_count(game); i++) {
            if (str_equal(id, pack_builtin_id(game->look->id, pack_language(game, i).code).text))
                return true;
        }
    }
    return registry_game(id) != NULL || str_equal(id, FREE_PLAY_PACK) || str_equal(id, CUSTOM_PACK) ||
           str_starts_with(id, DAILY_PACK);
}

static bool fail_no_languages(Error *error)
{
    const char *joint = " ";
    fail(error, "only a pack for");
    for (int i = 0; i < registry_count; i++) {
        if (registry[i].levels->language != NULL) {
            str_append(error->message, sizeof error->message, "%s%s", joint, registry[i].look->id);
            joint = " or ";
        }
    }
    str_append(error->message, sizeof error->message, " has a language");
    return false;
}

static bool read_language(Pack *pack, const char *code, Error *error)
{
    if (pack->format == NULL) /* the game is unknown, which is a mistake of its own */
        return true;
    if (pack->format->language == NULL)
        return fail_no_languages(error);
    fail(error, "there is no language \"%s\"; choose one of", code);
    for (int i = 0; pack->format->language(i).code != NULL; i++) {
        PackLanguage language = pack->format->language(i);
        if (str_equal_any_case(language.code, code)) {
            pack->language = language;
            return true;
        }
        error_add_choice(error, i, language.code);
    }
    return false;
}

static bool read_header_entry(Pack *pack, const IniEntry *entry, Error *error)
{
    if (str_equal(entry->key, "format") || str_equal(entry->key, "game"))
        return true;
    if (str_equal(entry->key, "id"))
        return id_read(pack->id, "pack", entry->value, error) &&
               (pack->built_in || !is_reserved(pack->id) ||
                fail(error, "the id \"%s\" belongs to the built-in levels; give the pack another", pack->id));
    if (str_equal(entry->key, "name"))
        return level_name_read(pack->name, entry, error);
    if (str_equal(entry->key, "language"))
        return read_language(pack, entry->value, error);
    Guess guess = {entry->key};
    for (int i = 0; i < COUNT_OF(header_keys); i++)
        guess_offer(&guess, header_keys[i]);
    fail(error, "[pack] has no key \"%s\"", entry->key);
    return guess_explain(&guess, error);
}

static bool read_game(Pack *pack, const char *wanted, const IniEntry *game, Error *error)
{
    if (wanted != NULL && !str_equal_any_case(game->value, wanted))
        return fail(error, "this pack is for \"%s\", not for %s", game->value, wanted);
    if (pack->format != NULL)
        return true;
    const GameEntry *entry = registry_find(game->value, error);
    if (entry == NULL)
        return false;
    pack->game = entry->look->id;
    pack->format = entry->levels;
    pack->rules = entry->action != NULL ? entry->action->rules : NULL;
    pack->language = pack_language(entry, 0);
    return true;
}

/* Without its game, nothing more of a pack can be checked. */
static bool read_header(Pack *pack, const char *wanted, const Ini *ini, Error *error)
{
    const IniSection *header = ini_section(ini, "pack");
    if (header == NULL)
        return ini_fail(ini, 1, error, "a level pack needs a [pack] section with its id and game");
    if (!ini_check_format(ini, header, PACK_FORMAT, error))
        return false;
    const IniEntry *game = ini_entry(header, "game");
    Error no_game;
    bool has_game = game == NULL
                        ? ini_fail(ini, header->line, &no_game, "[pack] needs the key \"game\"")
                        : read_game(pack, wanted, game, &no_game) || error_locate(&no_game, ini->file, game->line);
    for (int i = 0; i < header->entry_count; i++) {
        if (!read_header_entry(pack, &header->entries[i], error) && !ini_go_on(ini, header->entries[i].line, error))
            return false;
    }
    if (ini_entry(header, "id") == NULL && !fail(error, "[pack] needs the key \"id\"") &&
        !ini_go_on(ini, header->line, error))
        return false;
    if (pack->name[0] == '\0')
        str_copy(pack->name, sizeof pack->name, pack->id);
    if (!has_game)
        *error = no_game;
    return has_game;
}

static bool read_section(Pack *pack, const Ini *ini, const IniSection *section, Error *error)
{
    if (!str_equal(section->kind, "level")) {
        if (str_equal(section->kind, "pack") || (str_equal(section->kind, "defaults") && pack->rules != NULL))
            fail(error, "there is already a [%s]", section->kind);
        else
            fail(error, "expected [level ID]%s, not [%s]", pack_has_stages(pack) ? " or [grid ID]" : "",
                 section->kind);
        return ini_go_on(ini, section->line, error);
    }
    Level level;
    if (!pack->format->read_level(&level, pack, ini, section, error))
        return false;
    const Level *twin = level.id[0] != '\0' ? pack_find_level(pack, level.id) : NULL;
    if (twin != NULL) {
        fail(error, "there is already a level \"%s\", on line %d", level.id, twin->line);
        return ini_go_on(ini, section->line, error);
    }
    int place = level.kind == LEVEL_MAP ? pack->map_count++ : pack->level_count;
    memmove(&pack->levels[place + 1], &pack->levels[place], (size_t)(pack->level_count++ - place) * sizeof level);
    pack->levels[place] = level;
    return true;
}

static bool is_grid(const IniSection *section)
{
    return str_equal(section->kind, "grid");
}

static bool has_earlier_twin(const Ini *ini, const IniSection *grid)
{
    for (const IniSection *section = ini->sections; section < grid; section++) {
        if (is_grid(section) && str_equal_any_case(section->label, grid->label))
            return true;
    }
    return false;
}

/* The level that a `[grid ID]` section belongs to, or NULL and the reason. */
static Level *owner_of_grid(const Pack *pack, const Ini *ini, const IniSection *section, Error *error)
{
    Level *level = pack_find_level(pack, section->label);
    if (!pack_has_stages(pack) && pack->format->grid_kind == NULL)
        fail(error, "%s has no designed stages, so its levels take no [grid]", pack->game);
    else if (level == NULL)
        fail(error, "[grid %s] needs a [level %s] with the same id", section->label, section->label);
    else if (level->grid != NULL || (!pack_has_stages(pack) && has_earlier_twin(ini, section)))
        fail(error, "there is already a grid \"%s\"", level->id);
    else if (level->kind != LEVEL_MAP)
        fail(error, "a grid has an end, so its level can't have kind = classic");
    else
        return level;
    return NULL;
}

/* After the levels, so that a grid may come before its own. */
static bool read_grids(Pack *pack, const Ini *ini, Error *error)
{
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        if (!is_grid(section))
            continue;
        Level *level = owner_of_grid(pack, ini, section, error);
        if (level == NULL && !ini_go_on(ini, section->line, error))
            return false;
        if (level == NULL || !pack_has_stages(pack))
            continue;
        level->grid = memory_new(sizeof *level->grid);
        if (!grid_read(level->grid, pack->rules->grid_format, ini, section, error))
            return false;
    }
    return true;
}

static bool read_levels(Pack *pack, const Ini *ini, Error *error)
{
    const IniSection *header = ini_section(ini, "pack"), *end = ini->sections + ini->section_count;
    const IniSection *defaults = pack->rules != NULL ? ini_section(ini, "defaults") : NULL;
    if (defaults != NULL && !level_check_defaults(pack->rules, ini, defaults, error))
        return false;
    int count = 0;
    for (const IniSection *section = ini->sections; section < end; section++) {
        count += section != header && section != defaults && !is_grid(section);
        if (count > PACK_LEVELS_MAX)
            return ini_fail(ini, section->line, error, "a pack may hold at most %d levels", PACK_LEVELS_MAX);
    }
    pack->levels = memory_new((size_t)(count + 1) * sizeof *pack->levels);
    for (const IniSection *section = ini->sections; section < end; section++) {
        bool is_level = section != header && section != defaults && !section->broken && !is_grid(section);
        if (is_level && !read_section(pack, ini, section, error))
            return false;
    }
    if (!read_grids(pack, ini, error))
        return false;
    return count > 0 || ini_fail(ini, header->line, error, "the pack has no [level ID] section");
}

static bool read_pack(Pack *pack, const char *game, const char *file, Bytes bytes, Mistakes *mistakes, Error *error)
{
    Ini ini = {0};
    bool read = (bytes.size <= PACK_BYTES_MAX ||
                 fail(error, "%s: a level pack may be at most %d KB", file, PACK_BYTES_MAX / 1024)) &&
                ini_parse_all(&ini, file, bytes, mistakes, error) && read_header(pack, game, &ini, error) &&
                read_levels(pack, &ini, error);
    ini_free(&ini);
    if (!read) {
        mistakes_add(mistakes, error);
        pack_free(pack);
    }
    return read;
}

bool pack_read(Pack *pack, const char *game, const char *file, Bytes bytes, Error *error)
{
    *pack = (Pack){0};
    return read_pack(pack, game, file, bytes, NULL, error);
}

void pack_check(Pack *pack, const char *file, Bytes bytes, Mistakes *mistakes)
{
    *pack = (Pack){0};
    read_pack(pack, NULL, file, bytes, mistakes, &(Error){""});
}

bool pack_read_for(Pack *pack, const GameRules *rules, const char *file, Bytes bytes, Error *error)
{
    *pack = (Pack){.game = rules->id, .format = &action_levels, .rules = rules};
    return read_pack(pack, rules->id, file, bytes, NULL, error);
}

bool pack_read_asset(Pack *pack, const char *path, Error *error)
{
    const Asset *asset = asset_find(path);
    *pack = (Pack){.built_in = true};
    if (asset == NULL)
        return fail(error, "assets/%s is missing from this build", path);
    return read_pack(pack, NULL, asset->path, asset->bytes, NULL, error);
}
