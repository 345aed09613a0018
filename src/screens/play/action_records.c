#include "screens/play/action_records.h"

#include "arcade/save/daily.h"
#include "arcade/save/records.h"
#include "base/date.h"
#include "screens/common/labels.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "ui/strings.h"

static RunFact make_table(const Pack *pack, const char *pack_id, const char *level, int players)
{
    RunFact table = {.players = players};
    str_copy(table.game, ID_MAX, pack->game);
    str_copy(table.pack, ID_MAX, pack_id);
    str_copy(table.level, ID_MAX, level);
    return table;
}

/* Today's, unless the player's latest run was at this game's Daily of another day. */
static Label daily_date(const Pack *pack)
{
    const Fact *latest = NULL;
    records_recent(saves_facts(), current_player_id(), now_unix_ms(), &latest, 1);
    bool was_daily =
        latest != NULL && str_equal(latest->run.game, pack->game) && str_starts_with(latest->run.pack, DAILY_PACK);
    return was_daily ? label_of(latest->run.level) : date_text(now_today());
}

/* The pack that has the endless modes: beside an Adventure, the Originals. */
static const Pack *endless_pack(const GameEntry *game)
{
    const Pack *pack = selection_pack_of(game);
    return pack->is_adventure ? packs_builtin(game, NULL) : pack;
}

/* The tables are the endless modes, the Daily, the chosen map's levels, the other map's, and then the pairs'.
 * Returns how many there are, and gives the one of that number. */
static int find_table(const GameEntry *game, int number, RunFact *table)
{
    const Pack *endless = endless_pack(game), *chosen = selection_pack_of(game),
               *maps[] = {chosen, selection_other_map(game)};
    int count = 0;
    for (int i = endless->map_count; i < endless->level_count; i++) {
        if (count++ == number)
            *table = make_table(endless, endless->id, endless->levels[i].id, 1);
    }
    if (count++ == number)
        *table = make_table(chosen, DAILY_PACK, daily_date(chosen).text, 1);
    for (int map = 0; map < (maps[1] != NULL ? 2 : 1); map++) {
        for (int i = 0; i < maps[map]->map_count; i++) {
            if (count++ == number)
                *table = make_table(maps[map], maps[map]->id, maps[map]->levels[i].id, 1);
        }
    }
    const Progress *progress = selection_progress_of(game);
    for (int i = 0; i < chosen->level_count; i++) {
        if (progress->levels[i].paired && count++ == number)
            *table = make_table(chosen, chosen->id, chosen->levels[i].id, 2);
    }
    return count;
}

static int table_count(const GameEntry *game)
{
    return find_table(game, -1, &(RunFact){0});
}

static RunFact table_at(const GameEntry *game, int number)
{
    RunFact table = {0};
    find_table(game, number, &table);
    return table;
}

/* The dialog opens at the table of the player's latest run, if this game has that table. */
int action_records_first_table(const Pack *pack, bool just_opened)
{
    const Fact *latest = NULL;
    if (!just_opened || records_recent(saves_facts(), current_player_id(), now_unix_ms(), &latest, 1) == 0)
        return 0;
    RunFact wanted = latest->run;
    if (str_equal(wanted.pack, PRACTICE_PACK))
        str_copy(wanted.pack, ID_MAX, DAILY_PACK);
    const GameEntry *game = registry_game(pack->game);
    for (int number = 0, count = table_count(game); number < count; number++) {
        RunFact table = table_at(game, number);
        if (records_share_table(&table, &wanted))
            return number;
    }
    return 0;
}

static void fill_totals(RecordsPage *page, const char *game)
{
    const GameHistory *own = history_game(fact_set_history(saves_facts()), current_player_id(), game);
    page->totals[0] = (RecordsTotal){.name = "records.runs", .value = tr_number(own->runs)};
    page->totals[1] = (RecordsTotal){.name = "records.wins", .value = tr_number(own->wins)};
    page->totals[2] = (RecordsTotal){.name = "records.time", .value = duration_label(own->ticks)};
}

void action_records_fill(RecordsPage *page, const GameEntry *game, int table)
{
    page->table = (table + table_count(game)) % table_count(game);
    RunFact like = table_at(game, page->table);
    page->name = run_origin_label(&like);
    if (like.players > 1)
        page->name = tr_fill("records.pairs", page->name.text, "");
    page->run_count = records_top(saves_facts(), &like, NULL, page->runs, TABLE_ROWS);

    const Fact *latest[RECORDS_HISTORY_POINTS];
    page->history_count = records_latest(saves_facts(), &like, current_player_id(), latest, RECORDS_HISTORY_POINTS);
    for (int i = 0; i < page->history_count; i++)
        page->history[i] = latest[page->history_count - 1 - i]->run.score;
    fill_totals(page, like.game);
}
