#include "arcade/run/level_warnings.h"

#include <string.h>

#include "base/unicode.h"
#include "base/utf8.h"
#include "gfx/sheet.h"

_Static_assert((int)STATS_MAX <= (int)REVIEWED_STATS_MAX, "a review has room for every figure");

static const char *const text_keys[] = {"name", "headline", "news"};

static void warn(LevelWarnings *warnings, const char *key, Label message)
{
    if (warnings->count == LEVEL_WARNINGS_MAX)
        return;
    warnings->items[warnings->count].key = key;
    warnings->items[warnings->count++].message = message;
}

static void check_letters(const char *key, const char *text, LevelWarnings *warnings)
{
    uint32_t missing = unicode_first_missing(text);
    if (missing == 0)
        return;
    char letter[UTF8_MAX + 1] = "";
    utf8_encode(missing, letter);
    warn(warnings, key,
         label("%s has \"%s\" (U+%04X), which the arcade's font lacks; it will show as a box", key, letter,
               missing));
}

/* The least to NAME_max is NAME_min, or else NAME, the value that it starts from. */
static void check_ranges(const Level *level, ParamTable table, LevelWarnings *warnings)
{
    for (const Param *most = table.params; most < table.params + table.count; most++) {
        int stem = (int)strlen(most->name) - (int)strlen("_max");
        if (stem <= 0 || !str_equal(most->name + stem, "_max"))
            continue;
        const Param *least = params_find(table, label("%.*s_min", stem, most->name).text);
        if (least == NULL)
            least = params_find(table, label("%.*s", stem, most->name).text);
        if (least == NULL || param_get(least, level->values) <= param_get(most, level->values))
            continue;
        int32_t low = param_get(least, level->values), high = param_get(most, level->values);
        warn(warnings, low != least->fallback ? least->name : most->name,
             label("%s (%s) is above %s (%s)", least->name, param_format(least, low).text, most->name,
                   param_format(most, high).text));
    }
}

static void check_stars(const Level *level, const GameRules *rules, const LevelReview *review,
                        LevelWarnings *warnings)
{
    for (int i = 0; i < STARS; i++) {
        Goal goal = level->goals[i];
        if (goal.stat < 0 || rules->stats[goal.stat].fewer_is_better)
            continue;
        const Stat *stat = &rules->stats[goal.stat];
        int32_t limit = int_min(review->stat_limits[goal.stat], stat->percent ? 100 : INT32_MAX);
        if (goal.target > limit)
            warn(warnings, level_star_keys[i],
                 label("%s can't be earned: it needs %s %d, and this level allows at most %d", level_star_keys[i],
                       stat->name, goal.target, limit));
    }
}

void level_warnings(const Level *level, const GameRules *rules, LevelWarnings *warnings)
{
    level_warnings_in_parts(level, rules, NULL, warnings);
}

void level_warnings_in_parts(const Level *level, const GameRules *rules, ReviewWork *work, LevelWarnings *warnings)
{
    warnings->count = 0;
    check_letters("name", level->name, warnings);
    check_letters("headline", level->headline, warnings);
    check_letters("news", level->news, warnings);
    if (rules == NULL)
        return;
    if (level->picture[0] != '\0' && sprite_named(rules->id, level->picture) == SPRITE_NONE)
        warn(warnings, "picture", label("%s has no picture \"%s\"", rules->id, level->picture));

    LevelReview review = {.work = work};
    for (int i = 0; i < REVIEWED_STATS_MAX; i++)
        review.stat_limits[i] = INT32_MAX;
    if (rules->review != NULL && level->grid == NULL)
        rules->review(level->values, &review);
    if (rules->review_stage != NULL && level->grid != NULL)
        rules->review_stage(level->values, level->grid, &review);
    if (review.faulty_row > 0)
        warn(warnings, "grid", review.row_fault);
    if (level->kind == LEVEL_MAP && review.endless_key != NULL)
        warn(warnings, review.endless_key,
             label("level %s can't be won, as %s is 0; raise it, or write kind = classic", level->id,
                   review.endless_key));
    if (review.overruled_key != NULL)
        warn(warnings, review.overruled_key, review.overruling);
    check_ranges(level, rules->level_params, warnings);
    check_stars(level, rules, &review, warnings);
}

/* ---- In a file ---- */

static void add_at(Mistakes *out, const Ini *ini, int line, const char *message)
{
    Error warning;
    ini_fail(ini, line, &warning, "warning: %s", message);
    mistakes_add(out, &warning);
}

/* Each goes on the line that sets its key, or else on the section's header. */
static void add_in_section(Mistakes *out, const Ini *ini, const IniSection *section, const LevelWarnings *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        const IniEntry *entry = ini_entry(section, warnings->items[i].key);
        add_at(out, ini, entry != NULL ? entry->line : section->line, warnings->items[i].message.text);
    }
}

static void check_cut_texts(const IniSection *section, LevelWarnings *warnings)
{
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        const IniEntry *entry = ini_entry(section, text_keys[i]);
        if (entry != NULL && entry->cut_at != '\0')
            warn(warnings, text_keys[i],
                 label("%s is cut at \"%c\", which starts a comment; put the text in quotes to keep all of it",
                       text_keys[i], entry->cut_at));
    }
}

static const Level *level_on_line(const Pack *pack, int line)
{
    for (int i = 0; i < pack->level_count; i++) {
        if (pack->levels[i].line == line)
            return &pack->levels[i];
    }
    return NULL;
}

void pack_warnings(const Pack *pack, const char *file, Bytes bytes, Mistakes *warnings)
{
    Ini ini;
    if (!ini_parse(&ini, file, bytes, &(Error){""}))
        return;
    for (const IniSection *section = ini.sections; section < ini.sections + ini.section_count; section++) {
        LevelWarnings found = {.count = 0};
        const Level *level = level_on_line(pack, section->line);
        if (level != NULL)
            level_warnings(level, pack->rules, &found);
        else if (str_equal(section->kind, "pack"))
            check_letters("name", pack->name, &found);
        check_cut_texts(section, &found);
        add_in_section(warnings, &ini, section, &found);
    }
    ini_free(&ini);
}
