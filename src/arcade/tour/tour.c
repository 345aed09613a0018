#include "arcade/tour/tour.h"

#include "base/random.h"

enum { STREAM_GAMES, STREAM_DOORS, STREAM_OFFERS };

enum {
    PAY_PER_HARDNESS = 25, /* percent */
    SHARE_MAX = 4,         /* times the S */
    WORLD_STAGES = 6,
};

PerkSet tour_all_perks(void)
{
    return (1U << catalogue_count(MODIFIER_PERK)) - 1;
}

PerkSet tour_first_perks(void)
{
    PerkSet perks = 0;
    for (int i = 0; i < catalogue_count(MODIFIER_PERK); i++)
        perks |= (PerkSet)!catalogue_at(MODIFIER_PERK, i)->locked << i;
    return perks;
}

/* ---- How it stands ---- */

static int count_outcome(const Tour *tour, Outcome outcome)
{
    int count = 0;
    for (int i = 0; i < tour->attempt_count; i++)
        count += tour->attempts[i].outcome == (int32_t)outcome;
    return count;
}

int tour_stages_won(const Tour *tour)
{
    return count_outcome(tour, OUTCOME_WON);
}

int tour_hearts(const Tour *tour)
{
    return TOUR_HEARTS - count_outcome(tour, OUTCOME_LOST);
}

TourPhase tour_phase(const Tour *tour)
{
    if (tour_stages_won(tour) >= TOUR_STAGES)
        return TOUR_WON;
    if (tour->given_up || tour_hearts(tour) <= 0)
        return TOUR_LOST;
    if (tour->attempt_count == 0)
        return TOUR_CHOOSING;
    const TourAttempt *last = &tour->attempts[tour->attempt_count - 1];
    if (last->outcome == OUTCOME_RUNNING)
        return TOUR_PLAYING;
    return last->outcome == OUTCOME_WON && last->perk == NULL ? TOUR_PICKING : TOUR_CHOOSING;
}

int32_t tour_score(const Tour *tour)
{
    int32_t score = 0;
    for (int i = 0; i < tour->attempt_count; i++)
        score = score_add(score, tour->attempts[i].points);
    return score;
}

int32_t tour_ticks(const Tour *tour)
{
    int32_t ticks = 0;
    for (int i = 0; i < tour->attempt_count; i++)
        ticks += tour->attempts[i].ticks;
    return ticks;
}

int tour_perks(const Tour *tour, const CatalogueEntry *perks[TOUR_STAGES])
{
    int count = 0;
    for (int i = 0; i < tour->attempt_count && count < TOUR_STAGES; i++) {
        if (tour->attempts[i].perk != NULL)
            perks[count++] = tour->attempts[i].perk;
    }
    return count;
}

/* ---- Perks ---- */

/* Every perk is shuffled, so that a perk that is taken or not yet open changes no other offer. Those that need no
 * feat are always there, and are enough for a whole Tour. */
const CatalogueEntry *tour_offer(const Tour *tour, int index)
{
    int order[CATALOGUE_MAX], count = catalogue_count(MODIFIER_PERK);
    Random random = random_keyed(tour->terms.seed, STREAM_OFFERS, (uint32_t)tour_stages_won(tour));
    random_order(&random, order, count);
    PerkSet left = tour->terms.perks | tour_first_perks();
    const CatalogueEntry *taken[TOUR_STAGES];
    for (int i = tour_perks(tour, taken); i-- > 0;)
        left &= ~catalogue_bit(taken[i]);
    int place = 0;
    while ((left >> order[place] & 1) == 0 || index-- > 0)
        place++;
    return catalogue_at(MODIFIER_PERK, order[place]);
}

void tour_take(Tour *tour, int offer)
{
    const CatalogueEntry *perk = tour_offer(tour, offer);
    tour->attempts[tour->attempt_count - 1].perk = perk;
}

/* ---- Doors ---- */

/* Two attempts in a row show four different games. */
static const Game *draw_game(const Tour *tour, int door)
{
    const Game *games[GAMES_MAX] = {0};
    int order[GAMES_MAX], count = 0;
    for (int i = 0; i < action_game_count(); i++) {
        if (action_game(i)->rules->aids != NULL)
            games[count++] = action_game(i);
    }
    Random random = random_keyed(tour->terms.seed, STREAM_GAMES, (uint32_t)tour->attempt_count / 2);
    random_order(&random, order, count);
    return games[order[(tour->attempt_count % 2 * TOUR_DOORS + door) % int_max(count, 1)]];
}

