#include "arcade/run/level.h"

#include <string.h>

#include "arcade/run/catalogue.h"
#include "base/spelling.h"
#include "base/unicode.h"

#define TWISTS_KEY "twists"

const char *const level_kind_names[LEVEL_KIND_COUNT] = {"map", "classic"};

enum { NEWER_COMMON_PARAMS = 4, FORMAT_1_VALUES = 96 };

static const Param common_params[] = {
    CHOICE_PARAM(Level, kind, level_kind_names, LEVEL_MAP, "A node on the map, or an endless mode beside it"),
    SWITCH_PARAM(Level, boss, false, "Whether the map shows a boss node"),
    SWITCH_PARAM(Level, tutorial, false, "Whether prompts teach the controls in play"),
    WHOLE_PARAM(Level, scenery, "", 0, 0, 99, "Which of the game's backdrops to show"),
    WHOLE_PARAM(Level, world, "", 0, 0, 9,
                "Which of its Adventure's worlds gives the backdrop, map and music; 0 for none"),
    WHOLE_PARAM(Level, grade_b, "points", 0, 0, SCORE_MAX, "The score with which a win is graded B and not C"),
    WHOLE_PARAM(Level, grade_a, "points", 0, 0, SCORE_MAX, "The score of an A; 0 for no grades"),
    WHOLE_PARAM(Level, grade_s, "points", 0, 0, SCORE_MAX, "The score of an S; 0 for none"),
};

const ParamTable level_common_params = PARAM_TABLE(common_params);

static const struct {
    const char *name;
    size_t offset, size;
    int letters;
} text_keys[] = {
    {"name", offsetof(Level, name), LEVEL_NAME_MAX, LEVEL_NAME_LETTERS},
    {"headline", offsetof(Level, headline), LEVEL_NAME_MAX, LEVEL_NAME_LETTERS},
    {"news", offsetof(Level, news), LEVEL_NEWS_MAX, LEVEL_NEWS_LETTERS},
    {"picture", offsetof(Level, picture), ID_MAX, ID_MAX - 1},
};

const char *const level_star_keys[STARS] = {"star_1", "star_2", "star_3"};

static bool read_text(char *text, size_t size, int letters, const IniEntry *entry, Error *error)
{
    if (unicode_length(entry->value) > letters)
        return fail(error, "%s may be at most %d letters long", entry->key, letters);
    if (!str_copy(text, size, entry->value))
        return fail(error, "%s may be at most %d letters long, and fewer with so many emoji or separate accents",
                    entry->key, letters);
    return true;
}

bool level_name_read(char name[LEVEL_NAME_MAX], const IniEntry *entry, Error *error)
{
    return read_text(name, LEVEL_NAME_MAX, LEVEL_NAME_LETTERS, entry, error);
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
    if (str_equal_any_case(stat.text, "grade") && str_equal_any_case(number + strspn(number, " \t"), "A")) {
        goal->stat = GOAL_GRADE_A;
        return true;
    }
    int64_t target = 0;
    bool has_target = str_to_int(number + strspn(number, " \t"), &target) && target >= 0 && target <= SCORE_MAX;
    for (int i = 0; has_target && i < rules->stat_count; i++) {
        if (str_equal_any_case(rules->stats[i].name, stat.text)) {
            *goal = (Goal){i, (int32_t)target};
            return true;
        }
    }
    fail(error, "%s can't be \"%s\"; write \"win\", \"grade A\", or one of these and a whole number", entry->key,
         entry->value);
    for (int i = 0; i < rules->stat_count; i++)
        error_add_choice(error, i, rules->stats[i].name);
    return false;
}

static bool read_twists(Level *level, const GameRules *rules, const char *ids, Error *error)
{
    if (!catalogue_read_set(&level->twists, MODIFIER_TWIST, ids, error))
        return false;
    for (uint32_t left = level->twists; left != 0; left &= left - 1) {
        const CatalogueEntry *twist = catalogue_at(MODIFIER_TWIST, __builtin_ctz(left));
        if (!catalogue_suits(twist, rules))
            return fail(error, "the twist \"%s\" does nothing in %s", twist->id, rules->id);
    }
    return __builtin_popcount(level->twists) <= LEVEL_TWISTS_MAX ||
           fail(error, "a level may have at most %d twists", LEVEL_TWISTS_MAX);
}

