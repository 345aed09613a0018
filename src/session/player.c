/* Who is playing. A first start has a player at once, whose fact is saved only with their first progress: so a
 * window that is opened and left adds nobody, and gives way to a player that another window or an import brings. */
#include "session/session.h"
#include "ui/strings.h"

#define PLAYER_SETTING "player"

static void become(const char *id)
{
    str_copy(session.player, sizeof session.player, id);
    session.progress_revision = -1;
}

void session_follow_player(void)
{
    const FactSet *facts = &session.facts;
    const Fact *own = fact_set_find(facts, FACT_PLAYER, session.player), *players[PLAYERS_MAX];
    if (own == NULL || own->player.deleted != 0) {
        own = fact_set_find(facts, FACT_PLAYER, session_setting(PLAYER_SETTING));
        if (own == NULL || own->player.deleted != 0)
            own = players_list(facts, players) > 0 ? players[0] : NULL;
        if (own != NULL || session.player[0] == '\0' || player_is_deleted(facts, session.player))
            become(own != NULL ? own->id : session_new_id().text);
    }
    session.player_name = own != NULL ? player_name(facts, own->id) : label("%s", tr("players.first_name"));
}

void session_name_player(const char *name)
{
    Fact fact = {.kind = FACT_PLAYER};
    str_copy(fact.id, sizeof fact.id, session.player);
    str_copy(fact.player.name, sizeof fact.player.name, name);
    session_save(fact);
}

void session_switch_player(const char *id)
{
    become(id);
    session_save_setting(PLAYER_SETTING, session.player);
}

bool session_play_as(const char *name)
{
    const Fact *known = player_named(&session.facts, name), *players[PLAYERS_MAX];
    if (known == NULL && players_list(&session.facts, players) == PLAYERS_MAX)
        return false;
    become(known != NULL ? known->id : session_new_id().text);
    if (known == NULL)
        session_name_player(name);
    session_save_setting(PLAYER_SETTING, session.player);
    return true;
}

void session_delete_player(void)
{
    const Fact *own = fact_set_find(&session.facts, FACT_PLAYER, session.player);
    if (own == NULL)
        return;
    Fact marker = *own;
    marker.player.deleted = 1;
    session_save(marker);
}
