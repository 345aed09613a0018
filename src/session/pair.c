#include "session/pair.h"

static Controller controllers[2];
static bool is_on;

void pair_reset(void)
{
    controllers[0] = controllers[1] = CONTROLLER_NONE;
    is_on = false;
}

bool pair_is_on(void)
{
    return is_on;
}

void pair_set_on(bool on)
{
    is_on = on;
}

Controller pair_controller(int player)
{
    return controllers[player];
}

bool pair_has_joined(void)
{
    return pair_player_with(CONTROLLER_NONE) == PAIR_NOBODY;
}

int pair_player_with(Controller controller)
{
    for (int player = 0; player < COUNT_OF(controllers); player++) {
        if (controllers[player] == controller)
            return player;
    }
    return PAIR_NOBODY;
}

void pair_join(int player, Controller controller)
{
    if (controller != CONTROLLER_NONE && controllers[1 - player] == CONTROLLER_NONE &&
        !controller_has_halves(controllers[player]))
        controllers[1 - player] = controllers[player];
    controllers[player] = controller;
}

void pair_lose(Controller controller)
{
    int player = pair_player_with(controller);
    if (player != PAIR_NOBODY)
        controllers[player] = CONTROLLER_NONE;
}
