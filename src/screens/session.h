/* What the screens share: the games with their levels and progress, the saved facts, and where the player is. */
#pragma once

#include "arcade/progress.h"
#include "base/random.h"
#include "games/registry.h"
#include "screens/app.h"

/* A game with the pack that it is playing. */
typedef struct {
    const Game *game;
    Pack pack;
    Progress progress;
} Cabinet;

typedef struct {
    Cabinet cabinets[GAMES_MAX];
    Cabinet *cabinet; /* the one being played */
    int level;        /* the chosen one's index in its pack */

    Ledger ledger;
    int progress_revision;
    AppTime now;
    Random random;
    bool seed_is_fixed;
    uint32_t seed;
} Session;

extern Session session;

bool session_start(uint64_t entropy, Error *error);
void session_stop(void);

/* Brings progress and settings up to date with the facts. */
void session_refresh(void);

Cabinet *session_cabinet(const GameRules *rules);

/* Plays `pack`, which the cabinet now owns, in place of its own. */
void session_swap_pack(Cabinet *cabinet, Pack pack);

const Level *session_level(void);

/* The chosen level with the chosen options, and a new seed unless one was asked for. */
RunSetup session_setup(void);

/* Dates a new fact, gives it a random id if it has none, and queues it for saving. */
Fact session_save(Fact fact);

/* The chosen value of the game's `index`th option. Choices are remembered. */
int session_option(int index);
void session_choose_option(int index, int choice);

bool session_muted(void);
void session_toggle_mute(void);
