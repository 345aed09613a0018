#include "arcade/save/daily.h"

#include "base/date.h"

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
