#include "app/routes.h"

#include "screens/common/game_mode.h"
#include "session/selection.h"

extern const Screen home_screen, map_screen, briefing_screen, play_screen, pause_screen, results_screen,
    ending_screen, replay_screen;
extern const Screen about_dialog, bindings_dialog, calibration_dialog, confirm_dialog, file_dialog, help_dialog,
    import_dialog, merge_dialog, packs_dialog, players_dialog, recent_dialog, records_dialog, replay_dialog,
    settings_dialog, stage_wait_dialog, text_prompt_dialog;
extern const Screen daily_screen, calendar_dialog;
extern const Screen create_screen, editor_screen, key_dialog, palette_dialog, qr_dialog, rating_dialog,
    remix_dialog, row_dialog, sent_stage_dialog, share_dialog, stage_menu_dialog, stage_settings_dialog;
extern const Screen join_screen, join_dialog, cup_setup_screen, cup_screen, cup_answers_dialog, cup_menu_dialog,
    cup_player_dialog;
extern const Screen avatars_dialog, feats_dialog;
extern const Screen tour_start_screen, tour_screen, tour_end_screen, sent_tour_dialog, tour_perks_dialog;

static const Screen *const routes[SCREEN_OWN] = {
    [SCREEN_HOME] = &home_screen,
    [SCREEN_MAP] = &map_screen,
    [SCREEN_BRIEFING] = &briefing_screen,
    [SCREEN_PLAY] = &play_screen,
    [SCREEN_PAUSE] = &pause_screen,
    [SCREEN_RESULTS] = &results_screen,
    [SCREEN_ENDING] = &ending_screen,
    [SCREEN_REPLAY] = &replay_screen,
    [SCREEN_DAILY] = &daily_screen,
    [SCREEN_CREATE] = &create_screen,
    [SCREEN_EDITOR] = &editor_screen,
    [SCREEN_JOIN] = &join_screen,
    [SCREEN_CUP_SETUP] = &cup_setup_screen,
    [SCREEN_CUP] = &cup_screen,
    [SCREEN_TOUR_START] = &tour_start_screen,
    [SCREEN_TOUR] = &tour_screen,
    [SCREEN_TOUR_END] = &tour_end_screen,
    [DIALOG_SENT_TOUR] = &sent_tour_dialog,
    [DIALOG_TOUR_PERKS] = &tour_perks_dialog,
    [DIALOG_CUP_ANSWERS] = &cup_answers_dialog,
    [DIALOG_CUP_MENU] = &cup_menu_dialog,
    [DIALOG_CUP_PLAYER] = &cup_player_dialog,
    [DIALOG_JOIN] = &join_dialog,
    [DIALOG_ABOUT] = &about_dialog,
    [DIALOG_AVATARS] = &avatars_dialog,
    [DIALOG_BINDINGS] = &bindings_dialog,
    [DIALOG_CALENDAR] = &calendar_dialog,
    [DIALOG_CALIBRATION] = &calibration_dialog,
    [DIALOG_CONFIRM] = &confirm_dialog,
    [DIALOG_FEATS] = &feats_dialog,
    [DIALOG_FILES] = &file_dialog,
    [DIALOG_HELP] = &help_dialog,
    [DIALOG_IMPORT] = &import_dialog,
    [DIALOG_MERGE] = &merge_dialog,
    [DIALOG_PACKS] = &packs_dialog,
    [DIALOG_PLAYERS] = &players_dialog,
    [DIALOG_RECENT] = &recent_dialog,
    [DIALOG_RECORDS] = &records_dialog,
    [DIALOG_REPLAY] = &replay_dialog,
    [DIALOG_SETTINGS] = &settings_dialog,
    [DIALOG_STAGE_WAIT] = &stage_wait_dialog,
    [DIALOG_TEXT_PROMPT] = &text_prompt_dialog,
    [DIALOG_KEY] = &key_dialog,
    [DIALOG_PALETTE] = &palette_dialog,
    [DIALOG_QR] = &qr_dialog,
    [DIALOG_RATING] = &rating_dialog,
    [DIALOG_REMIX] = &remix_dialog,
    [DIALOG_ROW] = &row_dialog,
    [DIALOG_SENT_STAGE] = &sent_stage_dialog,
    [DIALOG_SHARE] = &share_dialog,
    [DIALOG_STAGE_MENU] = &stage_menu_dialog,
    [DIALOG_STAGE_SETTINGS] = &stage_settings_dialog,
};

const Screen *route_to(ScreenId id)
{
    if (id == SCREEN_OWN || id == DIALOG_OWN)
        return selection_game()->mode->own_screen(id);
    return routes[id];
}
