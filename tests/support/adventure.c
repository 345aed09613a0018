#include "support/adventure.h"

#include "arcade/run/bot_driver.h"
#include "base/median.h"
#include "base/memory.h"
#include "support/blind_inputs.h"

enum { STALL_TICKS = 10 * 60 * TICKS_PER_SECOND, FIRST_WORLD = 6, SHORTEST_SECONDS = 45, LONGEST_SECONDS = 120 };

typedef struct {
    Skill skill;
    int32_t players;
    InputScript *script; /* in the bots' place, if it is not NULL */
} Player;

static void play(Run *run, const RunSetup *setup, Player player)
{
    static BotDriver bot_driver;
    if (player.script == NULL) {
        bot_driver_play(&bot_driver, player.skill, run, setup, STALL_TICKS);
        return;
    }
    input_script_rewind(player.script);
    for (run_start(run, setup); !run_over(run) && run->ticks < STALL_TICKS;)
        run_tick(run, input_script_next(player.script));
}

/* The values are sorted. */
static int32_t longest_tie(const int32_t *values, int count)
{
    int32_t longest = 1;
    for (int first = 0, i = 1; i < count; i++) {
        if (values[i] != values[first])
            first = i;
        longest = int_max(longest, i - first + 1);
    }
    return longest;
}

static Tally tally(const Pack *pack, int index, Player player, int seeds)
{
    static Run run;
    static RunSetup setup;
    int32_t scores[ADVENTURE_SEEDS_MAX], seconds[ADVENTURE_SEEDS_MAX], stars[STARS] = {0}, wins = 0;
    Tally tally = {0};
    for (int i = 0; i < seeds; i++) {
        setup = run_setup(pack->rules, &pack->levels[index], (uint32_t)i + 1);
        setup.players = int_max(player.players, 1);
        play(&run, &setup, player);
        scores[i] = run.status.score;
        tally.stalls += !run_over(&run);
        if (run.status.outcome == OUTCOME_WON)
            seconds[wins++] = run.ticks / TICKS_PER_SECOND;
        for (int star = 0; star < STARS; star++)
            stars[star] += run_stars(&run) >> star & 1;
    }
    tally.win_percent = int_percent(wins, seeds);
    tally.median_seconds = median(seconds, wins);
    tally.median_score = median(scores, seeds);
    tally.commonest_score_percent = int_percent(longest_tie(scores, seeds), seeds);
    for (int star = 0; star < STARS; star++)
        tally.star_percent[star] = int_percent(stars[star], seeds);
    return tally;
}

static Tally tally_blind(const Pack *pack, int index, int number, int seeds, Label *name)
{
    InputScript script;
    *name = blind_input_make(&script, pack->rules, number);
    Tally result = tally(pack, index, (Player){.script = &script}, seeds);
    input_script_free(&script);
    return result;
}

