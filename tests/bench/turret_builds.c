/* Prints the median score of `expert` on each of Turret's stages when it favours each weapon in turn, and on how
 * many stages each weapon is the best. It fails unless that is two to eight for all. docs/adventures/turret.md has
 * the table.
 *
 * usage: turret_builds PACK [SEEDS] */
#include <stdio.h>
#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "base/median.h"
#include "games/turret/siege/bot.h"
#include "games/turret/siege/build.h"
#include "host/desktop/files.h"

enum { SEEDS_MAX = 50, BEST_LEAST = 2, BEST_MOST = 8 };

static int32_t median_score(const Pack *pack, int index, SiegeUpgrade weapon, int seeds)
{
    static BotDriver bot_driver;
    static Run run;
    int32_t scores[SEEDS_MAX];
    for (int i = 0; i < seeds; i++) {
        RunSetup setup = run_setup(pack->rules, &pack->levels[index], (uint32_t)i + 1);
        run_start(&run, &setup);
        bot_driver_start(&bot_driver, SKILL_EXPERT, setup.seed);
        siege_bot_favour(&bot_driver.bots[0], weapon);
        while (!run_over(&run))
            run_tick(&run, bot_driver_input(&bot_driver, &run));
        scores[i] = run.status.score;
    }
    return median(scores, seeds);
}

int main(int count, char **arguments)
{
    Buffer text = {0};
    Pack pack;
    Error error = {"usage: turret_builds PACK [SEEDS]"};
    if (count < 2 || !file_read(arguments[1], PACK_BYTES_MAX, &text, &error) ||
        !pack_read(&pack, NULL, arguments[1], buffer_bytes(&text), &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    int seeds = count > 2 ? int_clamp((int32_t)strtol(arguments[2], NULL, 10), 1, SEEDS_MAX) : SEEDS_MAX;
    int best_on[SIEGE_UPGRADE_COUNT] = {0};
    printf("| Stage |");
    for (SiegeUpgrade weapon = SIEGE_LIGHTNING; weapon < SIEGE_UPGRADE_COUNT; weapon++)
        printf(" %s |", siege_upgrade_names[weapon]);
    puts("\n|---|---|---|---|---|---|");
    for (int i = 0; i < pack.map_count; i++) {
        SiegeUpgrade best = SIEGE_LIGHTNING;
        int32_t scores[SIEGE_UPGRADE_COUNT] = {0};
        printf("| %s |", pack.levels[i].id);
        for (SiegeUpgrade weapon = SIEGE_LIGHTNING; weapon < SIEGE_UPGRADE_COUNT; weapon++) {
            scores[weapon] = median_score(&pack, i, weapon, seeds);
            best = scores[weapon] > scores[best] ? weapon : best;
            printf(" %6d |", scores[weapon]);
        }
        best_on[best]++;
        puts("");
    }
    bool is_even = true;
    printf("| Best on |");
    for (SiegeUpgrade weapon = SIEGE_LIGHTNING; weapon < SIEGE_UPGRADE_COUNT; weapon++) {
        printf(" %d |", best_on[weapon]);
        is_even = is_even && best_on[weapon] >= BEST_LEAST && best_on[weapon] <= BEST_MOST;
    }
    puts("");
    return is_even ? 0 : 1;
}
