#include "session/current_player.h"

#include "arcade/save/daily.h"
#include "session/entropy.h"
#include "session/now.h"
#include "session/saves.h"
#include "ui/strings.h"

/* The id of a player who was asked for a name, and chose to keep the first one. */
#define NAMED_SETTING "first_name_kept"

enum { STALE = -1 };

static struct {
    char id[PLAYER_ID_MAX];
    int revision; /* of the facts that the rest comes from */
    bool saved;
    Label name;
    int streak;
    int32_t streak_day; /* that it was counted on */
} player;

static void become(const char *id)
{
    str_copy(player.id, sizeof player.id, id);
    player.revision = STALE;
}

void current_player_reset(void)
{
    become("");
}

/* The present player if they are saved, or else the device's choice. */
static const Fact *best_saved_player(void)
{
    const Fact *found = player_find(saves_facts(), player.id);
    return found != NULL ? found : players_chosen(saves_facts());
}

static void follow_facts(void)
{
    if (player.revision == saves_revision())
        return;
    const Fact *saved = best_saved_player();
    if (saved != NULL) {
        become(saved->id);
        player.name = player_name(saves_facts(), player.id);
    } else if (player.id[0] == '\0' || player_is_deleted(saves_facts(), player.id)) {
        become(entropy_new_id().text);
    }
    player.saved = saved != NULL;
    player.streak_day = STALE;
    player.revision = saves_revision();
}

const char *current_player_id(void)
{
    follow_facts();
    return player.id;
}

const char *current_player_name(void)
{
    follow_facts();
    return player.saved ? player.name.text : tr("players.first_name");
}

int current_player_streak(void)
{
    follow_facts();
    if (player.streak_day != now_today())
        player.streak = daily_streak(saves_facts(), player.id, now_today());
    player.streak_day = now_today();
    return player.streak;
}

static void save_player(const char *id, const char *name)
{
    Fact fact = {.kind = FACT_PLAYER};
    str_copy(fact.id, sizeof fact.id, id);
    str_copy(fact.player.name, sizeof fact.player.name, name);
    saves_add(fact);
}

void current_player_keep(void)
{
    follow_facts();
    if (!player.saved)
        save_player(player.id, current_player_name());
}

const char *current_player_owner_for(const char *starter)
{
    if (fact_set_find(saves_facts(), FACT_PLAYER, starter) == NULL)
        return current_player_id();
    return player_after_merges(saves_facts(), starter);
}

/* Only a saved player can own facts. */
static const char *saved_owner(const char *starter)
{
    if (fact_set_find(saves_facts(), FACT_PLAYER, starter) == NULL)
        current_player_keep();
    return current_player_owner_for(starter);
}

Fact current_player_save_for(const char *starter, Fact fact)
{
    str_copy(fact.owner, sizeof fact.owner, saved_owner(starter));
    return saves_add(fact);
}

void current_player_save_file_for(const char *starter, const char *id, const char *text)
{
    saves_put_file(id, saved_owner(starter), text);
}

Fact current_player_save(Fact fact)
{
    return current_player_save_for(current_player_id(), fact);
}

bool current_player_needs_name(void)
{
    return str_equal(current_player_name(), tr("players.first_name")) &&
           !str_equal(saves_setting(NAMED_SETTING), player.id);
}

void current_player_rename(const char *name)
{
    save_player(current_player_id(), name);
    if (current_player_needs_name())
        saves_put_setting(NAMED_SETTING, player.id);
}

void current_player_switch(const char *id)
{
    become(id);
    saves_put_setting(PLAYER_SETTING, player.id);
}

void current_player_play_as(const char *name)
{
    const Fact *known = player_named(saves_facts(), name);
    Label id = known != NULL ? label_of(known->id) : entropy_new_id();
    if (known == NULL)
        save_player(id.text, name);
    current_player_switch(id.text);
}

void current_player_delete(void)
{
    const Fact *own = player_find(saves_facts(), current_player_id());
    if (own == NULL)
        return;
    Fact marker = *own;
    marker.player.deleted = 1;
    saves_add(marker);
}