/* The best of the tries that is not yet a finalist. */
static int take_finalist(const Tally *tries, bool *taken, int count, bool by_wins)
{
    int best = 0;
    int64_t best_rank = -1;
    for (int i = 0; i < count; i++) {
        int64_t rank = tries[i].median_score + (by_wins ? (int64_t)tries[i].win_percent * SCORE_MAX : 0);
        if (!taken[i] && rank > best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    taken[best] = true;
    return best;
}

static void search_blind(StageMeasure *stage, const Pack *pack, int index, Effort effort)
{
    int count = blind_input_count() / effort.blind_stride;
    Tally *tries = memory_new((size_t)count * sizeof *tries);
    bool *taken = memory_new((size_t)count * sizeof *taken);
    Label name;
    for (int i = 0; i < count; i++) {
        tries[i] = tally_blind(pack, index, i * effort.blind_stride, effort.blind_try_seeds, &name);
        stage->blind_stalls += tries[i].stalls;
    }
    for (int i = 0; i < 2 * effort.blind_finalists; i++) {
        int number = take_finalist(tries, taken, count, i % 2 == 0) * effort.blind_stride;
        Tally full = tally_blind(pack, index, number, effort.seeds, &name);
        if (i == 0 || full.win_percent > stage->blind_wins.win_percent) {
            stage->blind_wins = full;
            stage->blind_wins_name = name;
        }
        if (i == 0 || full.median_score > stage->blind_score.median_score) {
            stage->blind_score = full;
            stage->blind_score_name = name;
        }
    }
    memory_free(tries);
    memory_free(taken);
}

StageMeasure adventure_measure_stage(const Pack *pack, int index, Effort effort)
{
    StageMeasure stage = {.id = label("%s", pack->levels[index].id)};
    for (Skill skill = SKILL_IDLE; skill < SKILL_COUNT; skill++)
        stage.by[skill] = tally(pack, index, (Player){.skill = skill}, effort.seeds);
    stage.pair = tally(pack, index, (Player){.skill = SKILL_EXPERT, .players = 2}, effort.seeds);
    search_blind(&stage, pack, index, effort);
    return stage;
}

static void demand(bool holds, const StageMeasure *stage, const char *fault, Buffer *faults)
{
    if (!holds)
        buffer_format(faults, "%s: %s\n", stage->id.text, fault);
}

static bool rises_by(const StageMeasure *stage, int64_t percent)
{
    for (Skill skill = SKILL_AVERAGE; skill <= SKILL_EXPERT; skill++) {
        int64_t lower = stage->by[skill - 1].median_score, higher = stage->by[skill].median_score;
        if (higher <= lower || higher * 100 < lower * (100 + percent))
            return false;
    }
    return true;
}

static void find_stage_faults(const StageMeasure *stage, int index, bool is_last, Buffer *faults)
{
    const Tally *novice = &stage->by[SKILL_NOVICE], *average = &stage->by[SKILL_AVERAGE],
                *expert = &stage->by[SKILL_EXPERT];
    demand(index < 2 || stage->blind_wins.win_percent <= 10, stage, "a blind input wins over 10%", faults);
    demand(index < 2 || stage->blind_score.median_score <= average->median_score / 2, stage,
           "a blind input scores over half of what average does", faults);
    demand(rises_by(stage, 0), stage, "scores don't rise with skill", faults);
    demand(expert->commonest_score_percent <= 25, stage, "over a quarter of expert's scores tie", faults);
    demand(expert->win_percent >= 80, stage, "expert wins under 80%", faults);
    demand(stage->pair.win_percent >= 80, stage, "two experts win under 80%", faults);
    demand(index >= 3 || novice->win_percent >= 80, stage, "novice wins under 80%", faults);
    demand(!is_last || novice->win_percent <= 20, stage, "novice wins over 20%", faults);
    demand(index >= FIRST_WORLD || average->win_percent >= 80, stage, "average wins under 80%", faults);
    for (int star = 0; star < STARS; star++)
        demand(novice->star_percent[star] + average->star_percent[star] + expert->star_percent[star] > 0, stage,
               label("no bot earns star %d", star + 1).text, faults);
    int32_t stalls = stage->pair.stalls + stage->blind_stalls;
    for (const Tally *tally = stage->by; tally < stage->by + SKILL_COUNT; tally++) {
        stalls += tally->stalls;
        demand(tally->win_percent == 0 ||
                   (tally->median_seconds >= SHORTEST_SECONDS && tally->median_seconds <= LONGEST_SECONDS),
               stage, label("%s's wins don't take 45 to 120 s", skill_names[tally - stage->by]).text, faults);
    }
    demand(stalls == 0, stage, "a run does not end", faults);
}

void adventure_find_faults(const StageMeasure *stages, int count, Buffer *faults)
{
    int steep = 0;
    for (int i = 0; i < count; i++) {
        find_stage_faults(&stages[i], i, i == count - 1, faults);
        steep += rises_by(&stages[i], 15);
    }
    if (steep * ADVENTURE_STAGES < 15 * count)
        buffer_format(faults, "scores rise by 15%% a step on only %d of %d stages\n", steep, count);
}
