#include "games/downward/tick.h"

#include "games/downward/miners.h"
#include "games/downward/shaft.h"

/* The first player's input may carry the second's buttons too, as when two share a keyboard. A lone miner answers
 * to both. */
static int32_t miner_buttons(const Downward *game, int index, Inputs inputs)
{
    int32_t first = inputs.of[0].buttons, second = first >> DOWNWARD_BUTTONS_EACH | inputs.of[1].buttons;
    if (game->miner_count == 1)
        return first | second;
    return index == 0 ? first : second;
}

void downward_tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    (void)grid;
    Downward *game = state;
    game->ticks++;
    downward_raise_shaft(game, events);
    for (int i = 0; i < game->miner_count; i++) {
        if (game->miners[i].fate == DOWNWARD_ALIVE)
            downward_move_miner(game, i, miner_buttons(game, i, inputs), events);
    }
}
