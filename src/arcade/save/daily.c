#include "arcade/save/daily.h"

#include "base/date.h"

enum { STRIDE = 509 }; /* a prime above any pack's size, so that all its levels come before one repeats */

/* The first levels teach, and the last are for those who have won the rest. */
const Level *daily_level(const Pack *pack, int32_t day)
{
    int first = pack->map_count / 5, count = int_max(pack->map_count * 3 / 5, 1);
    return &pack->levels[first + (int)((int64_t)day * STRIDE % count)];
}

RunSetup daily_setup(const Pack *pack, int32_t day)
{
    Hash seed = hash_start();
    hash_add_text(&seed, pack->game);
    hash_add(&seed, day);
    RunSetup setup = run_setup(pack->rules, daily_level(pack, day), (uint32_t)seed.value);
    str_copy(setup.level.id, sizeof setup.level.id, date_text(day).text);
    return setup;
}

const Fact *daily_attempt(const FactSet *facts, const char *player, const char *game, int32_t day)
{
    RunFact table = {.pack = DAILY_PACK};
    str_copy(table.game, sizeof table.game, game);
    str_copy(table.level, sizeof table.level, date_text(day).text);
    const Fact *first = NULL;
    for (table.players = 1; table.players <= 2; table.players++) {
        const FactList *runs = &history_table(fact_set_history(facts), player, &table)->runs;
        if (runs->count > 0 && (first == NULL || runs->items[0]->time < first->time))
            first = runs->items[0];
    }
    return first;
}

int daily_streak(const FactSet *facts, const char *player, int32_t today)
{
    const History *history = fact_set_history(facts);
    int streak = history_has_daily(history, player, date_text(today).text);
    for (int32_t day = today - 1; day >= 0 && history_has_daily(history, player, date_text(day).text); day--)
        streak++;
    return streak;
}
