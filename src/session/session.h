/* The model: all that the screens show and change. It returns results, and never changes screens.
 *
 *     saves            every saved fact          current_player   who is playing
 *     settings         and key_bindings          packs            and kept_packs
 *     selection        game, pack and level      run_options      options and seed
 *     current_run      with its run_view         run_saving       results, suspending and resuming
 *     open_replay      to watch or race          waiting_runs     those left unfinished
 *     challenges       received, and kept        host_request     what only a host can do
 *     host_traits      what its platform lacks   pair             the devices of two players
 *     run_origin       where a run counts        run_summary      a run in one line, for lists
 *     draft            the stage in the editor   own_packs        kept packs, as it changes them
 *     stage_wins       to share with a stage     deleted_stages   which can be restored
 *     current_feats    earned, and announced     avatars          each player's picture
 *     current_cup      the device's Cup          current_tour     the player's Tours
 *     now              the host's clock          entropy          seeds and ids
 *     house_view       perks, seen and heard
 *
 * This module only starts and stops them. */
#pragma once

#include "session/settings.h"

bool session_start(uint64_t entropy, SettingDefaults defaults, Error *error);
void session_stop(void);
