/* How the levels of every action game are read and counted. */
#include "arcade/run/game_levels.h"
#include "arcade/save/progress.h"

static bool read_level(Level *level, const Pack *pack, const Ini *ini, const IniSection *section, Error *error)
{
    return level_read(level, pack->rules, ini, section, error);
}

static void write_level(const Level *level, const Pack *pack, Buffer *out)
{
    level_write_changes(level, pack->rules, out);
}

const GameLevels action_levels = {
    .read_level = read_level, .write_level = write_level, .count_progress = progress_count_runs};
