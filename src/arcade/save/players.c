#include "arcade/save/players.h"

#include <string.h>

#include "base/hash.h"
#include "base/unicode.h"
#include "base/utf8.h"

const char *player_after_merges(const FactSet *facts, const char *id)
{
    return merges_resolve(&facts->merges, id);
}

const Fact *player_find(const FactSet *facts, const char *id)
{
    const Fact *player = fact_set_find(facts, FACT_PLAYER, player_after_merges(facts, id));
    return player != NULL && player->player.deleted == 0 ? player : NULL;
}

const Fact *players_chosen(const FactSet *facts)
{
    const Fact *setting = fact_set_find(facts, FACT_SETTING, PLAYER_SETTING);
    const Fact *chosen = setting != NULL ? player_find(facts, setting->setting.value) : NULL;
    if (chosen != NULL)
        return chosen;
    const FactList *players = fact_set_players(facts);
    return players->count > 0 ? players->items[0] : NULL;
}

void players_merge(FactSet *facts, const char *merged, const char *kept, int64_t now_ms)
{
    Fact fact = {.kind = FACT_MERGE, .time = now_ms};
    Hash id = hash_start();
    hash_add_text(&id, merged);
    hash_add_text(&id, kept);
    str_copy(fact.id, sizeof fact.id, hash_text(id.value).text);
    str_copy(fact.merge.merged, PLAYER_ID_MAX, merged);
    str_copy(fact.merge.kept, PLAYER_ID_MAX, kept);
    fact_set_add(facts, fact);
}

bool player_is_deleted(const FactSet *facts, const char *id)
{
    const Fact *fact = fact_set_find(facts, FACT_PLAYER, player_after_merges(facts, id));
    return fact != NULL && fact->player.deleted != 0;
}

Label player_name(const FactSet *facts, const char *id)
{
    const Fact *player = fact_set_find(facts, FACT_PLAYER, player_after_merges(facts, id));
    if (player == NULL)
        return label("?");
    const FactList *players = fact_set_players(facts);
    Fact first_of_that_name = {.kind = FACT_PLAYER, .id = "", .player = player->player};
    int namesakes = fact_list_count_before(players, player, fact_players_by_name) -
                    fact_list_count_before(players, &first_of_that_name, fact_players_by_name);
    return namesakes > 0 ? label("%s (%d)", player->player.name, namesakes + 1) : label_of(player->player.name);
}

const Fact *player_named(const FactSet *facts, const char *name)
{
    const FactList *players = fact_set_players(facts);
    for (int i = 0; i < players->count; i++) {
        if (fact_compare_names(player_name(facts, players->items[i]->id).text, name) == 0)
            return players->items[i];
    }
    return NULL;
}

NameFault player_read_name(char name[PLAYER_NAME_MAX], const char *text)
{
    bool spaced = false;
    name[0] = '\0';
    while (*text != '\0') {
        uint32_t character = utf8_next(&text);
        if (character <= ' ' || (character >= 0x7F && character <= 0xA0)) {
            spaced = name[0] != '\0';
            continue;
        }
        char longer[PLAYER_NAME_MAX + 1 + UTF8_MAX] = "", bytes[UTF8_MAX + 1] = "";
        utf8_encode(character, bytes);
        str_format(longer, sizeof longer, "%s%s%s", name, spaced ? " " : "", bytes);
        if (strlen(longer) >= PLAYER_NAME_MAX || unicode_length(longer) > PLAYER_NAME_LETTERS)
            return NAME_TOO_LONG;
        str_copy(name, PLAYER_NAME_MAX, longer);
        spaced = false;
    }
    return name[0] != '\0' ? NAME_FINE : NAME_EMPTY;
}
