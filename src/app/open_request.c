/* Opens the game, level, seed and pack that a command line or an address asks for. */
#include "app/app_internal.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/replay/replay_screen.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/run_saving.h"
#include "session/session.h"

static bool load_pack(const AppRequest *request, Error *error)
{
    Pack pack;
    if (!pack_read(&pack, request->game, request->pack_file, request->pack, error))
        return false;
    const Pack *added = session_add_pack(pack, error);
    if (added != NULL)
        session_use_pack(added);
    return added != NULL;
}

static bool choose_game(const AppRequest *request, Error *error)
{
    int game = game_number(request->game, error);
    if (game < 0)
        return false;
    session.cabinet = &session.cabinets[game];
    /* A level's id is one of the game's own, in the language of the screens, whatever pack was played last. */
    if (request->level != NULL)
        session_use_pack(game < game_count ? &session.packs[game] : session_words_pack(strings_language()));
    return true;
}

static bool choose_player(const char *text, Error *error)
{
    char name[PLAYER_NAME_MAX];
    if (player_read_name(name, text) != NAME_FINE)
        return fail(error, "a player's name has 1 to %d characters, not \"%s\"", PLAYER_NAME_LETTERS, text);
    return session_play_as(name) || fail(error, "there may be at most %d players", PLAYERS_MAX);
}

static AppOpening open_request(const AppRequest *request, Error *error)
{
    if (request->player != NULL && !choose_player(request->player, error))
        return APP_BAD_REQUEST;
    session.seed_is_fixed = request->seed != NULL && seed_read(&session.seed, request->seed, error);
    if (request->seed != NULL && !session.seed_is_fixed)
        return APP_BAD_REQUEST;
    if (request->game == NULL && request->level == NULL && request->pack_file == NULL) {
        outing_resume(request);
        return APP_OPENED;
    }
    if (request->game == NULL && request->pack_file == NULL) {
        fail(error, "a level needs its game; choose one of");
        game_list_ids(error);
        return APP_BAD_REQUEST;
    }
    if (request->game != NULL && !choose_game(request, error))
        return APP_BAD_REQUEST;
    if (request->pack_file != NULL && !load_pack(request, error))
        return APP_BAD_FILE;
    if (outing_resume(request))
        return APP_OPENED;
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
    app_mark_changed();
    session_refresh();
    shelf_load_kept();
    session_restore_packs();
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

void app_watch(void)
{
    replay_screen_start();
    app_mark_changed();
}
