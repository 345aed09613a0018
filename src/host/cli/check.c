#include <stdio.h>
#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "base/memory.h"
#include "gfx/sheet.h"
#include "host/cli/command.h"
#include "host/desktop/files.h"

enum { SEEDS_MAX = 20, SEEDS_MIN = 2, RUNS_A_BOT = 500, TICKS_MAX = 10 * 60 * TICKS_PER_SECOND };

static int compare_scores(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* A map level's share of wins, or an endless one's median score. */
static Label try_level(const Pack *pack, const Level *level, Skill skill, int seeds)
{
    static BotDriver bot_driver;
    static Run run;
    int32_t scores[SEEDS_MAX], wins = 0;
    for (int seed = 0; seed < seeds; seed++) {
        RunSetup setup = run_setup(pack->rules, level, (uint32_t)seed + 1);
        bot_driver_play(&bot_driver, skill, &run, &setup, TICKS_MAX);
        wins += run.status.outcome == OUTCOME_WON;
        scores[seed] = run.status.score;
    }
    qsort(scores, (size_t)seeds, sizeof *scores, compare_scores);
    return level->kind == LEVEL_MAP ? label("%d%%", int_percent(wins, seeds)) : label("%d", scores[seeds / 2]);
}

static void list_bots(const Pack *pack)
{
    int seeds = int_clamp(RUNS_A_BOT / pack->level_count, SEEDS_MIN, SEEDS_MAX);
    printf("Wins over %d seeds of up to 10 minutes; for an endless level, the median score.\n", seeds);
    printf("%-12s %9s %9s %9s  name\n", "level", "novice", "average", "expert");
    for (const Level *level = pack->levels; level < pack->levels + pack->level_count; level++) {
        printf("%-12s", level->id);
        for (Skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++)
            printf(" %9s", try_level(pack, level, skill, seeds).text);
        bool pictured = level->picture[0] == '\0' || sprite_named(pack->game, level->picture) != SPRITE_NONE;
        printf("  %s%s\n", level->name,
               pictured ? "" : label(" (there is no picture \"%s\")", level->picture).text);
        fflush(stdout);
    }
}

static Exit check(const Arguments *arguments, Error *error)
{
    static Mistakes mistakes;
    const char *file = arguments->operand;
    Buffer text = {0}, listing = {0};
    Pack pack;
    if (!file_read(file, PACK_BYTES_MAX, &text, error)) {
        buffer_free(&text);
        return EXIT_FAILED;
    }
    pack_check(&pack, file, buffer_bytes(&text), &mistakes);
    if (pack.level_count > 0 && pack.format->examine != NULL)
        pack.format->examine(&pack, file, &listing, &mistakes);
    int count = mistakes.count + mistakes.dropped;
    for (int i = 0; i < mistakes.count; i++)
        fprintf(stderr, "%s\n", mistakes.items[i].message);
    if (count > 0) {
        fail(error, "%d %s%s", count, count == 1 ? "mistake" : "mistakes",
             mistakes.dropped > 0 ? label(", of which %d are shown", mistakes.count).text : "");
    } else {
        printf("%s is a sound pack for %s, with %d %s.\n%s", pack.id, pack.game, pack.level_count,
               pack.level_count == 1 ? "level" : "levels", buffer_text(&listing));
        if (pack.rules != NULL)
            list_bots(&pack);
    }
    mistakes_free(&mistakes);
    pack_free(&pack);
    buffer_free(&text);
    buffer_free(&listing);
    return count > 0 ? EXIT_FAILED : EXIT_OK;
}

const Subcommand check_command = {
    .name = "check",
    .summary = "Report every mistake in a level pack, or list its levels with the bots' win rates",
    .operand = "PACK",
    .run = check,
};
