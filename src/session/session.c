#include "session/session.h"

#include "session/current_cup.h"
#include "session/current_feats.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/current_tour.h"
#include "session/draft.h"
#include "session/entropy.h"
#include "session/host_request.h"
#include "session/kept_packs.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/pair.h"
#include "session/run_options.h"
#include "session/saves.h"
#include "session/selection.h"
#include "session/waiting_runs.h"

bool session_start(uint64_t entropy, SettingDefaults defaults, Error *error)
{
    entropy_start(entropy);
    now_set(0, 0);
    settings_start(defaults);
    current_player_reset();
    current_run_close(NULL);
    current_cup_reset();
    current_feats_reset();
    pair_reset();
    run_options_fix_seed(NULL);
    if (!packs_start(error))
        return false;
    selection_reset();
    return true;
}

void session_stop(void)
{
    current_tour_free();
    draft_free();
    host_request_free();
    waiting_runs_free();
    kept_packs_forget();
    packs_free();
    saves_free();
}
