#include "games/registry.h"

#include "games/words/desk.h"

extern const Game turret_game, catcher_game, downward_game, aliens_game;

const Game *const games[] = {&turret_game, &catcher_game, &downward_game, &aliens_game};
const int game_count = COUNT_OF(games);

_Static_assert(COUNT_OF(games) < GAMES_MAX, "raise GAMES_MAX");

const GameLook *game_look(int number)
{
    return number < game_count ? &games[number]->look : &words_look;
}

void game_list_ids(Error *error)
{
    for (int i = 0; i <= game_count; i++)
        error_add_choice(error, i, game_look(i)->id);
}

int game_number(const char *id, Error *error)
{
    for (int i = 0; i <= game_count; i++) {
        if (str_equal_any_case(game_look(i)->id, id))
            return i;
    }
    fail(error, "there is no game \"%s\"; choose one of", id);
    game_list_ids(error);
    return -1;
}

const Game *game_find(const char *id, Error *error)
{
    int number = game_number(id, error);
    if (number == game_count)
        fail(error, "%s is turn-based: it has no bots and no replays", WORDS_ID);
    return number >= 0 && number < game_count ? games[number] : NULL;
}
