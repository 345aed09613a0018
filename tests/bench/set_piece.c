/* Prints the inputs that play a stage up to its set piece, a tick a line, for `sim --inputs`.
 * scripts/contact-sheet runs it.
 *
 * usage: set_piece GAME STAGE
 *
 * The set piece is what follows the last `clear`. The expert plays up to it and then holds its fire, so that the
 * picture shows it whole. A boss is fought for a while. */
#include <stdio.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"

enum { SEED = 1, FORMING_TICKS = 225, WALKING_IN_TICKS = 330, FIGHTING_TICKS = 400 };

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
    int32_t forming_ticks = str_equal(arguments[1], "turret") ? WALKING_IN_TICKS : FORMING_TICKS;
    for (int32_t left = level->boss ? FIGHTING_TICKS : forming_ticks; left > 0 && !run_over(&run);) {
        bool has_begun = run.status.row > last_clear_row(level->grid);
        left -= has_begun;
        input = has_begun && !level->boss ? (Input){.aim = input.aim} : bot_driver_input(&bot_driver, &run);
        run_tick(&run, input);
        printf("1 %d %d\n", input.buttons, input.aim);
    }
    return 0;
}