static void write_twists(const Level *level, Buffer *out)
{
    if (level->twists == 0)
        return;
    buffer_add_text(out, TWISTS_KEY " =");
    catalogue_write_set(level->twists, MODIFIER_TWIST, out);
    buffer_add_text(out, "\n");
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
        guess_offer(&guess, level_star_keys[i]);
    guess_offer(&guess, TWISTS_KEY);
    fail(error, "%s levels have no key \"%s\"", rules->id, name);
    return guess_explain(&guess, error);
}

static bool read_entry(Level *level, const GameRules *rules, const IniEntry *entry, Error *error)
{
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        if (str_equal(entry->key, text_keys[i].name))
            return read_text((char *)level + text_keys[i].offset, text_keys[i].size, text_keys[i].letters, entry,
                             error);
    }
    for (int i = 0; i < STARS; i++) {
        if (str_equal(entry->key, level_star_keys[i]))
            return read_goal(&level->goals[i], rules, entry, error);
    }
    if (str_equal(entry->key, TWISTS_KEY))
        return read_twists(level, rules, entry->value, error);
    const Param *param = params_find(level_common_params, entry->key);
    if (param != NULL)
        return param_parse(param, entry->value, level, error);
    param = params_find(rules->level_params, entry->key);
    if (param != NULL)
        return param_parse(param, entry->value, level->values, error);
    return fail_unknown_key(rules, entry->key, error);
}

static bool read_entries(Level *level, const GameRules *rules, const Ini *ini, const IniSection *section,
                         Error *error)
{
    for (int i = 0; i < section->entry_count; i++) {
        if (!read_entry(level, rules, &section->entries[i], error) &&
            !ini_go_on(ini, section->entries[i].line, error))
            return false;
    }
    return true;
}

bool level_check_defaults(const GameRules *rules, const Ini *ini, const IniSection *defaults, Error *error)
{
    Level unused;
    return read_entries(&unused, rules, ini, defaults, error);
}

/* Gives each `grade A` condition its score. */
static bool settle_grades(Level *level, Error *error)
{
    for (int i = 0; i < STARS; i++) {
        if (level->goals[i].stat != GOAL_GRADE_A)
            continue;
        level->goals[i].target = level->grade_a;
        if (level->grade_a == 0)
            return fail(error, "%s = grade A needs the key grade_a", level_star_keys[i]);
    }
    if (level->grade_b > level->grade_a || (level->grade_s != 0 && level->grade_s < level->grade_a))
        return fail(error, "grade_b, grade_a and grade_s must rise in that order");
    return true;
}

bool level_read(Level *level, const GameRules *rules, const Ini *ini, const IniSection *section, Error *error)
{
    char id[ID_MAX];
    if (!id_read(id, "level", section->label, error) && !ini_go_on(ini, section->line, error))
        return false;
    level_reset(level, rules, id);
    level->line = section->line;
    const IniSection *defaults = ini_section(ini, "defaults");
    for (int i = 0; defaults != NULL && i < defaults->entry_count; i++)
        read_entry(level, rules, &defaults->entries[i],
                   error); /* level_check_defaults reports its mistakes, once */
    if (!read_entries(level, rules, ini, section, error))
        return false;
    return settle_grades(level, error) || ini_go_on(ini, section->line, error);
}

Label goal_text(Goal goal, const GameRules *rules)
{
    if (goal.stat < 0)
        return label_of(goal.stat == GOAL_WIN ? "win" : "grade A");
    return label("%s %d", rules->stats[goal.stat].name, goal.target);
}

static void write_goal(const Level *level, const GameRules *rules, int star, Buffer *out)
{
    buffer_format(out, "%s = %s\n", level_star_keys[star], goal_text(level->goals[star], rules).text);
}

