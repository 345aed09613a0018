#include "screens/common/daily_flow.h"

#include "base/date.h"
#include "screens/common/stage_wait.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/selection.h"

static int32_t shown_day = INT32_MAX; /* which stands for today, whichever that is */

static struct {
    const GameEntry *game;
    const char *language;
    int32_t day;
} awaited;

const Pack *daily_pack(const GameEntry *game)
{
    return packs_builtin(game, selection_pack_of(game)->language.code);
}

void daily_show(int32_t day)
{
    shown_day = day < now_today() ? day : INT32_MAX;
    screen_fade_to(SCREEN_DAILY);
}

void daily_or_map_show(LevelName name)
{
    int32_t day = 0;
    if (str_starts_with(name.pack, DAILY_PACK) && date_read(name.level, &day))
        daily_show(day);
    else
        screen_fade_to(SCREEN_MAP);
}

int32_t daily_shown_day(void)
{
    return int_min(shown_day, now_today());
}

static Daily awaited_daily(void)
{
    const Pack *originals = packs_builtin(awaited.game, awaited.language);
    return packs_daily(originals, awaited.day);
}

static AssetState awaited_state(void)
{
    return awaited_daily().state;
}

static void start_awaited(void)
{
    Daily daily = awaited_daily();
    if (!stage_wait_until(awaited_state, start_awaited))
        awaited.game->mode->start_daily(&daily);
}

void daily_start(const Pack *originals, int32_t day)
{
    awaited.game = registry_game(originals->game);
    awaited.language = originals->language.code;
    awaited.day = day;
    start_awaited();
}
