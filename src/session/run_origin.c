#include "session/run_origin.h"

#include "arcade/daily/schedule.h"
#include "arcade/save/records.h"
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

static bool is_run_of(const RunSetup *setup, Daily daily)
{
    RunSetup own = daily_setup(&daily);
    bool same = own.seed == setup->seed && run_setup_fingerprint(&own) == run_setup_fingerprint(setup);
    for (int i = 0; i < OPTIONS_MAX; i++)
        same = same && own.options.values[i] == setup->options.values[i];
    return same;
}

static bool is_daily(const RunSetup *setup, int32_t *day)
{
    const Pack *originals = packs_find(setup->rules->id, setup->rules->id);
    return date_read(setup->level.id, day) &&
           (is_run_of(setup, daily_borrowed(originals, *day)) || is_run_of(setup, packs_daily(originals, *day)));
}

const Pack *run_origin_pack(const RunFact *table)
{
    const Pack *originals = packs_find(table->game, table->game);
    int32_t day = 0;
    if (originals != NULL && str_starts_with(table->pack, DAILY_PACK) && date_read(table->level, &day))
        return packs_daily(originals, day).pack;
    if (str_equal(table->pack, TOUR_PACK))
        return packs_adventure_of(table->game);
    return packs_find(table->game, table->pack);
}

/* An Adventure's stage, with modifiers that are all as the catalogue has them. */
static bool is_tour_stage(const RunSetup *setup)
{
    const Pack *adventure = packs_adventure_of(setup->rules->id);
    const Level *stage = adventure != NULL ? pack_find_level(adventure, setup->level.id) : NULL;
    if (stage == NULL || setup->modifiers.count == 0)
        return false;
    RunSetup own = run_setup(setup->rules, stage, setup->seed);
    for (int i = 0; i < setup->modifiers.count; i++) {
        const CatalogueEntry *entry = catalogue_find(setup->modifiers.items[i].id);
        if (entry != NULL)
            catalogue_apply(entry, &own);
    }
    return run_setup_fingerprint(&own) == run_setup_fingerprint(setup);
}

RunOrigin run_origin_tour(const RunSetup *setup)
{
    return origin_make(ORIGIN_TOUR, setup, TOUR_PACK, setup->level.id);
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
    if (is_tour_stage(setup))
        return run_origin_tour(setup);
    int32_t day = 0;
    RunOrigin origin = is_daily(setup, &day) ? origin_make(ORIGIN_DAILY, setup, DAILY_PACK, setup->level.id)
                                             : run_origin_custom(setup);
    origin.day = day;
    return origin;
}
