/* Opens the game, level, seed and pack that a command line or an address asks for. */
#include "app/app.h"
#include "app/apply_settings.h"
#include "app/redraw.h"
#include "screens/common/game_mode.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/play/play_flow.h"
#include "session/current_player.h"
#include "session/kept_packs.h"
#include "session/packs.h"
#include "session/run_options.h"
#include "session/run_saving.h"
#include "session/selection.h"
#include "session/settings.h"

static bool load_pack(const AppRequest *request, Error *error)
{
    Pack pack;
    if (!pack_read(&pack, request->game, request->pack_file, request->pack, error))
        return false;
    const Pack *added = packs_add(pack, error);
    if (added != NULL)
        selection_set(added, 0);
    return added != NULL;
}

static bool choose_game(const AppRequest *request, Error *error)
{
    const GameEntry *game = registry_find(request->game, error);
    if (game == NULL)
        return false;
    /* A level's id is one of the game's own, in the language of the screens, whatever pack was played last. */
    if (request->level == NULL || request->pack_file != NULL || request->pack_id != NULL) {
        selection_set_game(game);
        return true;
    }
    const Pack *originals = packs_builtin(game, settings_language()->code);
    const Pack *pack = pack_with_level(originals, packs_other_map(originals), request->level, error);
    if (pack != NULL)
        selection_set(pack, 0);
    return pack != NULL;
}

/* False if it is none of the chosen game's packs. */
static bool choose_pack(const char *id)
{
    const Pack *pack = packs_find(selection_game()->look->id, id);
    if (pack != NULL)
        selection_set(pack, 0);
    return pack != NULL;
}

static bool start_level_of_no_pack(const AppRequest *request, Error *error)
{
    const GameMode *mode = selection_game()->mode;
    if (request->level != NULL && mode->start_own_level != NULL &&
        mode->start_own_level((LevelName){.pack = request->pack_id, .level = request->level}))
        return true;
    return fail(error, "this device has no level pack \"%s\" for %s", request->pack_id, request->game);
}

static bool choose_player(const char *text, Error *error)
{
    char name[PLAYER_NAME_MAX];
    if (player_read_name(name, text) != NAME_FINE)
        return fail(error, "a player's name has 1 to %d characters, not \"%s\"", PLAYER_NAME_LETTERS, text);
    current_player_play_as(name);
    return true;
}

static bool choose_seed(const char *text, Error *error)
{
    uint32_t seed = 0;
    bool read = text != NULL && seed_read(&seed, text, error);
    run_options_fix_seed(read ? &seed : NULL);
    return read || text == NULL;
}

/* A suspended run comes first, unless the request is for something else. */
static bool resume(const AppRequest *request)
{
    if (request->leaves_run_waiting)
        return false;
    bool names_level = request->level != NULL, names_pack = request->pack_file != NULL;
    return play_resume_waiting((RunFilter){.game = request->game,
                                           .level = request->level,
                                           .seed = names_level ? request->seed : NULL,
                                           .pack = names_level || names_pack ? selection_pack()->id : NULL,
                                           .only_in_pack = names_pack});
}

static AppOpening open_request(const AppRequest *request, Error *error)
{
    if (request->player != NULL && !choose_player(request->player, error))
        return APP_BAD_REQUEST;
    if (!choose_seed(request->seed, error))
        return APP_BAD_REQUEST;
    if (request->game == NULL && request->level == NULL && request->pack_file == NULL) {
        resume(request);
        return APP_OPENED;
    }
    if (request->game == NULL && request->pack_file == NULL) {
        fail(error, "a level needs its game; choose one of");
        registry_list_ids(error);
        return APP_BAD_REQUEST;
    }
    if (request->game != NULL && !choose_game(request, error))
        return APP_BAD_REQUEST;
    if (request->game != NULL && request->pack_id != NULL && !choose_pack(request->pack_id))
        return start_level_of_no_pack(request, error) ? APP_OPENED : APP_BAD_REQUEST;
    if (request->pack_file != NULL && !load_pack(request, error))
        return APP_BAD_FILE;
    if (resume(request))
        return APP_OPENED;
    if (request->level == NULL) {
        screen_fade_to(SCREEN_MAP);
        return APP_OPENED;
    }
    const Level *level = pack_level(selection_pack(), request->level, error);
    if (level == NULL)
        return APP_BAD_REQUEST;
    selection_set_level((int)(level - selection_pack()->levels));
    selection_game()->mode->start_level();
    return APP_OPENED;
}

AppOpening app_open(const AppRequest *request, Error *error)
{
    app_mark_changed();
    apply_settings();
    if (!kept_packs_load(true, error))
        notice_explain(tr("packs.skipped"), error->message);
    selection_restore_packs();
    screen_fade_to(SCREEN_HOME);
    int64_t overlong_score = 0;
    if (run_saving_take_overlong(&overlong_score))
        notice_show(tr_fill("pause.overlong_recorded", tr_number(overlong_score).text, "").text);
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
    screen_fade_to(SCREEN_REPLAY);
    app_mark_changed();
}
