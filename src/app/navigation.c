/* Where the player is, and the way back from there, for a browser's address and its Back button. open_request.c is
 * the way in. */
#include "app/app.h"
#include "app/redraw.h"
#include "screens/common/daily_flow.h"
#include "screens/common/dialog.h"
#include "screens/common/game_mode.h"
#include "screens/play/play_flow.h"
#include "session/current_cup.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "session/settings.h"

static int depth_of(ScreenId screen)
{
    switch (screen) {
    case SCREEN_HOME: return 0;
    case SCREEN_MAP:
    case SCREEN_DAILY:
    case SCREEN_JOIN:
    case SCREEN_CUP_SETUP:
    case SCREEN_TOUR_START:
    case SCREEN_CREATE: return 1;
    case SCREEN_PLAY: return 3; /* beyond the pause */
    case SCREEN_OWN: return current_cup_turn() != NULL ? 3 : 2;
    default: return 2;
    }
}

/* Whether a request that leaves out the pack comes to the same one. */
static bool goes_without_saying(const GameEntry *game, LevelName name)
{
    if (name.level[0] == '\0')
        return str_equal(name.pack, selection_opening_pack(game)->id);
    const Pack *originals = packs_builtin(game, settings_language()->code);
    const Pack *pack = pack_with_level(originals, packs_other_map(originals), name.level, &(Error){""});
    return pack != NULL && str_equal(name.pack, pack->id);
}

AppPlace app_place(void)
{
    ScreenId screen = screen_base_id();
    AppPlace place = {.depth = depth_of(screen) + screen_depth()};
    if (screen == SCREEN_HOME || screen == SCREEN_DAILY || screen == SCREEN_CREATE || screen == SCREEN_EDITOR ||
        screen == SCREEN_JOIN || screen == SCREEN_CUP_SETUP || screen == SCREEN_CUP || current_cup_turn() != NULL)
        return place;
    if (screen == SCREEN_TOUR_START || screen == SCREEN_TOUR || screen == SCREEN_TOUR_END)
        return place;

    const GameEntry *game = selection_game();
    const CurrentRun *play = current_run();
    LevelName name = {.pack = selection_pack()->id, .level = ""};
    place.in_run = (screen == SCREEN_PLAY || screen == SCREEN_PAUSE) && play->live;
    if (screen == SCREEN_OWN)
        name = game->mode->own_level();
    else if (place.in_run && play->origin.kind == ORIGIN_LEVEL)
        name.level = selection_level()->id;

    place.game = label_of(game->look->id);
    place.level = label_of(name.level);
    if (!goes_without_saying(game, name))
        place.pack = label_of(name.pack);
    return place;
}

/* As Esc does, but for the two screens where that leads back into the game. */
void app_go_back(void)
{
    app_list_widgets();
    if (screen_current_id() == SCREEN_PAUSE && play_is_trial())
        play_leave();
    else if (screen_current_id() == SCREEN_PAUSE)
        play_finish_later(current_run()->origin.kind == ORIGIN_LEVEL ? SCREEN_MAP : SCREEN_HOME);
    else if (screen_current_id() == SCREEN_OWN && current_cup_turn() != NULL)
        dialog_open(DIALOG_OWN, WIDGET_CLOSE);
    else if (screen_current_id() == SCREEN_OWN)
        daily_or_map_show(selection_game()->mode->own_level());
    else
        screen_event(&(UiEvent){.type = DEVICE_KEY_DOWN, .code = SCAN_ESCAPE, .command = COMMAND_BACK});
    app_after_event(true);
}
