#include "arcade/save/daily.h"

#include "base/date.h"
#include "base/memory.h"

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
    Label date = date_text(day);
    const Fact *first = NULL;
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        if (fact->kind == FACT_RUN && str_equal(fact->run.pack, DAILY_PACK) &&
            str_equal(fact->run.level, date.text) && str_equal(fact->run.game, game) &&
            str_equal(fact->owner, player) && (first == NULL || fact->time < first->time))
            first = fact;
    }
    return first;
}

int daily_streak(const FactSet *facts, const char *player, int32_t today)
{
    /* By days ago. A streak can be no longer than there are facts. */
    bool *played = memory_new((size_t)facts->count + 2);
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &facts->items[i];
        const char *date = fact->kind == FACT_RUN && str_equal(fact->run.pack, DAILY_PACK) ? fact->run.level
                           : fact->kind == FACT_WORD && str_starts_with(fact->word.pack, DAILY_PACK)
                               ? fact->word.level
                               : "";
        int32_t day = 0;
        if (date_read(date, &day) && day <= today && today - day <= facts->count && str_equal(fact->owner, player))
            played[today - day] = true;
    }
    int streak = played[0];
    for (int ago = 1; played[ago]; ago++)
        streak++;
    memory_free(played);
    return streak;
}
