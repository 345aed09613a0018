#include "session/own_packs.h"

#include "arcade/run/pack_writer.h"
#include "arcade/save/records.h"
#include "base/memory.h"
#include "session/current_player.h"
#include "session/kept_packs.h"
#include "session/packs.h"
#include "session/saves.h"
#include "ui/strings.h"

#define EDITOR_MARK "; Saved by the editor\n"

bool own_pack_is_editable(const Pack *pack)
{
    return pack_has_stages(pack) && !pack->built_in && kept_pack_exists(pack);
}

bool own_pack_was_edited(const Pack *pack)
{
    return str_starts_with(saves_file(kept_pack_id(pack).text), EDITOR_MARK);
}

int own_packs_level_count(void)
{
    int count = 0;
    for (int i = 0; i < packs_count(); i++)
        count += own_pack_is_editable(packs_at(i)) ? packs_at(i)->level_count : 0;
    return count;
}

Pack own_pack_named(const char *game, const char *id, const char *name)
{
    const Pack *loaded = packs_find(game, id);
    if (loaded != NULL)
        return *loaded;
    const GameEntry *entry = registry_game(game);
    Pack pack = {.game = entry->look->id, .format = entry->levels, .rules = entry->action->rules};
    str_copy(pack.id, sizeof pack.id, id);
    str_copy(pack.name, sizeof pack.name, name);
    return pack;
}

/* No two players' packs have one id, so a friend's file never takes the place of this one. */
Pack own_pack_of_player(const char *game)
{
    current_player_keep();
    Label name = current_player_needs_name() ? label_of(tr("create.my_pack"))
                                             : tr_fill("create.pack_of", current_player_name(), "");
    return own_pack_named(game, label("my-%.8s", current_player_id()).text, name.text);
}

static const Pack *save(const Pack *pack, Error *error)
{
    Buffer text = {0};
    buffer_add_text(&text, EDITOR_MARK);
    pack_write(pack, &text);
    const Pack *kept = kept_packs_add(label_of(pack->name).text, buffer_bytes(&text), error);
    buffer_free(&text);
    return kept;
}

bool own_pack_splice(const Pack *pack, int at, int removed, const Level *levels, int count, Error *error)
{
    Pack changed = *pack;
    changed.level_count += count - removed;
    if (changed.level_count == 0) {
        kept_pack_remove(packs_find(pack->game, pack->id));
        return true;
    }
    changed.levels = memory_new((size_t)changed.level_count * sizeof(Level));
    for (int i = 0; i < changed.level_count; i++) {
        if (i < at)
            changed.levels[i] = pack->levels[i];
        else
            changed.levels[i] = i < at + count ? levels[i - at] : pack->levels[i - count + removed];
    }
    bool saved = save(&changed, error) != NULL;
    memory_free(changed.levels); /* the grids were only borrowed */
    return saved;
}

bool own_pack_add(const Pack *pack, Level level, Error *error)
{
    str_copy(level.id, sizeof level.id, own_pack_free_id(pack, "", 1).text);
    return own_pack_splice(pack, pack->level_count, 0, &level, 1, error);
}

static bool read_alike(const Pack *a, const Pack *b)
{
    Buffer first = {0}, second = {0};
    pack_write(a, &first);
    pack_write(b, &second);
    bool alike = str_equal(first.data, second.data);
    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

const Pack *own_packs_adopt(const Pack *pack, Error *error)
{
    Pack copy = *pack;
    for (int number = 2; packs_find(copy.game, copy.id) != NULL; number++) {
        if (read_alike(&copy, packs_find(copy.game, copy.id)))
            return packs_find(copy.game, copy.id);
        str_format(copy.id, sizeof copy.id, "%.32s-%d", pack->id, number);
    }
    return save(&copy, error);
}

bool own_pack_has_scores(const Pack *pack, const char *level)
{
    RunFact table = {0};
    const Fact *best = NULL;
    str_copy(table.game, ID_MAX, pack->game);
    str_copy(table.pack, ID_MAX, pack->id);
    str_copy(table.level, ID_MAX, level);
    for (table.players = 1; table.players <= RUN_PLAYERS_MAX; table.players++) {
        if (records_top(saves_facts(), &table, NULL, &best, 1) > 0)
            return true;
    }
    return false;
}

Label own_pack_free_id(const Pack *pack, const char *stem, int lowest)
{
    for (int number = lowest;; number++) {
        Label id = label("%.32s%d", stem, number);
        if (own_pack_index(pack, id.text) < 0 && !own_pack_has_scores(pack, id.text))
            return id;
    }
}

int own_pack_index(const Pack *pack, const char *level)
{
    for (int i = 0; i < pack->level_count; i++) {
        if (str_equal(pack->levels[i].id, level))
            return i;
    }
    return -1;
}
