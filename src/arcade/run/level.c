#include "arcade/run/level.h"
#include "base/spelling.h"

#include <string.h>

const char *const level_kind_names[LEVEL_KIND_COUNT] = {"map", "classic"};

static const Param common_params[] = {
    CHOICE_PARAM(Level, kind, level_kind_names, LEVEL_MAP, "A node on the map, or an endless mode beside it"),
    SWITCH_PARAM(Level, boss, false, "Whether the map shows a boss node"),
    SWITCH_PARAM(Level, tutorial, false, "Whether prompts teach the controls in play"),
    WHOLE_PARAM(Level, scenery, "", 0, 0, 99, "Which of the game's backdrops to show"),
};

const ParamTable level_common_params = PARAM_TABLE(common_params);

static const struct {
    const char *name;
    size_t offset, size;
} text_keys[] = {
    {"name", offsetof(Level, name), LEVEL_NAME_MAX},
    {"headline", offsetof(Level, headline), LEVEL_NAME_MAX},
    {"news", offsetof(Level, news), LEVEL_NEWS_MAX},
    {"picture", offsetof(Level, picture), ID_MAX},
};

static const char *const star_keys[STARS] = {"star_1", "star_2", "star_3"};

bool id_read(char id[ID_MAX], const char *what, const char *text, Error *error)
{
    bool fits = str_copy(id, ID_MAX, text);
    str_lower(id);
    if (fits && id[0] != '\0' && id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_")] == '\0')
        return true;
    return fail(error, "a %s id is 1 to %d Latin letters, digits, - or _, not \"%s\"", what, ID_MAX - 1, text);
}

void level_reset(Level *level, const GameRules *rules, const char *id)
{
    *level = (Level){.goals = {{GOAL_WIN, 0}, {GOAL_WIN, 0}, {GOAL_WIN, 0}}};
    str_copy(level->id, sizeof level->id, id);
    str_copy(level->name, sizeof level->name, id);
    params_reset(level_common_params, level);
    params_reset(rules->level_params, level->values);
}

static bool read_goal(Goal *goal, const GameRules *rules, const IniEntry *entry, Error *error)
{
    *goal = (Goal){GOAL_WIN, 0};
    if (str_equal_any_case(entry->value, "win"))
        return true;
    Label stat = label("%.*s", (int)strcspn(entry->value, " \t"), entry->value);
    const char *number = entry->value + strlen(stat.text);
    int64_t target = 0;
    bool has_target = str_to_int(number + strspn(number, " \t"), &target) && target >= 0 && target <= SCORE_MAX;
    for (int i = 0; has_target && i < rules->stat_count; i++) {
        if (str_equal_any_case(rules->stats[i].name, stat.text)) {
            *goal = (Goal){i, (int32_t)target};
            return true;
        }
    }
    fail(error, "%s can't be \"%s\"; write \"win\", or one of these and a whole number", entry->key, entry->value);
    for (int i = 0; i < rules->stat_count; i++)
        error_add_choice(error, i, rules->stats[i].name);
    return false;
}

static bool fail_unknown_key(const GameRules *rules, const char *name, Error *error)
{
    Guess guess = {name};
    for (int i = 0; i < rules->level_params.count; i++)
        guess_offer(&guess, rules->level_params.params[i].name);
    for (int i = 0; i < level_common_params.count; i++)
        guess_offer(&guess, level_common_params.params[i].name);
    for (int i = 0; i < COUNT_OF(text_keys); i++)
        guess_offer(&guess, text_keys[i].name);
    for (int i = 0; i < STARS; i++)
        guess_offer(&guess, star_keys[i]);
    fail(error, "%s levels have no key \"%s\"", rules->id, name);
    return guess_explain(&guess, error);
}

static bool read_entry(Level *level, const GameRules *rules, const IniEntry *entry, Error *error)
{
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        if (str_equal(entry->key, text_keys[i].name))
            return str_copy((char *)level + text_keys[i].offset, text_keys[i].size, entry->value) ||
                   fail(error, "%s may be at most %d bytes long", entry->key, (int)text_keys[i].size - 1);
    }
    for (int i = 0; i < STARS; i++) {
        if (str_equal(entry->key, star_keys[i]))
            return read_goal(&level->goals[i], rules, entry, error);
    }
    const Param *param = params_find(level_common_params, entry->key);
    if (param != NULL)
        return param_parse(param, entry->value, level, error);
    param = params_find(rules->level_params, entry->key);
    if (param != NULL)
        return param_parse(param, entry->value, level->values, error);
    return fail_unknown_key(rules, entry->key, error);
}

bool level_read(Level *level, const GameRules *rules, const Ini *ini, const IniSection *section, Error *error)
{
    char id[ID_MAX];
    if (!id_read(id, "level", section->label, error) && !ini_go_on(ini, section->line, error))
        return false;
    level_reset(level, rules, id);
    level->line = section->line;
    for (int i = 0; i < section->entry_count; i++) {
        if (!read_entry(level, rules, &section->entries[i], error) &&
            !ini_go_on(ini, section->entries[i].line, error))
            return false;
    }
    return true;
}

void level_write(const Level *level, const GameRules *rules, Buffer *out)
{
    buffer_format(out, "[level %s]\n", level->id);
    ini_write(out, "name", level->name);
    params_write(level_common_params, level, out);
    for (int i = 0; i < STARS; i++) {
        Goal goal = level->goals[i];
        if (goal.stat == GOAL_WIN)
            buffer_format(out, "%s = win\n", star_keys[i]);
        else
            buffer_format(out, "%s = %s %d\n", star_keys[i], rules->stats[goal.stat].name, goal.target);
    }
    params_write(rules->level_params, level->values, out);
}

bool level_offers(const Level *level, const GameRules *rules, int index)
{
    if (index >= rules->option_params.count)
        return false;
    const Param *allowed = params_find(rules->level_params, rules->option_params.params[index].name);
    return allowed == NULL || param_get(allowed, level->values) != 0;
}

bool goal_met(Goal goal, const GameRules *rules, const Status *status)
{
    if (goal.stat == GOAL_WIN)
        return status->outcome == OUTCOME_WON;
    int32_t value = status->stats[goal.stat];
    return rules->stats[goal.stat].fewer_is_better ? value <= goal.target : value >= goal.target;
}

int level_stars(const Level *level, const GameRules *rules, const Status *status)
{
    int stars = 0;
    for (int i = 0; i < STARS && status->outcome == OUTCOME_WON; i++)
        stars |= goal_met(level->goals[i], rules, status) << i;
    return stars;
}

int stars_count(int stars)
{
    int count = 0;
    for (int i = 0; i < STARS; i++)
        count += stars >> i & 1;
    return count;
}
