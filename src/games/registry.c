#include "games/registry.h"

extern const struct GameLevels action_levels, words_levels;
extern const struct GameMode action_mode, words_mode;
extern const GameLook words_look;
extern const Game turret_game, catcher_game, downward_game, aliens_game;

// clang-format off
#define ACTION_GAME(game) {.look = &(game).look, .levels = &action_levels, .mode = &action_mode, .action = &(game)}
// clang-format on

const GameEntry registry[] = {
    ACTION_GAME(turret_game),
    ACTION_GAME(catcher_game),
    ACTION_GAME(downward_game),
    ACTION_GAME(aliens_game),
    {.look = &words_look, .levels = &words_levels, .mode = &words_mode},
};

const int registry_count = COUNT_OF(registry);

_Static_assert(COUNT_OF(registry) <= GAMES_MAX, "raise GAMES_MAX");

void registry_list_ids(Error *error)
{
    for (int i = 0; i < registry_count; i++)
        error_add_choice(error, i, registry[i].look->id);
}

const GameEntry *registry_game(const char *id)
{
    for (int i = 0; i < registry_count; i++) {
        if (str_equal_any_case(registry[i].look->id, id))
            return &registry[i];
    }
    return NULL;
}

const GameEntry *registry_find(const char *id, Error *error)
{
    const GameEntry *game = registry_game(id);
    if (game == NULL) {
        fail(error, "there is no game \"%s\"; choose one of", id);
        registry_list_ids(error);
    }
    return game;
}

const Game *action_game_find(const char *id, Error *error)
{
    const GameEntry *game = registry_find(id, error);
    if (game == NULL)
        return NULL;
    if (game->action == NULL)
        fail(error, "%s is turn-based: it has no bots and no replays", game->look->id);
    return game->action;
}

const Game *action_game(int number)
{
    for (int i = 0; i < registry_count; i++) {
        if (registry[i].action != NULL && number-- == 0)
            return registry[i].action;
    }
    return NULL;
}

int action_game_count(void)
{
    int count = 0;
    while (action_game(count) != NULL)
        count++;
    return count;
}

const Game *action_game_of(const GameRules *rules)
{
    return registry_game(rules->id)->action;
}
