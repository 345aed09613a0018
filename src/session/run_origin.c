#include "session/run_origin.h"

#include "arcade/save/daily.h"
#include "base/date.h"
#include "screens/common/labels.h"
#include "session/session.h"
#include "ui/strings.h"

/* Of all that decides a run's result. */
static uint64_t fingerprint(const Level *level)
{
    Hash hash = hash_start();
    hash_add(&hash, level->kind);
    for (int i = 0; i < STARS; i++)
        HASH_FIELDS(&hash, level->goals[i].stat, level->goals[i].target);
    for (int i = 0; i < LEVEL_PARAMS_MAX; i++)
        hash_add(&hash, level->values[i]);
    return hash.value;
}

static RunOrigin origin_make(OriginKind kind, const RunSetup *setup, const char *pack, const char *level)
{
    RunOrigin origin = {kind};
    str_copy(origin.table.game, ID_MAX, setup->rules->id);
    str_copy(origin.table.pack, ID_MAX, pack);
    str_copy(origin.table.level, ID_MAX, level);
    return origin;
}

static bool is_daily(const RunSetup *setup, int32_t *day)
{
    if (!date_read(setup->level.id, day))
        return false;
    RunSetup daily = daily_setup(session_find_pack(setup->rules->id, setup->rules->id), *day);
    bool same = daily.seed == setup->seed && fingerprint(&daily.level) == fingerprint(&setup->level);
    for (int i = 0; i < OPTIONS_MAX; i++)
        same = same && daily.options.values[i] == setup->options.values[i];
    return same;
}

RunOrigin run_origin_of(const RunSetup *setup)
{
    /* The pack being played comes first: it may hold a copy of a built-in level. */
    for (int i = -1; i < session.pack_count; i++) {
        const Pack *pack = i < 0 ? &session.cabinet->pack : &session.packs[i];
        for (int level = 0; pack->rules == setup->rules && level < pack->level_count; level++) {
            if (!str_equal(pack->levels[level].id, setup->level.id) ||
                fingerprint(&pack->levels[level]) != fingerprint(&setup->level))
                continue;
            RunOrigin origin = origin_make(ORIGIN_LEVEL, setup, pack->id, setup->level.id);
            origin.level = level;
            return origin;
        }
    }
    int32_t day = 0;
    RunOrigin origin = is_daily(setup, &day) ? origin_make(ORIGIN_DAILY, setup, DAILY_PACK, setup->level.id)
                                             : origin_make(ORIGIN_CUSTOM, setup, CUSTOM_PACK,
                                                           hash_text(fingerprint(&setup->level)).text);
    origin.day = day;
    return origin;
}

Label run_origin_label(const RunFact *table)
{
    int32_t day = 0;
    if (str_starts_with(table->pack, DAILY_PACK) && date_read(table->level, &day))
        return str_equal(table->pack, PRACTICE_PACK) ? label("%s", tr("daily.practice"))
               : day == session_today()              ? label("%s", tr("daily.title"))
                                        : tr_fill("daily.dated", day_label(day, session_today()).text, "");
    const Pack *pack = session_find_pack(table->game, table->pack);
    for (int i = 0; pack != NULL && i < pack->level_count; i++) {
        if (str_equal(pack->levels[i].id, table->level))
            return level_label(pack, i);
    }
    return label("%s", tr("level.custom"));
}

Label run_origin_full_label(const RunFact *table)
{
    const char *name = tr_find(label("%s.name", table->game).text);
    return label("%s · %s", name != NULL ? name : table->game, run_origin_label(table).text);
}
