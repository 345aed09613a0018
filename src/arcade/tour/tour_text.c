/* A Tour as it is saved. It names everything by id, so it reads the same whatever a later catalogue adds. */
#include "arcade/tour/tour.h"

enum { PAY_MAX = 1000, ATTEMPT_TICKS_MAX = 100000000 };

static const char *const grade_texts[] = {"none", "C", "B", "A", "S"};

static const Param attempt_params[] = {
    {"pay", PARAM_WHOLE, offsetof(TourAttempt, door.pay), "%", 0, 0, PAY_MAX},
    CHOICE_PARAM(TourAttempt, outcome, outcome_names, OUTCOME_RUNNING, ""),
    CHOICE_PARAM(TourAttempt, grade, grade_texts, GRADE_NONE, ""),
    WHOLE_PARAM(TourAttempt, points, "", 0, 0, SCORE_MAX, ""),
    WHOLE_PARAM(TourAttempt, ticks, "", 0, 0, ATTEMPT_TICKS_MAX, ""),
};

static const Param to_beat_param = WHOLE_PARAM(Tour, to_beat, "", 0, 0, SCORE_MAX, "");

bool tour_rank_read(int32_t *rank, const char *text, Error *error)
{
    return param_parse(&(Param){"rank", PARAM_WHOLE, 0, "", 1, 1, TOUR_RANKS}, text, rank, error);
}

void tour_write(const Tour *tour, Buffer *out)
{
    buffer_format(out, "[tour]\nseed = %u\nrank = %d\ngiven_up = %s\nperks =", tour->terms.seed, tour->terms.rank,
                  param_switch_names[tour->given_up]);
    catalogue_write_set(tour->terms.perks, MODIFIER_PERK, out);
    buffer_add_text(out, "\n");
    params_write((ParamTable){&to_beat_param, 1}, tour, out);
    for (const TourAttempt *attempt = tour->attempts; attempt < tour->attempts + tour->attempt_count; attempt++) {
        const TourDoor *door = &attempt->door;
        buffer_format(out, "[attempt]\ngame = %s\nlevel = %s\ntwist = %s\nseed = %u\n", door->game->rules->id,
                      door->level, door->twist->id, door->seed);
        params_write((ParamTable)PARAM_TABLE(attempt_params), attempt, out);
        if (attempt->perk != NULL)
            buffer_format(out, "perk = %s\n", attempt->perk->id);
    }
}

static const CatalogueEntry *find_of_kind(const char *id, ModifierKind kind)
{
    const CatalogueEntry *entry = catalogue_find(id);
    return entry != NULL && entry->kind == kind ? entry : NULL;
}

static bool read_attempt(Tour *tour, const IniSection *section)
{
    Error error;
    if (tour_phase(tour) != TOUR_CHOOSING)
        return false;
    TourAttempt *attempt = &tour->attempts[tour->attempt_count++];
    TourDoor *door = &attempt->door;
    door->game = action_game_find(ini_section_value(section, "game"), &error);
    door->twist = find_of_kind(ini_section_value(section, "twist"), MODIFIER_TWIST);
    attempt->perk = find_of_kind(ini_section_value(section, "perk"), MODIFIER_PERK);
    for (const Param *param = attempt_params; param < attempt_params + COUNT_OF(attempt_params); param++) {
        if (!param_parse(param, ini_section_value(section, param->name), attempt, &error))
            return false;
    }
    return door->game != NULL && door->game->rules->aids != NULL && door->twist != NULL &&
           (attempt->perk == NULL || attempt->outcome == OUTCOME_WON) &&
           str_copy(door->level, sizeof door->level, ini_section_value(section, "level")) &&
           seed_read(&door->seed, ini_section_value(section, "seed"), &error);
}

bool tour_read(Tour *tour, const char *text)
{
    Ini ini;
    Error error;
    if (!ini_parse(&ini, "tour", bytes_of(text), &error))
        return false;
    *tour = (Tour){0};
    /* A perk of a later version is left out, and the rest stand. */
    catalogue_read_set(&tour->terms.perks, MODIFIER_PERK, ini_value(&ini, "tour", "perks"), &error);
    bool is_valid = seed_read(&tour->terms.seed, ini_value(&ini, "tour", "seed"), &error) &&
                    tour_rank_read(&tour->terms.rank, ini_value(&ini, "tour", "rank"), &error);
    if (!param_parse(&to_beat_param, ini_value(&ini, "tour", "to_beat"), tour, &error))
        tour->to_beat = 0;
    for (int i = 0; is_valid && i < ini.section_count; i++)
        is_valid = !str_equal(ini.sections[i].kind, "attempt") || read_attempt(tour, &ini.sections[i]);
    tour->given_up = str_equal(ini_value(&ini, "tour", "given_up"), param_switch_names[true]);
    ini_free(&ini);
    return is_valid;
}
