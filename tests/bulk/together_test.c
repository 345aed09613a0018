/* That every Adventure has work for two, and that the screens of Together fit. */
#include "support/test.h"

#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "engine/pair_play.h"
#include "screens/common/dialog.h"
#include "screens/play/play_flow.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/pair.h"
#include "support/inspect.h"
#include "support/together.h"

enum { THIRDS = 3, SECONDS_MAX = 600, SEEDS_MAX = 50 };

typedef struct {
    int32_t score;
    int busy_thirds; /* how many thirds of the run each player added to their first figure in, over both */
} PairRun;

static PairRun play_pair(const Game *game, const Level *level, uint32_t seed, int idle_player)
{
    static BotDriver bots;
    static Run run;
    static int32_t figures[SECONDS_MAX + 1][2];
    RunSetup setup = run_setup(game->rules, level, seed);
    setup.players = 2;
    bot_driver_start(&bots, SKILL_EXPERT, seed);
    int seconds = 0;
    for (run_start(&run, &setup); !run_over(&run) && seconds < SECONDS_MAX;) {
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            Inputs inputs = bot_driver_inputs(&bots, &run);
            if (idle_player != PAIR_NOBODY)
                inputs.of[idle_player] = (Input){0};
            run_tick_all(&run, inputs);
        }
        seconds++;
        for (int player = 0; player < 2; player++)
            figures[seconds][player] = game->pair->part(&run.state, player).figures[0];
    }
    PairRun result = {.score = run.status.score};
    for (int i = 0; i < 2 * THIRDS; i++)
        result.busy_thirds +=
            figures[seconds * (i / 2 + 1) / THIRDS][i % 2] > figures[seconds * (i / 2) / THIRDS][i % 2];
    return result;
}

/* PAIR_SEEDS=20 prints the figures of docs/together.md. */
TEST(two_experts_score_clearly_more_than_one_beside_an_idle_partner_and_both_are_kept_busy)
{
    int seeds =
        getenv("PAIR_SEEDS") != NULL ? int_clamp((int)strtol(getenv("PAIR_SEEDS"), NULL, 10), 1, SEEDS_MAX) : 2;
    driver_start(1280, 720);
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (!together_takes_pairs(game))
            continue;
        const Pack *pack = packs_adventure_of(game->look->id);
        int32_t percents[PACK_LEVELS_MAX], busy = 0;
        for (int i = 0; i < pack->level_count; i++) {
            int64_t both = 0, one = 0;
            for (int seed = 1; seed <= seeds; seed++) {
                PairRun pair = play_pair(game->action, &pack->levels[i], (uint32_t)seed, PAIR_NOBODY);
                both += pair.score;
                busy += pair.busy_thirds;
                one += play_pair(game->action, &pack->levels[i], (uint32_t)seed, seed % 2).score;
            }
            percents[i] = (int32_t)(100 * both / (one > 0 ? one : 1));
        }
        int32_t middle = median(percents, pack->level_count);
        busy = int_percent(busy, 2 * THIRDS * seeds * pack->level_count);
        print_message("%s: a pair scores %d%% on the median stage and %d%% at least; busy in %d%% of thirds\n",
                      game->look->id, middle, percents[0], busy);
        assert_true(middle >= 125 && busy >= 90);
    }
}

static void inspect(void)
{
    static const Viewport sizes[] = {{1024, 768, 1}, {844, 390, 1}, {640, 360, 1},
                                     {390, 844, 1},  {360, 640, 1}, {1280, 720, 1}};
    static int turn;
    turn++;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        app_resize(sizes[i]);
        input_state.using = (Using)((i + turn) % (USING_PAD + 1));
        inspect_layout();
        inspect_contrast();
        if (!screen_current()->in_play)
            inspect_reach();
    }
}

static void inspect_dialog(ScreenId dialog)
{
    dialog_open(dialog, WIDGET_CLOSE);
    inspect();
    dialog_close();
    app_resize((Viewport){1280, 720, 1});
    driver_frame(0);
}

static void inspect_pair(const GameEntry *game)
{
    screen_show(SCREEN_HOME);
    together_open(game);
    for (Controller controller = CONTROLLER_NONE; controller <= CONTROLLER_FIRST_PAD; controller++) {
        pair_join(0, controller);
        pair_join(1, controller_has_halves(controller) ? controller : CONTROLLER_KEYS);
        inspect();
    }
    pair_set_on(true);
    play_start_level();
    driver_let_bot_play(SKILL_EXPERT, 600);
    inspect();
    play_pause();
    inspect();
    inspect_dialog(DIALOG_JOIN);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    screen_show(SCREEN_RESULTS);
    driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0}); /* wakes the arcade, so that the buttons fade in */
    driver_wait(0.6);
    inspect();
}

static void inspect_cup(int players)
{
    screen_show(SCREEN_HOME);
    together_start_cup(players);
    Cup cup = *current_cup();
    str_copy(cup.players[1].name, PLAYER_NAME_MAX, "Щщщщщщщщщщ Wwwwwwwww");
    cup.players[0].handicap = HANDICAP_SLOWER;
    inspect_dialog(DIALOG_CUP_MENU);
    for (int round = 0; round < CUP_ROUNDS; round++) {
        for (int player = 1; player < players; player++)
            cup.players[player].scores[round] = player % 5 * 12345;
        current_cup_save(&cup);
        inspect();
        driver_click(tr_fill("cup.go_as", tr("cup.avatar.fox"), "").text);
        inspect();
        driver_key(SCAN_ESCAPE);
        inspect();
        driver_click(tr("cup.end_turn"));
        cup = *current_cup();
    }
    inspect();
    inspect_dialog(DIALOG_CUP_ANSWERS);
    driver_click(tr("cup.change"));
    inspect();
    inspect_dialog(DIALOG_CUP_PLAYER);
}

static void inspect_everything(const char *language, bool large_text, int cup_players)
{
    driver_start(1280, 720);
    driver_choose("reduced_motion", true);
    driver_choose("large_text", large_text);
    driver_choose_language(language);
    inspect();
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        if (together_takes_pairs(game))
            inspect_pair(game);
    }
    inspect_cup(cup_players);
    inspect_coverage(AREA_TOGETHER);
    assert_int_equal(inspect_take_faults(), 0);
}

TEST(english_fits_is_legible_and_is_within_reach)
{
    inspect_everything("en", false, CUP_PLAYERS_MAX);
    inspect_everything("en", true, CUP_PLAYERS_MIN);
}

TEST(russian_fits_is_legible_and_is_within_reach)
{
    inspect_everything("ru", false, 3);
    inspect_everything("ru", true, CUP_PLAYERS_MAX);
}
