#include "screens/common/labels.h"

#include "arcade/save/records.h"
#include "base/date.h"
#include "session/current_run.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/selection.h"
#include "ui/strings.h"
#include "ui/theme.h"

const char *game_text(const char *game, const char *name)
{
    return tr_named("%s.%s", game, name);
}

const char *level_text(const Pack *pack, const Level *level, const char *key)
{
    const char *translated =
        pack->built_in ? tr_find(label("%s.level.%s.%s", pack->game, level->id, key).text) : NULL;
    if (translated != NULL)
        return translated;
    if (str_equal(key, "name"))
        return level->name;
    /* A built-in level may give the name of a string that several share. */
    const char *text = str_equal(key, "headline") ? level->headline : level->news;
    return pack->built_in && tr_find(text) != NULL ? tr_find(text) : text;
}

const char *map_name(const char *game, bool adventure)
{
    const char *own = adventure ? tr_find(label("%s.adventure", game).text) : NULL;
    return own != NULL ? own : tr(adventure ? "map.adventure" : "map.originals");
}

Label speed_mark(int64_t percent)
{
    return percent < 100 ? label(" %s", tr_count("records.slowed", percent).text) : label_of("");
}

Label level_label(const Pack *pack, int index)
{
    if (pack->is_adventure && pack->rules == NULL)
        return tr_count(label("%s.stage", pack->game).text, index + 1);
    if (pack->is_adventure)
        return tr_fill("level.stage", pack->levels[index].id, "");
    return index < pack->map_count ? tr_count("level.number", index + 1)
                                   : label_of(level_text(pack, &pack->levels[index], "name"));
}

const char *saying_text(const Run *run)
{
    int number = run->status.saying;
    if (number == 0)
        return NULL;
    const char *game = run->setup.rules->id, *text = run->setup.grid.sayings[number - 1];
    const Pack *adventure = packs_adventure_of(game);
    for (int i = 0; adventure != NULL && i < adventure->level_count; i++) {
        const Level *stage = &adventure->levels[i];
        /* A Daily has the date for its id, and keeps the name. */
        bool is_played = str_equal(stage->id, run->setup.level.id) || str_equal(stage->name, run->setup.level.name);
        if (!is_played || !str_equal(stage->grid->sayings[number - 1], text))
            continue;
        const char *translated = tr_find(label("%s.level.%s.say-%d", game, stage->id, number).text);
        return translated != NULL ? translated : text;
    }
    return text;
}

Label goal_label(const GameRules *rules, Goal goal, bool of_stage)
{
    if (goal.stat == GOAL_GRADE_A)
        return tr_count("level.grade_a", goal.target);
    if (goal.stat == GOAL_WIN && of_stage)
        return label_of(tr("level.clear_stage"));
    if (goal.stat == GOAL_WIN)
        return label_of(game_text(rules->id, "goal.win"));
    Label name = label("%s.goal.%s", rules->id, rules->stats[goal.stat].name);
    const char *for_none = goal.target == 0 ? tr_find(label("%s.none", name.text).text) : NULL;
    return for_none != NULL ? label_of(for_none) : tr_count(name.text, goal.target);
}

Colour grade_colour(Grade grade)
{
    static const Colour colours[] = {
        [GRADE_C] = COLOUR_SOFT, [GRADE_B] = RGB(0x6FD0FF), [GRADE_A] = COLOUR_GOOD, [GRADE_S] = COLOUR_STAR};
    return colours[grade];
}

Label stat_label(const GameRules *rules, int stat, int32_t value)
{
    return rules->stats[stat].percent ? tr_count("format.percent", value) : tr_number(value);
}

Label duration_label(int64_t ticks)
{
    long long seconds = ticks / TICKS_PER_SECOND;
    return label("%lld:%02lld", seconds / 60, seconds % 60);
}

Label date_label(int32_t day, int32_t today)
{
    Date date = date_of(day);
    Label in_year = tr_fill("date.in_year", label("%d", date.day).text, tr_named("month.%d", date.month));
    return date.year == date_of(today).year ? in_year : label("%s %d", in_year.text, date.year);
}

Label day_label(int32_t day, int32_t today)
{
    if (day == today || day == today - 1)
        return label_of(tr(day == today ? "date.today" : "date.yesterday"));
    return date_label(day, today);
}

Label run_origin_label(const RunFact *table)
{
    const CurrentRun *play = current_run();
    if (play->is_trial && str_equal(table->pack, CUSTOM_PACK) && str_equal(table->level, play->origin.table.level))
        return label_of(play->view.run.setup.level.name);
    if (str_equal(table->pack, TOUR_PACK))
        return tr_fill("tour.stage_run", table->level, "");
    int32_t day = 0;
    if (str_starts_with(table->pack, DAILY_PACK) && date_read(table->level, &day)) {
        if (str_equal(table->pack, PRACTICE_PACK))
            return label_of(tr("daily.practice"));
        if (day == now_today())
            return label_of(tr("daily.title"));
        return tr_fill("daily.dated", day_label(day, now_today()).text, "");
    }
    const Pack *pack = packs_find(table->game, table->pack);
    for (int i = 0; pack != NULL && i < pack->level_count; i++) {
        if (str_equal(pack->levels[i].id, table->level))
            return level_label(pack, i);
    }
    return label_of(tr("level.custom"));
}

Label run_origin_full_label(const RunFact *table)
{
    const char *name = tr_find(label("%s.name", table->game).text);
    return label("%s · %s", name != NULL ? name : table->game, run_origin_label(table).text);
}

Label stars_label(int count, int most)
{
    return tr_fill("level.stars", tr_number(count).text, tr_number(most).text);
}

Label game_place_label(const char *part)
{
    return label("%s · %s", game_text(selection_game()->look->id, "name"), part);
}