/* An act opens with one of its world's early stages, though never the lesson, and then has a later one. */
static void draw_level(TourDoor *door, int stage, Random *random)
{
    static const int32_t firsts[TOUR_ACT_STAGES] = {1, 4, WORLD_STAGES},
                         lasts[TOUR_ACT_STAGES] = {3, 5, WORLD_STAGES};
    int step = stage % TOUR_ACT_STAGES;
    do {
        str_format(door->level, sizeof door->level, "%d-%d", stage / TOUR_ACT_STAGES + 1,
                   random_between(random, firsts[step] + (stage == 0), lasts[step]));
    } while (catalogue_is_harmless(door->game->rules, door->level));
}

static const CatalogueEntry *draw_twist(const GameRules *rules, int32_t hardness, Random *random)
{
    int32_t weights[CATALOGUE_MAX], count = catalogue_count(MODIFIER_TWIST);
    for (int i = 0; i < count; i++) {
        const CatalogueEntry *twist = catalogue_at(MODIFIER_TWIST, i);
        weights[i] = twist->hardness == hardness && catalogue_suits(twist, rules);
    }
    return catalogue_at(MODIFIER_TWIST, random_weighted(random, weights, count));
}

TourDoor tour_door(const Tour *tour, int index)
{
    Random random =
        random_keyed(tour->terms.seed, STREAM_DOORS, (uint32_t)(tour->attempt_count * TOUR_DOORS + index));
    int stage = tour_stages_won(tour);
    TourDoor door = {.game = draw_game(tour, index)};
    draw_level(&door, stage, &random);
    /* The first act's twists are of hardness 1 and 2, the second's of 1 and 3, and the last's of 2 and 3. */
    int32_t hardness = 1 + index + (stage / TOUR_ACT_STAGES + index >= 2);
    door.twist = draw_twist(door.game->rules, hardness, &random);
    door.pay = 100 + PAY_PER_HARDNESS * (hardness - 1);
    door.seed = random_next(&random);
    return door;
}

void tour_enter(Tour *tour, int door)
{
    TourAttempt attempt = {tour_door(tour, door), OUTCOME_RUNNING};
    tour->attempts[tour->attempt_count++] = attempt;
}

/* ---- A stage ---- */

static void apply_pressure(const char *kind, int number, RunSetup *setup)
{
    const CatalogueEntry *pressure = catalogue_find(label("%s-%d", kind, number).text);
    if (pressure != NULL)
        catalogue_apply(pressure, setup);
}

RunSetup tour_setup(const Tour *tour, const Pack *adventure)
{
    const TourDoor *door = &tour->attempts[tour->attempt_count - 1].door;
    const Level *level = pack_find_level(adventure, door->level);
    RunSetup setup = run_setup(adventure->rules, level != NULL ? level : adventure->levels, door->seed);
    apply_pressure("act", tour_stages_won(tour) / TOUR_ACT_STAGES + 1, &setup);
    apply_pressure("rank", tour->terms.rank, &setup);
    catalogue_apply(door->twist, &setup);
    const CatalogueEntry *perks[TOUR_STAGES];
    int count = tour_perks(tour, perks);
    for (int i = 0; i < count; i++)
        catalogue_apply(perks[i], &setup);
    return setup;
}

void tour_finish(Tour *tour, const Run *run)
{
    TourAttempt *attempt = &tour->attempts[tour->attempt_count - 1];
    bool won = run->status.outcome == OUTCOME_WON;
    int64_t share = (int64_t)TOUR_S_POINTS * run->status.score / int_max(run->setup.level.grade_s, 1);
    share = share < (int64_t)TOUR_S_POINTS * SHARE_MAX ? share : (int64_t)TOUR_S_POINTS * SHARE_MAX;
    attempt->outcome = won ? OUTCOME_WON : OUTCOME_LOST;
    attempt->grade = (int32_t)level_grade(&run->setup.level, &run->status);
    attempt->points = won ? (int32_t)share * attempt->door.pay / 100 : 0;
    attempt->ticks = run->ticks;
}
