#include "session/session.h"

#include <string.h>

#include "arcade/save/daily.h"
#include "base/date.h"
#include "session/settings.h"

Session session;

bool session_start(uint64_t entropy, Error *error)
{
    session.random = (Random){entropy};
    session.progress_revision = -1;
    session.cabinet = &session.cabinets[0];
    session.cabinet_count = game_count + 1;
    for (int i = 0; i < game_count + LANGUAGE_COUNT; i++) {
        Pack *pack = &session.packs[session.pack_count++];
        if (!(i < game_count ? pack_read_builtin(pack, games[i]->rules, error)
                             : pack_read_words(pack, (Language)(i - game_count), error)))
            return false;
        if (i <= game_count)
            session.cabinets[i] = (Cabinet){game_look(i), i < game_count ? games[i] : NULL, *pack};
    }
    return true;
}

void session_stop(void)
{
    for (int i = 0; i < session.pack_count; i++)
        pack_free(&session.packs[i]);
    fact_set_free(&session.facts);
    memset(&session, 0, sizeof session);
}

void session_refresh(void)
{
    if (session.progress_revision == session.facts.revision)
        return;
    settings_apply();
    session_follow_player();
    session.progress_revision = session.facts.revision;
    session.streak_day = -1;
    for (int i = 0; i < session.cabinet_count; i++)
        progress_read(&session.cabinets[i].progress, &session.facts, &session.cabinets[i].pack, session.player);
}

Cabinet *session_cabinet(const char *game)
{
    Cabinet *cabinet = session.cabinets;
    while (!str_equal(cabinet->look->id, game))
        cabinet++;
    return cabinet;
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
    for (int i = 0; i < rules->option_params.count; i++)
        setup.options.values[i] = session_option(i);
    return setup;
}

Label session_new_id(void)
{
    uint32_t high = random_next(&session.random);
    return label("%08x%08x", high, random_next(&session.random));
}

int32_t session_today(void)
{
    return day_of(session.now.unix_ms, session.now.utc_offset_minutes);
}

int session_streak(void)
{
    if (session.streak_day != session_today())
        session.streak = daily_streak(&session.facts, session.player, session_today());
    session.streak_day = session_today();
    return session.streak;
}

static Fact add_fact(Fact fact)
{
    if (fact.id[0] == '\0')
        str_copy(fact.id, sizeof fact.id, session_new_id().text);
    fact.time = session.now.unix_ms;
    fact_set_add(&session.facts, fact);
    return *fact_set_find(&session.facts, fact.kind, fact.id);
}

Fact session_save(Fact fact)
{
    if (fact.kind == FACT_RUN || fact.kind == FACT_WORD)
        str_copy(fact.owner, sizeof fact.owner, session.player);
    if (fact.owner[0] != '\0' && fact_set_find(&session.facts, FACT_PLAYER, fact.owner) == NULL) {
        Fact player = {.kind = FACT_PLAYER};
        str_copy(player.id, sizeof player.id, fact.owner);
        str_copy(player.player.name, sizeof player.player.name, session.player_name.text);
        add_fact(player);
    }
    fact = add_fact(fact);
    session_refresh();
    return fact;
}

Fact session_save_file(const char *id, const char *owner, const char *text)
{
    Fact fact = {.kind = FACT_FILE, .file.text = text};
    str_copy(fact.id, sizeof fact.id, id);
    str_copy(fact.owner, sizeof fact.owner, owner);
    return session_save(fact);
}

const char *session_setting(const char *name)
{
    const Fact *fact = fact_set_find(&session.facts, FACT_SETTING, name);
    return fact != NULL ? fact->setting.value : "";
}

void session_save_setting(const char *name, const char *value)
{
    Fact fact = {.kind = FACT_SETTING};
    str_copy(fact.id, sizeof fact.id, name);
    str_copy(fact.setting.value, sizeof fact.setting.value, value);
    session_save(fact);
}

static const Param *option_param(int index)
{
    return &session.cabinet->pack.rules->option_params.params[index];
}

static Label option_setting(int index)
{
    return label("%s.%s", session.cabinet->pack.rules->id, option_param(index)->name);
}

int session_option(int index)
{
    const Param *param = option_param(index);
    const char *chosen = session_setting(option_setting(index).text);
    for (int choice = 0; choice <= param->high; choice++) {
        if (str_equal(param->choices[choice], chosen))
            return choice;
    }
    return param->fallback;
}

void session_choose_option(int index, int choice)
{
    session_save_setting(option_setting(index).text, option_param(index)->choices[choice]);
}
