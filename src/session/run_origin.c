#include "session/run_origin.h"

#include "arcade/save/daily.h"
#include "base/date.h"
#include "session/packs.h"
#include "session/selection.h"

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
    RunSetup daily = daily_setup(packs_find(setup->rules->id, setup->rules->id), *day);
    bool same = daily.seed == setup->seed && run_setup_fingerprint(&daily) == run_setup_fingerprint(setup);
    for (int i = 0; i < OPTIONS_MAX; i++)
        same = same && daily.options.values[i] == setup->options.values[i];
    return same;
}

RunOrigin run_origin_custom(const RunSetup *setup)
{
    return origin_make(ORIGIN_CUSTOM, setup, CUSTOM_PACK, hash_text(run_setup_fingerprint(setup)).text);
}

RunOrigin run_origin_of(const RunSetup *setup)
{
    uint64_t fingerprint = run_setup_fingerprint(setup);
    /* The pack being played comes first: it may hold a copy of a built-in level. */
    for (int i = -1; i < packs_count(); i++) {
        const Pack *pack = i < 0 ? selection_pack() : packs_at(i);
        for (int level = 0; pack->rules == setup->rules && level < pack->level_count; level++) {
            const Level *known = &pack->levels[level];
            if (!str_equal(known->id, setup->level.id) ||
                level_fingerprint(known, known->grid, pack->rules).value != fingerprint)
                continue;
            RunOrigin origin = origin_make(ORIGIN_LEVEL, setup, pack->id, setup->level.id);
            origin.level = level;
            return origin;
        }
    }
    int32_t day = 0;
    RunOrigin origin = is_daily(setup, &day) ? origin_make(ORIGIN_DAILY, setup, DAILY_PACK, setup->level.id)
                                             : run_origin_custom(setup);
    origin.day = day;
    return origin;
}
