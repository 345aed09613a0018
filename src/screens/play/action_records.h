/* An action game's pages of the records dialog. Its tables are the endless levels, today's Daily, the map's levels,
 * and then the levels that pairs have played. */
#pragma once

#include "arcade/run/pack.h"
#include "screens/common/records_page.h"

int action_records_first_table(const Pack *pack, bool just_opened);
void action_records_fill(RecordsPage *page, const GameEntry *game, int table);
