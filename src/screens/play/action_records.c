#include "screens/play/action_records.h"

#include "arcade/save/records.h"
#include "base/date.h"
#include "screens/common/labels.h"
#include "session/current_player.h"
#include "session/now.h"
#include "session/saves.h"
#include "session/selection.h"
#include "ui/strings.h"

static int endless_count(const Pack *pack)
{
    return pack->level_count - pack->map_count;
}

/* The dialog opens at the map level that the player has just played, if that is one of this pack's. */
int action_records_first_table(const Pack *pack, bool just_opened)
{
    const Fact *latest = NULL;
    if (!just_opened || records_recent(saves_facts(), current_player_id(), now_unix_ms(), &latest, 1) == 0)
        return 0;
    for (int i = 0; i < pack->map_count; i++) {
        if (str_equal(latest->run.pack, pack->id) && str_equal(latest->run.level, pack->levels[i].id))
            return endless_count(pack) + 1 + i;
    }
    return 0;
}

static RunFact make_table(const Pack *pack, const char *pack_id, const char *level, int players)
{
    RunFact table = {.players = players};
    str_copy(table.game, ID_MAX, pack->game);
    str_copy(table.pack, ID_MAX, pack_id);
    str_copy(table.level, ID_MAX, level);
    return table;
}

/* Brings `*number` into range, going round. */
static RunFact find_table(const GameEntry *game, int *number)
{
    const Pack *pack = selection_pack_of(game);
    int paired[PACK_LEVELS_MAX], paired_count = 0;
    for (int i = 0; i < pack->level_count; i++) {
        if (selection_progress_of(game)->levels[i].paired)
            paired[paired_count++] = i;
    }
    int daily = endless_count(pack), first_paired = pack->level_count + 1, count = first_paired + paired_count;
    int table = *number = (*number + count) % count;
    if (table < daily)
        return make_table(pack, pack->id, pack->levels[pack->map_count + table].id, 1);
    if (table == daily)
        return make_table(pack, DAILY_PACK, date_text(now_today()).text, 1);
    if (table < first_paired)
        return make_table(pack, pack->id, pack->levels[table - daily - 1].id, 1);
    return make_table(pack, pack->id, pack->levels[paired[table - first_paired]].id, 2);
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
    page->table = table;
    RunFact like = find_table(game, &page->table);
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
