/* Where the player is: the chosen game, the pack that each game is playing, the chosen level, and their progress
 * there. */
#pragma once

#include "arcade/run/run.h"
#include "arcade/save/progress.h"

/* The first game, and every game's own levels. */
void selection_reset(void);

/* Chooses a pack's game, that pack for it, and the level with that index. Nothing else changes the chosen game or
 * level. A game whose pack is dropped, restored or in another language goes over to another pack by itself. */
void selection_set(const Pack *pack, int level);

/* selection_set with the pack that the game is playing. */
void selection_set_game(const GameEntry *game);

/* selection_set with the chosen pack. */
void selection_set_level(int level);

/* selection_set, and the game opens with that pack at the next start too. */
void selection_remember_pack(const Pack *pack);

/* Gives every game the pack that was last remembered for it, or else its Adventure, or its own levels in the
 * language of the screens. */
void selection_restore_packs(void);

/* The pack that this gives a game. */
const Pack *selection_opening_pack(const GameEntry *game);

/* After the language of the screens is chosen: a game that is playing its own levels goes over to those in that
 * language, now and at later starts. */
void selection_follow_language(void);

const GameEntry *selection_game(void);
const Pack *selection_pack(void);
const Level *selection_level(void);
int selection_level_index(void);
const Progress *selection_progress(void);

/* Whether the chosen level plays by an Adventure's rules, and not the Originals'. */
bool selection_is_of_stages(void);

/* The same for any game. */
const Pack *selection_pack_of(const GameEntry *game);
const Progress *selection_progress_of(const GameEntry *game);

/* The Originals while the Adventure is chosen, and the other way round. Otherwise NULL. */
const Pack *selection_other_map(const GameEntry *game);

typedef struct {
    int stars, stars_most;
    int32_t best;
    int64_t last_played;
} GameTotals;

/* Over both of a game's own maps, or over the player's pack if it is playing one. */
GameTotals selection_totals_of(const GameEntry *game);

/* The sum of every game's. */
int selection_all_stars(void);
