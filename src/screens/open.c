/* Opens the game, level, seed and pack that a command line or an address asks for. */
#include "screens/app.h"
#include "screens/notice.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "screens/session.h"

static bool fix_seed(const char *text, Error *error)
{
    int64_t seed = 0;
    if (!str_to_int(text, &seed) || seed < 0 || seed > UINT32_MAX)
        return fail(error, "a seed is a whole number from 0 to %u, not \"%s\"", UINT32_MAX, text);
    session.seed = (uint32_t)seed;
    session.seed_is_fixed = true;
    return true;
}

static bool load_pack(const AppRequest *request, Error *error)
{
    Pack pack;
    if (!pack_read(&pack, session.cabinet->game->rules, request->pack_file, request->pack, error))
        return false;
    if (str_equal(pack.id, pack.rules->id)) {
        fail(error, "the id \"%s\" belongs to the built-in levels; give the pack another", pack.id);
        pack_free(&pack);
        return error_locate(error, request->pack_file, 0);
    }
    session_swap_pack(session.cabinet, pack);
    return true;
}

static AppOpening open_request(const AppRequest *request, Error *error)
{
    if (request->seed != NULL && !fix_seed(request->seed, error))
        return APP_BAD_REQUEST;
    if (request->game == NULL && request->level == NULL && request->pack_file == NULL)
        return APP_OPENED;
    if (request->game == NULL) {
        fail(error, "a level or a pack needs its game; choose one of");
        for (int i = 0; i < game_count; i++)
            error_add_choice(error, i, games[i]->rules->id);
        return APP_BAD_REQUEST;
    }
    const Game *game = game_find(request->game, error);
    if (game == NULL)
        return APP_BAD_REQUEST;
    session.cabinet = session_cabinet(game->rules);
    if (request->pack_file != NULL && !load_pack(request, error))
        return APP_BAD_FILE;
    if (request->level == NULL) {
        screen_fade_to(&map_screen);
        return APP_OPENED;
    }
    const Level *level = pack_level(&session.cabinet->pack, request->level, error);
    if (level == NULL)
        return APP_BAD_REQUEST;
    session.level = (int)(level - session.cabinet->pack.levels);
    play_start();
    return APP_OPENED;
}

AppOpening app_open(const AppRequest *request, Error *error)
{
    session_refresh();
    screen_fade_to(&home_screen);
    AppOpening opening = open_request(request, error);
    if (opening != APP_OPENED) {
        Error sentence = *error;
        if (opening == APP_BAD_REQUEST && sentence.message[0] >= 'a' && sentence.message[0] <= 'z')
            sentence.message[0] += 'A' - 'a';
        notice_show(sentence.message);
    }
    return opening;
}