static ParamTable older_params(ParamTable table, int newer_count)
{
    return (ParamTable){.params = table.params, .count = table.count - newer_count};
}

static ParamTable newer_params(ParamTable table, int newer_count)
{
    return (ParamTable){.params = table.params + table.count - newer_count, .count = newer_count};
}

void level_write(const Level *level, const GameRules *rules, bool with_newer_keys, Buffer *out)
{
    buffer_format(out, "[level %s]\n", level->id);
    ini_write(out, "name", level->name);
    params_write(older_params(level_common_params, with_newer_keys ? 0 : NEWER_COMMON_PARAMS), level, out);
    write_twists(level, out);
    for (int i = 0; i < STARS; i++)
        write_goal(level, rules, i, out);
    params_write(older_params(rules->level_params, with_newer_keys ? 0 : rules->newer_param_count), level->values,
                 out);
}

static void write_changed_params(ParamTable table, const void *values, Buffer *out)
{
    for (const Param *param = table.params; param < table.params + table.count; param++) {
        if (param_get(param, values) != param->fallback)
            params_write((ParamTable){.params = param, .count = 1}, values, out);
    }
}

void level_write_changes(const Level *level, const GameRules *rules, Buffer *out)
{
    Level plain;
    level_reset(&plain, rules, level->id);
    buffer_format(out, "[level %s]\n", level->id);
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        const char *text = (const char *)level + text_keys[i].offset;
        if (!str_equal(text, (const char *)&plain + text_keys[i].offset))
            ini_write(out, text_keys[i].name, text);
    }
    write_changed_params(level_common_params, level, out);
    write_twists(level, out);
    for (int i = 0; i < STARS; i++) {
        if (level->goals[i].stat != GOAL_WIN)
            write_goal(level, rules, i, out);
    }
    write_changed_params(rules->level_params, level->values, out);
}

static bool any_is_changed(ParamTable table, const void *values)
{
    for (const Param *param = table.params; param < table.params + table.count; param++) {
        if (param_get(param, values) != param->fallback)
            return true;
    }
    return false;
}

bool level_has_newer_keys(const Level *level, const GameRules *rules)
{
    for (int i = 0; i < STARS; i++) {
        if (level->goals[i].stat >= rules->stat_count - rules->newer_stat_count)
            return true;
    }
    return level->twists != 0 || any_is_changed(newer_params(level_common_params, NEWER_COMMON_PARAMS), level) ||
           any_is_changed(newer_params(rules->level_params, rules->newer_param_count), level->values);
}

Hash level_fingerprint(const Level *level, const Grid *grid, const GameRules *rules)
{
    ParamTable newer = newer_params(rules->level_params, rules->newer_param_count);
    int32_t older_values[LEVEL_PARAMS_MAX];
    memcpy(older_values, level->values, sizeof older_values);
    for (int i = 0; i < newer.count; i++)
        param_set(&newer.params[i], older_values, 0);

    Hash hash = hash_start();
    hash_add(&hash, level->kind);
    for (int i = 0; i < STARS; i++)
        HASH_FIELDS(&hash, level->goals[i].stat, level->goals[i].target);
    for (int i = 0; i < int_max(FORMAT_1_VALUES, rules->level_params.count - newer.count); i++)
        hash_add(&hash, older_values[i]);
    for (int i = 0; i < newer.count; i++) {
        if (param_get(&newer.params[i], level->values) != newer.params[i].fallback)
            HASH_FIELDS(&hash, i, param_get(&newer.params[i], level->values));
    }
    if (level->twists != 0)
        hash_add(&hash, level->twists);
    if (grid != NULL)
        grid_hash(grid, &hash);
    return hash;
}

const char *level_kind_name(const Level *level)
{
    return level->grid != NULL ? "stage" : level_kind_names[level->kind];
}

bool level_offers(const Level *level, const GameRules *rules, int index)
{
    if (index >= rules->option_params.count)
        return false;
    const Param *allowed = params_find(rules->level_params, rules->option_params.params[index].name);
    return allowed == NULL || param_get(allowed, level->values) != 0;
}
