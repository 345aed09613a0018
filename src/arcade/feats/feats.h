/* The thirty feats, and how far a player has come with each. A feat's words are the strings feat.ID.name and
 * feat.ID.text. The session keeps the current player's standing: see session/current_feats.h. */
#pragma once

#include "arcade/tour/tour_records.h"

enum { FEAT_COUNT = 30, FEAT_PERKS = 12 };

/* Some of the feats: a bit for each, by its place in the table. */
typedef uint32_t FeatSet;

/* What a feat counts. */
typedef enum {
    MEASURE_NOTED,        /* nothing, as no fact would show it: current_feats_note saves it */
    MEASURE_WIN,          /* 1 if its level is won */
    MEASURE_THIRD_STAR,   /* 1 if its level has that star */
    MEASURE_SCORE,        /* the best on its level, alone */
    MEASURE_COMEBACKS,    /* map levels that were lost at the first try, and won since */
    MEASURE_GAMES_WON,    /* games with a map level won */
    MEASURE_FIRST_BOSSES, /* Adventures whose first world is won */
    MEASURE_LAST_LEVELS,  /* action games whose Originals' last level is won */
    MEASURE_PAIR_WINS,    /* games won by two */
    MEASURE_LONGEST_WORD, /* in letters */
    MEASURE_FULL_BOARDS,  /* Words' Originals with every word */
    MEASURE_UNHINTED,     /* crosswords filled with no hint */
    MEASURE_BONUS_WORDS,
    MEASURE_DAILY_GOLDS,  /* games with a gold Daily, */
    MEASURE_DAILY_MEDALS, /* and with any medal */
    MEASURE_TOUR_STAGES,  /* the most won in one Tour */
    MEASURE_TOUR_RANK,    /* the highest won */
} Measure;

typedef struct {
    const char *id;
    Measure measure;
    int32_t target;
    const char *game, *level; /* for a measure of one level, of either map */
    const char *perk;         /* the id of what it opens, which is a perk, */
    const char *avatar;       /* or an avatar */
    const char *sheet, *icon; /* as for sprite_named */
} Feat;

/* The first FEAT_PERKS open perks, and the rest avatars. */
extern const Feat feats[FEAT_COUNT];

/* NULL if there is none with that id. */
const Feat *feat_find(const char *id);

static inline FeatSet feat_bit(const Feat *feat)
{
    return 1U << (feat - feats);
}

int feat_set_count(FeatSet set);

/* The perks that a Tour may offer to a player with those feats. */
PerkSet feat_set_perks(FeatSet set);

/* Their ids, between spaces. Reading passes over any that it doesn't know. */
void feat_set_write(FeatSet set, Buffer *out);
FeatSet feat_set_read(const char *text);

/* What a player has done, as the measures need it. */
typedef struct {
    const FactSet *facts;
    const char *player;
    const TourRecords *tours;
    const Pack *packs; /* every loaded one: only the built-in ones count */
    int pack_count;
} FeatEvidence;

/* How far the player has come: the feat is earned at its target. A longer history makes this no slower. */
int32_t feat_count(const Feat *feat, const FeatEvidence *evidence);
