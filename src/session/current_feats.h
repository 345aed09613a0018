/* The current player's feats. Most are derived from their facts. Files hold the rest: `feats-done-...` for one that
 * was noted as it happened, and `feats-told-...` for those that have been announced, which then stay earned
 * whatever becomes of the facts or of a feat's terms. A file never changes, so windows, imports and merges only add
 * feats. */
#pragma once

#include "arcade/feats/feats.h"

typedef struct {
    FeatSet earned;
    FeatSet untold;             /* earned, and not announced yet */
    int32_t counts[FEAT_COUNT]; /* toward each one's target, and no more than that */
} FeatStanding;

const FeatStanding *current_feats(void);

static inline bool current_feats_has(const Feat *feat)
{
    return (current_feats()->earned & feat_bit(feat)) != 0;
}

/* The perks that a new Tour of theirs may offer. */
PerkSet current_feats_perks(void);

/* Saves that the player `starter` has done the feat with that id, which is a MEASURE_NOTED one. */
void current_feats_note(const char *starter, const char *id);

/* Saves that these have been announced. */
void current_feats_note_told(FeatSet told);

void current_feats_reset(void);
