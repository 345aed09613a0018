/* Prints the inputs that play a stage up to its set piece, a tick a line, for `sim --inputs`.
 * scripts/contact-sheet runs it.
 *
 * usage: set_piece GAME STAGE
 *
 * The set piece is what follows the last `clear`. The expert plays up to it and then holds its fire, so that the
 * picture shows it whole. A boss is fought for a while. Turret's bugs take longer to walk in, and its weapons
 * would hide a boss, so there the expert always holds its fire. A song is played on, as its balls are on their way
 * whatever is caught, and is shown out of Fever, which gives every stage the same sky. A miner can't hold still,
 * and is pictured as it comes to the set piece, or to a boss's third opening. */
#include <stdio.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "audio/song_cue.h"
#include "games/downward/descent/descent.h"
#include "games/registry.h"

enum { SEED = 1, FORMING_TICKS = 225, FIGHTING_TICKS = 400, TURRET_PERCENT = 135 };
enum { SONG_TICKS = 50, SONG_FIGHT_TICKS = 300 };

static int32_t last_clear_row(const Grid *grid)
{
    int32_t row = grid->row_count - 1;
    while (row > 0 && !grid->rows[row].clear)
        row--;
    return row;
}

static void print_input(Run *run, Input input)
{
    run_tick(run, input);
    printf("1 %d %d\n", input.buttons, input.aim);
}

static bool is_at_its_height(const Game *game, const Run *run)
{
    float danger = 0;
    game->cue_song(&run->state, run->ticks, &(SongCue){0}, &danger);
    return danger == 1;
}

/* Plays up to a moment of the set piece, and returns whether that is out of Fever. */
static bool play_song(const Game *game, const RunSetup *setup, uint32_t bot_seed, bool prints)
{
    static BotDriver bot_driver;
    static Run run;
    run_start(&run, setup);
    bot_driver_start(&bot_driver, SKILL_AVERAGE, bot_seed);
    for (int32_t left = setup->level.boss ? SONG_FIGHT_TICKS : SONG_TICKS; left > 0 && !run_over(&run);) {
        left -= run.status.row > last_clear_row(&setup->grid);
        (prints ? print_input : run_tick)(&run, bot_driver_input(&bot_driver, &run));
    }
    return !run_over(&run) && !is_at_its_height(game, &run);
}

static void print_song(const Game *game, const RunSetup *setup)
{
    enum { TRIES = 50 };
    uint32_t bot_seed = 1;
    while (bot_seed < TRIES && !play_song(game, setup, bot_seed, false))
        bot_seed++;
    play_song(game, setup, bot_seed, true);
}

static bool miner_has_come(const Run *run)
{
    const Descent *game = (const Descent *)&run->state;
    const BossPart *boss = &game->fight.boss.parts[0];
    if (!run->setup.level.boss)
        return run->status.row >= last_clear_row(&run->setup.grid) - 2;
    return boss->exposed && boss->full_health - boss->health >= 2 &&
           game->fight.goal.y - game->miners[0].body.at.y < fixed_from_int(5);
}

int main(int count, char **arguments)
{
    static BotDriver bot_driver;
    static Run run;
    Pack pack;
    Error error = {"usage: set_piece GAME STAGE"};
    const Level *level = NULL;
    if (count == 3 && pack_read_adventure(&pack, arguments[1], &error))
        level = pack_level(&pack, arguments[2], &error);
    if (level == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    RunSetup setup = run_setup(pack.rules, level, SEED);
    const Game *game = action_game_find(arguments[1], &error);
    if (game->cue_song != NULL) {
        print_song(game, &setup);
        return 0;
    }
    run_start(&run, &setup);
    bot_driver_start(&bot_driver, SKILL_EXPERT, SEED);
    if (pack.rules == &downward_rules) {
        while (!miner_has_come(&run) && !run_over(&run))
            print_input(&run, bot_driver_input(&bot_driver, &run));
        return 0;
    }
    Input input = {0};
    bool is_turret = str_equal(arguments[1], "turret"), fights = level->boss && !is_turret;
    int32_t ticks = (level->boss ? FIGHTING_TICKS : FORMING_TICKS) * (is_turret ? TURRET_PERCENT : 100) / 100;
    for (int32_t left = ticks; left > 0 && !run_over(&run);) {
        bool has_begun = run.status.row > last_clear_row(level->grid);
        left -= has_begun;
        input = has_begun && !fights ? (Input){.aim = input.aim} : bot_driver_input(&bot_driver, &run);
        print_input(&run, input);
    }
    return 0;
}
