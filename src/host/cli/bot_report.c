#include "host/cli/bot_report.h"

#include <stdio.h>

#include "arcade/run/bot_driver.h"
#include "base/median.h"
#include "base/memory.h"
#include "gfx/sheet.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"

enum {
    SEEDS_MAX = 20,
    SEEDS_MIN = 2,
    RUNS_A_BOT = 500,
    TICKS_MAX = 10 * 60 * TICKS_PER_SECOND,
    BOTS = SKILL_EXPERT - SKILL_NOVICE + 1,
    QUIET_MS = 2000,
};

typedef struct {
    int32_t wins, stars[STARS], median_score;
} Tally;

typedef struct {
    Tally bots[BOTS];
} LevelTallies;

static double printed_ms;

static void show_progress(const Level *level, int runs_done, int runs)
{
    if (system_steady_ms() - printed_ms < QUIET_MS)
        return;
    terminal_complain("Playing level %s: %d of %d runs done\n", level->id, runs_done, runs);
    printed_ms = system_steady_ms();
}

static Tally try_level(const Pack *pack, const Level *level, int bot, int seeds)
{
    static BotDriver bot_driver;
    static Run run;
    int32_t scores[SEEDS_MAX];
    Tally tally = {0};
    for (int seed = 0; seed < seeds; seed++) {
        show_progress(level, bot * seeds + seed, BOTS * seeds);
        RunSetup setup = run_setup(pack->rules, level, (uint32_t)seed + 1);
        bot_driver_play(&bot_driver, (Skill)(SKILL_NOVICE + bot), &run, &setup, TICKS_MAX);
        tally.wins += run.status.outcome == OUTCOME_WON;
        for (int star = 0; star < STARS; star++)
            tally.stars[star] += run_stars(&run) >> star & 1;
        scores[seed] = run.status.score;
    }
    tally.median_score = median(scores, seeds);
    return tally;
}

static void print_wins(const Pack *pack, const Level *level, const LevelTallies *tallies, int seeds)
{
    terminal_print("%-12s", level->id);
    for (const Tally *tally = tallies->bots; tally < tallies->bots + BOTS; tally++) {
        if (level->kind == LEVEL_MAP)
            terminal_print(" %8d%%", int_percent(tally->wins, seeds));
        else
            terminal_print(" %9d", tally->median_score);
    }
    terminal_print("  %s", level->name);
    if (level->picture[0] != '\0' && sprite_named(pack->game, level->picture) == SPRITE_NONE)
        terminal_print(" (there is no picture \"%s\")", level->picture);
    terminal_print("\n");
}

static void print_stars(const Pack *pack, const Level *level, const LevelTallies *tallies, int seeds)
{
    for (int star = 0; star < STARS; star++) {
        terminal_print("%-12s %s", level->id, level_star_keys[star]);
        for (int bot = 0; bot < BOTS; bot++)
            terminal_print(" %8d%%", int_percent(tallies->bots[bot].stars[star], seeds));
        terminal_print("  %s\n", goal_text(level->goals[star], pack->rules).text);
    }
}

void bot_report_print(const Pack *pack)
{
    int seeds = int_clamp(RUNS_A_BOT / pack->level_count, SEEDS_MIN, SEEDS_MAX);
    LevelTallies *tallies = memory_new((size_t)pack->level_count * sizeof *tallies);
    terminal_print("Wins over %d seeds of up to 10 minutes; for an endless level, the median score.\n", seeds);
    terminal_print("%-12s %9s %9s %9s  name\n", "level", "novice", "average", "expert");
    for (int i = 0; i < pack->level_count; i++) {
        fflush(stdout);
        printed_ms = system_steady_ms();
        for (int bot = 0; bot < BOTS; bot++)
            tallies[i].bots[bot] = try_level(pack, &pack->levels[i], bot, seeds);
        print_wins(pack, &pack->levels[i], &tallies[i], seeds);
    }
    if (pack->map_count > 0) {
        terminal_print("\nStars earned in the same runs.\n");
        terminal_print("%-12s %-6s %9s %9s %9s  condition\n", "level", "star", "novice", "average", "expert");
    }
    for (int i = 0; i < pack->map_count; i++)
        print_stars(pack, &pack->levels[i], &tallies[i], seeds);
    memory_free(tallies);
}
