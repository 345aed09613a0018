/* Prints how the bots and the blind inputs fare on an Adventure, and what it fails to show. scripts/measure runs
 * it.
 *
 * usage: measure_adventure PACK [STAGE]... */
#include <stdio.h>
#include <time.h>

#include "arcade/replay/recording.h"
#include "arcade/run/bot_driver.h"
#include "host/desktop/files.h"
#include "support/adventure.h"

static const Effort effort = {
    .seeds = ADVENTURE_SEEDS_MAX, .blind_stride = 1, .blind_try_seeds = 3, .blind_finalists = 4};

/* Of the rules alone, as they play a novice's inputs again: its sky is the fullest. */
static int thousand_ticks_a_second(const Pack *pack, int index)
{
    enum { REPEATS = 20 };
    static BotDriver bot_driver;
    static Recording recording;
    static Run run;
    RunSetup setup = run_setup(pack->rules, &pack->levels[index], 1);
    recording_start(&recording, &run, &setup);
    bot_driver_start(&bot_driver, SKILL_NOVICE, setup.seed);
    while (!run_over(&run) && run.ticks < RECORDING_TICKS_MAX)
        recording_tick(&recording, &run, bot_driver_input(&bot_driver, &run));
    clock_t started = clock();
    for (int i = 0; i < REPEATS; i++) {
        for (run_start(&run, &setup); run.ticks < recording.input_count;)
            run_tick(&run, recording.inputs[run.ticks]);
    }
    return (int)((double)REPEATS * run.ticks * CLOCKS_PER_SEC / (double)(clock() - started) / 1000);
}

static void print_row(const StageMeasure *stage, int speed)
{
    const Tally *expert = &stage->by[SKILL_EXPERT];
    printf("| %-5s |", stage->id.text);
    for (const Tally *tally = &stage->by[SKILL_NOVICE]; tally <= expert; tally++)
        printf(" %3d%% %6d %3d s |", tally->win_percent, tally->median_score, tally->median_seconds);
    printf(" %3d%% | %3d%% | %3d%% %3d%% | %3d%% | %3d%% | %5d | %s |\n", stage->pair.win_percent,
           expert->commonest_score_percent, expert->star_percent[1], expert->star_percent[2],
           stage->blind_wins.win_percent,
           int_percent(stage->blind_score.median_score, stage->by[SKILL_AVERAGE].median_score), speed,
           stage->blind_score_name.text);
    fflush(stdout);
}

static bool is_chosen(const Level *level, int count, char **ids)
{
    for (int i = 0; i < count; i++) {
        if (str_equal(ids[i], level->id))
            return true;
    }
    return count == 0;
}

int main(int count, char **arguments)
{
    static StageMeasure stages[PACK_LEVELS_MAX];
    Buffer text = {0}, faults = {0};
    Pack pack;
    Error error = {"usage: measure_adventure PACK [STAGE]..."};
    if (count < 2 || !file_read(arguments[1], PACK_BYTES_MAX, &text, &error) ||
        !pack_read(&pack, NULL, arguments[1], buffer_bytes(&text), &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    puts(
        "| Stage | `novice` | `average` | `expert` | Pair | Ties | Stars 2, 3 | Blind wins | Blind score | Speed | "
        "Best blind input |\n|---|---|---|---|---|---|---|---|---|---|---|");
    for (int i = 0; i < pack.map_count; i++) {
        if (!is_chosen(&pack.levels[i], count - 2, arguments + 2))
            continue;
        stages[i] = adventure_measure_stage(&pack, i, effort);
        print_row(&stages[i], thousand_ticks_a_second(&pack, i));
    }
    if (count > 2)
        return 0;
    adventure_find_faults(stages, pack.map_count, &faults);
    printf("\n%s", faults.size > 0 ? buffer_text(&faults) : "Every demand is met.\n");
    return faults.size > 0;
}
