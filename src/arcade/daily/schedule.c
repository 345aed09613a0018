#include "arcade/daily/schedule.h"

#include "base/date.h"
#include "base/random.h"

/* The schedule is made of the first so many stages and twists, so that adding more changes no date. */
enum { STAGES = 18, TWISTS = 14, PAIRS_MAX = TWISTS * (TWISTS - 1) / 2 };

/* A weekday's stages, by their places on the map, and what the hardness of its two twists may add up to. */
typedef struct {
    int first_stage, last_stage, least_hardness, most_hardness;
} Weekday;

/* No two weekdays share both a stage and a hardness, and each has at least 53 combinations, which it takes in turn:
 * so none returns within a year. Nor do two days in a row share a stage. */
static const Weekday weekdays[WEEK_DAYS] = {
    {0, 2, 2, 3},   /* Monday: 1-1 to 1-3 */
    {3, 7, 2, 3},   /* 1-4 to 2-2 */
    {8, 12, 2, 3},  /* 2-3 to 3-1 */
    {1, 7, 4, 4},   /* 1-2 to 2-2 */
    {8, 12, 4, 4},  /* 2-3 to 3-1 */
    {13, 17, 3, 4}, /* 3-2 to 3-6 */
    {4, 12, 5, 5},  /* Sunday: 1-5 to 3-1 */
};

Daily daily_borrowed(const Pack *originals, int32_t day)
{
    enum { STRIDE = 509 }; /* a prime above any pack's size, so that all its levels come before one repeats */
    /* The first levels teach, and the last are for those who have won the rest. */
    int first = originals->map_count / 5, count = int_max(originals->map_count * 3 / 5, 1);
    Hash seed = hash_start();
    hash_add_text(&seed, originals->game);
    hash_add(&seed, day);
    return (Daily){.day = day,
                   .pack = originals,
                   .level = originals->levels[first + (int)((int64_t)day * STRIDE % count)],
                   .seed = (uint32_t)seed.value};
}

static int list_stages(const Pack *adventure, Weekday weekday, const Level *stages[STAGES])
{
    int count = 0;
    for (int i = weekday.first_stage; i <= weekday.last_stage; i++) {
        if (!catalogue_is_harmless(adventure->rules, adventure->levels[i].id))
            stages[count++] = &adventure->levels[i];
    }
    return count;
}

static int list_pairs(const GameRules *rules, Weekday weekday, const CatalogueEntry *pairs[PAIRS_MAX][DAILY_TWISTS])
{
    const CatalogueEntry *twists[TWISTS];
    int32_t hardnesses[TWISTS];
    int twist_count = 0, count = 0;
    for (int i = 0; i < TWISTS; i++) {
        const CatalogueEntry *twist = catalogue_at(MODIFIER_TWIST, i);
        twists[twist_count] = twist;
        hardnesses[twist_count] = catalogue_daily_key(twist, rules, "hardness", twist->hardness);
        twist_count += catalogue_suits(twist, rules);
    }
    for (int first = 0; first < twist_count; first++) {
        for (int second = first + 1; second < twist_count; second++) {
            int32_t hardness = hardnesses[first] + hardnesses[second];
            if (hardness < weekday.least_hardness || hardness > weekday.most_hardness)
                continue;
            pairs[count][0] = twists[first];
            pairs[count++][1] = twists[second];
        }
    }
    return count;
}

/* So many percent of a score, rounded down to two or three figures. */
static int32_t share_of(int32_t score, int32_t percent)
{
    int32_t share = score / 100 * percent, step = share >= 10000 ? 1000 : share >= 1000 ? 100 : 10;
    return share / step * step;
}

/* Bronze is a win, silver the stage's B and gold its A. A twist that costs many points lowers the grades. */
static void set_goals(Daily *daily)
{
    const GameRules *rules = daily->pack->rules;
    Level *level = &daily->level;
    int32_t percent = 100;
    for (int i = 0; i < DAILY_TWISTS; i++)
        percent = percent * catalogue_daily_key(daily->twists[i], rules, "par", 100) / 100;
    level->grade_b = share_of(level->grade_b, percent);
    level->grade_a = share_of(level->grade_a, percent);
    level->grade_s = share_of(level->grade_s, percent);
    int32_t score = 0;
    while (score < rules->stat_count - 1 && !str_equal(rules->stats[score].name, "score"))
        score++;
    level->goals[0] = (Goal){.stat = GOAL_WIN};
    level->goals[1] = (Goal){score, level->grade_b};
    level->goals[2] = (Goal){score, level->grade_a};
}

/* Week by week the stages take turns. Each goes through all the pairs, starting from a place of its own. */
static void choose_stage(Daily *daily, const Pack *adventure)
{
    int weekday = date_weekday(daily->day), week = (daily->day - DAILY_FIRST_DAY) / WEEK_DAYS;
    const Level *stages[STAGES];
    const CatalogueEntry *pairs[PAIRS_MAX][DAILY_TWISTS];
    int stage_count = list_stages(adventure, weekdays[weekday], stages);
    int pair_count = list_pairs(adventure->rules, weekdays[weekday], pairs);
    if (stage_count == 0 || pair_count == 0)
        return;
    Hash game = hash_start();
    hash_add_text(&game, adventure->game);
    Random random = random_keyed((uint32_t)game.value, 0, (uint32_t)weekday);
    int stage_order[STAGES], pair_order[PAIRS_MAX];
    random_order(&random, stage_order, stage_count);
    random_order(&random, pair_order, pair_count);
    int turn = week % stage_count, pair = (week / stage_count + turn * pair_count / stage_count) % pair_count;

    daily->pack = adventure;
    daily->level = *stages[stage_order[turn]];
    for (; daily->twist_count < DAILY_TWISTS; daily->twist_count++)
        daily->twists[daily->twist_count] = pairs[pair_order[pair]][daily->twist_count];
    daily->state = pack_fetch_grids(adventure);
    set_goals(daily);
}

Daily daily_of(const Pack *originals, const Pack *adventure, int32_t day)
{
    Daily daily = daily_borrowed(originals, day);
    if (day < DAILY_FIRST_DAY)
        return daily;
    if (originals->format->daily_level != NULL) {
        daily.state = originals->format->daily_level(&daily.level, originals, day - DAILY_FIRST_DAY);
        str_copy(daily.level.id, sizeof daily.level.id, date_text(day).text);
    } else if (originals->rules != NULL && adventure != NULL && adventure->map_count >= STAGES) {
        choose_stage(&daily, adventure);
    }
    return daily;
}

RunSetup daily_setup(const Daily *daily)
{
    RunSetup setup = run_setup(daily->pack->rules, &daily->level, daily->seed);
    str_copy(setup.level.id, sizeof setup.level.id, date_text(daily->day).text);
    for (int i = 0; i < daily->twist_count; i++)
        catalogue_add(&setup.modifiers, daily->twists[i], setup.rules);
    return setup;
}
