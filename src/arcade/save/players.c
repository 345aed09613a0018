#include "arcade/save/players.h"

#include <string.h>

#include "base/utf8.h"

static int compare_names(const char *a, const char *b)
{
    int order = 0;
    while (order == 0 && (*a != '\0' || *b != '\0'))
        order = (int)utf8_small(utf8_next(&a)) - (int)utf8_small(utf8_next(&b));
    return order;
}

static bool comes_before(const Fact *a, const Fact *b)
{
    int order = compare_names(a->player.name, b->player.name);
    return (order != 0 ? order : strcmp(a->id, b->id)) < 0;
}

int players_list(const FactSet *facts, const Fact *players[PLAYERS_MAX])
{
    int count = 0;
    for (int i = 0; i < facts->count && count < PLAYERS_MAX; i++) {
        const Fact *fact = &facts->items[i];
        if (fact->kind != FACT_PLAYER || fact->player.deleted != 0)
            continue;
        int place = count++;
        for (; place > 0 && comes_before(fact, players[place - 1]); place--)
            players[place] = players[place - 1];
        players[place] = fact;
    }
    return count;
}

bool player_is_deleted(const FactSet *facts, const char *id)
{
    const Fact *fact = fact_set_find(facts, FACT_PLAYER, id);
    return fact != NULL && fact->player.deleted != 0;
}

Label player_name(const FactSet *facts, const char *id)
{
    const Fact *player = fact_set_find(facts, FACT_PLAYER, id), *players[PLAYERS_MAX];
    if (player == NULL)
        return label("?");
    int namesakes = 0;
    for (int i = players_list(facts, players) - 1; i >= 0; i--)
        namesakes +=
            compare_names(players[i]->player.name, player->player.name) == 0 && comes_before(players[i], player);
    return namesakes > 0 ? label("%s (%d)", player->player.name, namesakes + 1) : label("%s", player->player.name);
}

const Fact *player_named(const FactSet *facts, const char *name)
{
    const Fact *players[PLAYERS_MAX];
    for (int i = 0, count = players_list(facts, players); i < count; i++) {
        if (compare_names(player_name(facts, players[i]->id).text, name) == 0)
            return players[i];
    }
    return NULL;
}

NameFault player_read_name(char name[PLAYER_NAME_MAX], const char *text)
{
    int size = 0, letters = 0;
    bool spaced = false;
    for (name[0] = '\0'; *text != '\0'; name[size] = '\0') {
        uint32_t character = utf8_next(&text);
        if (character <= ' ' || (character >= 0x7F && character <= 0xA0)) {
            spaced = size > 0;
            continue;
        }
        letters += 1 + spaced;
        if (letters > PLAYER_NAME_LETTERS)
            return NAME_TOO_LONG;
        if (spaced)
            name[size++] = ' ';
        spaced = false;
        size += utf8_encode(character, name + size);
    }
    return size > 0 ? NAME_FINE : NAME_EMPTY;
}
