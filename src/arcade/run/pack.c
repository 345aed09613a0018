#include "arcade/run/pack.h"

#include "base/memory.h"

int pack_language_count(const GameEntry *game)
{
    int count = 1;
    while (pack_language(game, count).code != NULL)
        count++;
    return count;
}

PackLanguage pack_language(const GameEntry *game, int index)
{
    return game->levels->language != NULL ? game->levels->language(index) : (PackLanguage){0};
}

PackLanguage pack_language_nearest(const GameEntry *game, const char *code)
{
    for (int i = 1; i < pack_language_count(game); i++) {
        if (str_equal(pack_language(game, i).code, code))
            return pack_language(game, i);
    }
    return pack_language(game, 0);
}

Label pack_builtin_id(const char *game, const char *language)
{
    return language != NULL ? label("%s-%s", game, language) : label_of(game);
}

bool pack_read_builtin(Pack *pack, const char *id, Error *error)
{
    return pack_read_asset(pack, label("levels/%s.ini", id).text, error);
}

Label pack_adventure_id(const char *game)
{
    return label("%s.adventure", game);
}

static Asset *adventure_file(const char *game)
{
    return asset_find(label("levels/%s.ini", pack_adventure_id(game).text).text);
}

bool pack_has_adventure(const char *game)
{
    return adventure_file(game) != NULL;
}

bool pack_read_adventure(Pack *pack, const char *game, Error *error)
{
    Label id = pack_adventure_id(game);
    bool is_late = pack_has_adventure(game) && adventure_file(game)->state != ASSET_READY;
    if (!pack_read_asset(pack, label("%s/%s.ini", is_late ? "heads" : "levels", id.text).text, error))
        return false;
    /* The file has an ordinary id, so that it can be checked and played as a pack while it is being edited. */
    str_copy(pack->id, sizeof pack->id, id.text);
    pack->is_adventure = true;
    pack->lacks_grids = is_late;
    for (int i = 0; is_late && pack_has_stages(pack) && i < pack->level_count; i++)
        pack->levels[i].grid = memory_new(sizeof(Grid));
    return true;
}

AssetState pack_fetch_grids(const Pack *pack)
{
    if (!pack->lacks_grids)
        return ASSET_READY;
    AssetState state =
        asset_fetch(adventure_file(pack_builtin_id(pack->game, pack->language.code).text)->path, &(Bytes){0});
    return state == ASSET_READY ? ASSET_FAILED : state; /* it came, but was not the file */
}

void pack_take_grids(Pack *pack)
{
    Pack whole;
    if (!pack->lacks_grids ||
        !pack_read_adventure(&whole, pack_builtin_id(pack->game, pack->language.code).text, &(Error){""}))
        return;
    pack->lacks_grids = whole.lacks_grids;
    for (int i = 0; i < pack->level_count; i++) {
        const Level *stage = pack_find_level(&whole, pack->levels[i].id);
        if (stage != NULL && stage->grid != NULL)
            *pack->levels[i].grid = *stage->grid;
        else if (stage != NULL && !pack_has_stages(pack))
            pack->levels[i] = *stage;
        else
            pack->lacks_grids = true;
    }
    pack_free(&whole);
}

void pack_free(Pack *pack)
{
    for (int i = 0; i < pack->level_count; i++)
        memory_free(pack->levels[i].grid);
    memory_free(pack->levels);
    *pack = (Pack){0};
}

const char *pack_level_kind(const Pack *pack, const Level *level)
{
    const char *own = pack->format->grid_kind != NULL ? pack->format->grid_kind(level) : NULL;
    return own != NULL ? own : level_kind_name(level);
}

Level *pack_find_level(const Pack *pack, const char *id)
{
    for (int i = 0; i < pack->level_count; i++) {
        if (str_equal_any_case(pack->levels[i].id, id))
            return &pack->levels[i];
    }
    return NULL;
}

bool pack_has_stages(const Pack *pack)
{
    return pack->rules != NULL && pack->rules->grid_format != NULL;
}

const Level *pack_level(const Pack *pack, const char *id, Error *error)
{
    const Level *level = pack_find_level(pack, id);
    if (level != NULL)
        return level;
    fail(error, "%s has no level \"%s\"; choose one of", pack->id, id);
    for (int i = 0; i < pack->level_count; i++)
        error_add_choice(error, i, pack->levels[i].id);
    return NULL;
}

const Pack *pack_with_level(const Pack *originals, const Pack *adventure, const char *id, Error *error)
{
    if (pack_level(originals, id, error) != NULL)
        return originals;
    if (adventure != NULL && pack_find_level(adventure, id) != NULL)
        return adventure;
    for (int i = 0; adventure != NULL && i < adventure->level_count; i++)
        error_add_choice(error, originals->level_count + i, adventure->levels[i].id);
    return NULL;
}
