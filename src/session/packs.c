#include "session/packs.h"

static struct {
    Pack items[PACKS_MAX + 2 * GAMES_MAX];
    int count, adventure_count, revision;
} packs;

static bool add_maps(const char *id, Error *error)
{
    Pack pack;
    if (!pack_read_builtin(&pack, id, error) || packs_add(pack, error) == NULL)
        return false;
    if (!pack_has_adventure(id))
        return true;
    packs.adventure_count++;
    return pack_read_adventure(&pack, id, error) && packs_add(pack, error) != NULL;
}

bool packs_start(Error *error)
{
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        for (int i = 0; i < pack_language_count(game); i++) {
            if (!add_maps(pack_builtin_id(game->look->id, pack_language(game, i).code).text, error))
                return false;
        }
    }
    return true;
}

void packs_free(void)
{
    while (packs.count > 0)
        packs_drop(&packs.items[packs.count - 1]);
    packs.adventure_count = 0;
}

int packs_revision(void)
{
    return packs.revision;
}

int packs_count(void)
{
    return packs.count;
}

const Pack *packs_at(int index)
{
    return &packs.items[index];
}

const Pack *packs_find(const char *game, const char *id)
{
    for (int i = 0; i < packs.count; i++) {
        if (str_equal(packs.items[i].game, game) && str_equal(packs.items[i].id, id))
            return &packs.items[i];
    }
    return NULL;
}

const Pack *packs_builtin(const GameEntry *game, const char *language)
{
    const char *code = pack_language_nearest(game, language != NULL ? language : "").code;
    return packs_find(game->look->id, pack_builtin_id(game->look->id, code).text);
}

const Pack *packs_adventure_of(const char *game)
{
    return packs_find(game, pack_adventure_id(game).text);
}

const Pack *packs_other_map(const Pack *pack)
{
    Label originals = pack_builtin_id(pack->game, pack->language.code);
    if (!pack->built_in)
        return NULL;
    return packs_find(pack->game, pack->is_adventure ? originals.text : pack_adventure_id(originals.text).text);
}

void packs_take_grids(void)
{
    for (int i = 0; i < packs.count; i++)
        pack_take_grids(&packs.items[i]);
}

const Pack *packs_add(Pack pack, Error *error)
{
    const Pack *old = packs_find(pack.game, pack.id);
    if (old == NULL && packs.count - packs.adventure_count == PACKS_MAX) {
        fail(error, "there may be at most %d level packs", PACKS_MAX);
        pack_free(&pack);
        return NULL;
    }
    Pack *place = &packs.items[old != NULL ? old - packs.items : packs.count++];
    pack_free(place);
    *place = pack;
    packs.revision++;
    return place;
}

void packs_drop(const Pack *pack)
{
    Pack *place = &packs.items[pack - packs.items], *last = &packs.items[--packs.count];
    pack_free(place);
    *place = *last;
    *last = (Pack){0};
    packs.revision++;
}

Daily packs_daily(const Pack *originals, int32_t day)
{
    return daily_of(originals, packs_other_map(originals), day);
}
