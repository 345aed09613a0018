/* Prints the inputs that play a stage up to its set piece, a tick a line, for `sim --inputs`.
 * scripts/contact-sheet runs it.
 *
 * usage: set_piece GAME STAGE
 *
 * The set piece is what follows the last `clear`. The expert plays up to it and then holds its fire, so that the
 * picture shows it whole. A boss is fought for a while. Turret's bugs take longer to walk in, and its weapons
 * would hide a boss, so there the expert always holds its fire. */
#include <stdio.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"

enum { SEED = 1, FORMING_TICKS = 225, FIGHTING_TICKS = 400, TURRET_TICKS_MORE = 80 };

static int32_t last_clear_row(const Grid *grid)
{
    int32_t row = grid->row_count - 1;
    while (row > 0 && !grid->rows[row].clear)
        row--;
    return row;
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
    run_start(&run, &setup);
    bot_driver_start(&bot_driver, SKILL_EXPERT, SEED);
    Input input = {0};
    bool is_turret = str_equal(arguments[1], "turret"), fights = level->boss && !is_turret;
    int32_t ticks = (level->boss ? FIGHTING_TICKS : FORMING_TICKS) + (is_turret ? TURRET_TICKS_MORE : 0);
    for (int32_t left = ticks; left > 0 && !run_over(&run);) {
        bool has_begun = run.status.row > last_clear_row(level->grid);
        left -= has_begun;
        input = has_begun && !fights ? (Input){.aim = input.aim} : bot_driver_input(&bot_driver, &run);
        run_tick(&run, input);
        printf("1 %d %d\n", input.buttons, input.aim);
    }
    return 0;
}
