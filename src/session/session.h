/* What the screens share: the games with their levels and progress, the saved facts, and where the player is. */
#pragma once

#include "app/app.h"
#include "arcade/save/players.h"
#include "arcade/save/progress.h"
#include "base/random.h"
#include "games/registry.h"

enum { PACKS_MAX = 100 };

/* A game with the pack that it is playing. */
typedef struct {
    const GameLook *look;
    const Game *game; /* NULL for Words */
    Pack pack;        /* one of the session's */
    Progress progress;
} Cabinet;

typedef struct {
    Cabinet cabinets[GAMES_MAX];
    int cabinet_count;
    Pack packs[PACKS_MAX]; /* the built-in ones first */
    int pack_count;
    Cabinet *cabinet; /* the one being played */
    int level;        /* the chosen one's index in its pack */

    FactSet facts;
    char player[PLAYER_ID_MAX];
    Label player_name;
    int streak;
    int32_t streak_day; /* that it was counted on */
    int progress_revision;
    bool showing_write_failure;
    bool partial; /* see app_set_partial */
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

/* The game must be one of the registry's. */
Cabinet *session_cabinet(const char *game);

/* The pack with that id for that game, or NULL. */
Pack *session_find_pack(const char *game, const char *id);

const Pack *session_words_pack(Language language);

/* Takes over a pack, in place of any with its id. Returns NULL, having freed it, if it can't be had. */
const Pack *session_add_pack(Pack pack, Error *error);

void session_drop_pack(const char *game, const char *id);

/* Makes a pack's game the one being played, with that pack. Choosing also remembers it for the next start. */
void session_use_pack(const Pack *pack);
void session_choose_pack(const Pack *pack);

/* Gives every game the pack that was last chosen for it. */
void session_restore_packs(void);

const Level *session_level(void);

/* The chosen level with the chosen options, and a new seed unless one was asked for. */
RunSetup session_setup(void);

Label session_new_id(void);
int32_t session_today(void);

/* The player's days in a row at the Daily. */
int session_streak(void);

/* Dates a new fact, gives it a random id if it has none, and queues it for saving. A run or a word is the player's.
 */
Fact session_save(Fact fact);

/* `owner` is "" for a file that is no player's. */
Fact session_save_file(const char *id, const char *owner, const char *text);

/* Keeps `player` a player who exists. session_refresh calls it. */
void session_follow_player(void);

void session_name_player(const char *name);
void session_switch_player(const char *id);
void session_delete_player(void);

/* Switches to the player of that name, who is made if need be. False if there is no room for another. */
bool session_play_as(const char *name);

/* The chosen value of the game's `index`th option. Choices are remembered. */
int session_option(int index);
void session_choose_option(int index, int choice);

/* A saved preference, or "". */
const char *session_setting(const char *name);
void session_save_setting(const char *name, const char *value);
