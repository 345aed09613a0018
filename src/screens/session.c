#include "screens/session.h"

#include <string.h>

#include "audio/audio.h"

#define MUTED_SETTING "muted"

Session session;

bool session_start(uint64_t entropy, Error *error)
{
    session.random = (Random){entropy};
    session.cabinet = &session.cabinets[0];
    for (int i = 0; i < game_count; i++) {
        session.cabinets[i].game = games[i];
        if (!pack_read_builtin(&session.cabinets[i].pack, games[i]->rules, error))
            return false;
    }
    audio_set_muted(false);
    return true;
}

void session_stop(void)
{
    for (int i = 0; i < game_count; i++)
        pack_free(&session.cabinets[i].pack);
    ledger_free(&session.ledger);
    memset(&session, 0, sizeof session);
}

void session_refresh(void)
{
    if (session.progress_revision == session.ledger.revision)
        return;
    session.progress_revision = session.ledger.revision;
    for (int i = 0; i < game_count; i++)
        progress_read(&session.cabinets[i].progress, &session.ledger, &session.cabinets[i].pack);
    audio_set_muted(session_muted());
}

Cabinet *session_cabinet(const GameRules *rules)
{
    Cabinet *cabinet = session.cabinets;
    while (cabinet->game->rules != rules)
        cabinet++;
    return cabinet;
}

void session_swap_pack(Cabinet *cabinet, Pack pack)
{
    pack_free(&cabinet->pack);
    cabinet->pack = pack;
    progress_read(&cabinet->progress, &session.ledger, &pack);
}

const Level *session_level(void)
{
    return &session.cabinet->pack.levels[session.level];
}

RunSetup session_setup(void)
{
    const GameRules *rules = session.cabinet->pack.rules;
    RunSetup setup =
        run_setup(rules, session_level(), session.seed_is_fixed ? session.seed : random_next(&session.random));
    for (int i = 0; i < rules->option_keys.count; i++)
        setup.options.values[i] = session_option(i);
    return setup;
}

Fact session_save(Fact fact)
{
    for (int half = fact.id[0] == '\0' ? 0 : 2; half < 2; half++)
        str_append(fact.id, sizeof fact.id, "%08x", random_next(&session.random));
    fact.time = session.now.unix_ms;
    ledger_add(&session.ledger, fact);
    session_refresh();
    return fact;
}

static const char *setting(const char *name)
{
    const Fact *fact = ledger_find(&session.ledger, FACT_SETTING, name);
    return fact != NULL ? fact->setting.value : "";
}

static void save_setting(const char *name, const char *value)
{
    Fact fact = {.kind = FACT_SETTING};
    str_copy(fact.id, sizeof fact.id, name);
    str_copy(fact.setting.value, sizeof fact.setting.value, value);
    session_save(fact);
}

static const Key *option_key(int index)
{
    return &session.cabinet->pack.rules->option_keys.keys[index];
}

static Label option_setting(int index)
{
    return label("%s.%s", session.cabinet->pack.rules->id, option_key(index)->name);
}

int session_option(int index)
{
    const Key *key = option_key(index);
    const char *chosen = setting(option_setting(index).text);
    for (int choice = 0; choice <= key->high; choice++) {
        if (str_equal(key->choices[choice], chosen))
            return choice;
    }
    return key->fallback;
}

void session_choose_option(int index, int choice)
{
    save_setting(option_setting(index).text, option_key(index)->choices[choice]);
}

bool session_muted(void)
{
    return str_equal(setting(MUTED_SETTING), "yes");
}

void session_toggle_mute(void)
{
    save_setting(MUTED_SETTING, session_muted() ? "no" : "yes");
}
