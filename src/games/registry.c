#include "games/registry.h"

extern const Game turret_game, catcher_game, downward_game, aliens_game;

const Game *const games[] = {&turret_game, &catcher_game, &downward_game, &aliens_game};
const int game_count = COUNT_OF(games);

_Static_assert(COUNT_OF(games) <= GAMES_MAX, "raise GAMES_MAX");

const Game *game_find(const char *id, Error *error)
{
    for (int i = 0; i < game_count; i++) {
        if (str_equal_any_case(games[i]->rules->id, id))
            return games[i];
    }
    fail(error, "there is no game \"%s\"; choose one of", id);
    for (int i = 0; i < game_count; i++)
        error_add_choice(error, i, games[i]->rules->id);
    return NULL;
}
