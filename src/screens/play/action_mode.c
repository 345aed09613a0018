/* How the levels and the Daily of every action game are started and described. */
#include "arcade/save/daily.h"
#include "screens/common/controls_legend.h"
#include "screens/common/game_mode.h"
#include "screens/common/labels.h"
#include "screens/play/action_records.h"
#include "screens/play/play_flow.h"
#include "session/current_player.h"
#include "session/saves.h"
#include "session/selection.h"

static void start_daily(const Daily *daily)
{
    RunSetup setup = daily_setup(daily);
    /* The attempt that counts comes before any practice. */
    RunFilter any = {.game = daily->pack->game, .level = setup.level.id}, attempt = any;
    attempt.pack = DAILY_PACK;
    attempt.only_in_pack = true;
    if (!play_resume_waiting(attempt) && !play_resume_waiting(any))
        play_start_run(&setup);
}

/* A guest may never have played, so it is one of the first world's stages, but neither its lesson nor its boss. */
static void start_turn(const Pack *pack, CupTurn turn)
{
    enum { FIRST = 1, CHOICES = 4 };
    selection_set(pack, int_min(FIRST + (int)(turn.seed % CHOICES), pack->level_count - 1));
    RunSetup setup = run_setup(pack->rules, selection_level(), turn.seed);
    const char *life_key = selection_game()->action->life_key;
    if (turn.handicap == HANDICAP_STURDIER && life_key != NULL) {
        ParamTable keys = pack->rules->level_params;
        KeyChange doubling = {(int32_t)(params_find(keys, life_key) - keys.params), CHANGE_TIMES, FIXED(2)};
        setup.modifiers.items[setup.modifiers.count++] = (Modifier){"sturdier", {doubling}, 1};
    }
    play_start_turn(&setup, turn);
}

static void open_map(const Pack *pack)
{
    pack_fetch_grids(pack);
}

static Label goal(const Pack *pack, const Level *level, int star)
{
    return goal_label(pack->rules, level->goals[star], level->grid != NULL);
}

static DailyResult daily_result(const Pack *originals, int32_t day)
{
    const Fact *run = daily_attempt(saves_facts(), current_player_id(), originals->game, day);
    if (run == NULL)
        return (DailyResult){0};
    return (DailyResult){.played = true,
                         .stars = fact_stars(run),
                         .text = label("%s%s", tr_number(run->run.score).text, speed_mark(run->run.speed).text)};
}

static void draw_controls(Rect *rest, Using using)
{
    const float gap = 12;
    ControlsLegend legend = {selection_game()->action, using, selection_is_of_stages(), .of_two = true};
    controls_legend_draw(legend, cut_top(rest, controls_legend_height(legend, rest->w), gap));
}

const GameMode action_mode = {
    .open_map = open_map,
    .start_level = play_start_level,
    .start_daily = start_daily,
    .start_turn = start_turn,
    .goal = goal,
    .daily_result = daily_result,
    .draw_controls = draw_controls,
    .first_records_table = action_records_first_table,
    .fill_records = action_records_fill,
    .best_name = "home.best",
    .locked_reason = "briefing.locked",
    .help_note = "help.pause",
};
