/* Prints how the bots fare in the Tour, or what each perk or twist does to their results; or plays random sets
 * of them. scripts/measure runs it.
 *
 * usage: measure_tour tour|perks|twists|sets [SEEDS [ID]...] */
#include <stdio.h>
#include <stdlib.h>

#include "support/tours.h"

static TourTally print_tours(Skill skill, int rank, bool all_perks, int seeds)
{
    TourTally tally = tours_measure(skill, rank, all_perks ? tour_all_perks() : tour_first_perks(), seeds);
    printf("| `%s` | %d | %s | %d%% | %d%% | %.1f |", skill_names[skill], rank, all_perks ? "All" : "First 12",
           int_percent(tally.first_acts, seeds), int_percent(tally.wins, seeds), (double)tally.stages / seeds);
    for (int game = 0; game < action_game_count(); game++) {
        for (int act = 0; act < TOUR_ACTS; act++)
            printf(" %d", int_percent(tally.lost[game][act], int_max(tally.played[game][act], 1)));
        printf(" |");
    }
    printf("\n");
    fflush(stdout);
    return tally;
}

static bool demand(bool is_met, const char *what)
{
    if (!is_met)
        printf("Not met: %s.\n", what);
    return is_met;
}

static bool measure_tours(int seeds)
{
    printf("| Bot | Rank | Perks | First act | Wins | Stages won |");
    for (int game = 0; game < action_game_count(); game++)
        printf(" `%s` lost, %% by act |", action_game(game)->rules->id);
    printf("\n|---|---|---|---|---|---|---|---|---|---|\n");
    TourTally novice = print_tours(SKILL_NOVICE, 1, true, seeds),
              average = print_tours(SKILL_AVERAGE, 1, true, seeds);
    TourTally expert = print_tours(SKILL_EXPERT, 1, true, seeds),
              last = print_tours(SKILL_EXPERT, TOUR_RANKS, true, seeds);
    print_tours(SKILL_AVERAGE, 1, false, seeds);
    for (int rank = 2; rank < TOUR_RANKS; rank++)
        print_tours(SKILL_EXPERT, rank, true, seeds);
    int commonest = 0;
    for (int i = 0; i < catalogue_count(MODIFIER_PERK); i++)
        commonest = int_max(commonest, int_percent(average.taken_in_wins[i], average.wins));
    printf("\nThe commonest perk is in %d%% of `average`'s wins.\n", commonest);
    bool is_met = demand(int_percent(expert.wins, seeds) >= 70, "expert wins 70% or more");
    is_met &=
        demand(average.wins * 100 >= 25 * seeds && average.wins * 100 <= 60 * seeds, "average wins 25 to 60%");
    is_met &= demand(novice.first_acts * 2 >= seeds, "novice clears the first act on half");
    is_met &= demand(int_percent(novice.wins, seeds) < 10, "novice wins under 10%");
    is_met &= demand(int_percent(last.wins, seeds) < 30, "expert wins under 30% at the last rank");
    return demand(commonest < 75, "no perk is in three wins of four") && is_met;
}

static bool is_chosen(const CatalogueEntry *entry, int count, char **ids)
{
    for (int i = 0; i < count; i++) {
        if (str_equal(ids[i], entry->id))
            return true;
    }
    return count == 0;
}

static void measure_modifiers(ModifierKind kind, int seeds, int count, char **ids)
{
    Effect plain[GAMES_MAX] = {{0}};
    printf("| |");
    for (int game = 0; game < action_game_count(); game++) {
        plain[game] = tours_effect(action_game(game)->rules, NULL, SKILL_AVERAGE, seeds);
        printf(" `%s`, wins %d%% |", action_game(game)->rules->id, int_percent(plain[game].wins, plain[game].runs));
    }
    printf("\n|---|---|---|---|---|\n");
    for (int i = 0; i < catalogue_count(kind); i++) {
        const CatalogueEntry *entry = catalogue_at(kind, i);
        if (!is_chosen(entry, count, ids))
            continue;
        printf("| `%s` |", entry->id);
        for (int game = 0; game < action_game_count(); game++) {
            if (catalogue_suits(entry, action_game(game)->rules)) {
                Effect effect = tours_effect(action_game(game)->rules, entry, SKILL_AVERAGE, seeds);
                printf(" %+d, %+d%%", (effect.wins - plain[game].wins) * 100 / effect.runs,
                       (int)(effect.points * 100 / (plain[game].points > 0 ? plain[game].points : 1)) - 100);
            }
            printf(" |");
        }
        printf("\n");
        fflush(stdout);
    }
}

int main(int count, char **arguments)
{
    int seeds = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 0;
    const char *what = count > 1 ? arguments[1] : "";
    if (str_equal(what, "tour"))
        return !measure_tours(seeds > 0 ? seeds : 100);
    if (str_equal(what, "sets"))
        return printf("%d runs ended.\n", tours_try_random_sets(seeds > 0 ? seeds : 100)) < 0;
    if (!str_equal(what, "perks") && !str_equal(what, "twists")) {
        fputs("usage: measure_tour tour|perks|twists|sets [SEEDS [ID]...]\n", stderr);
        return 2;
    }
    measure_modifiers(str_equal(what, "perks") ? MODIFIER_PERK : MODIFIER_TWIST, seeds > 0 ? seeds : 20,
                      int_max(count - 3, 0), arguments + int_min(count, 3));
    return 0;
}
