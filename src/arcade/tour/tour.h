/* The Tour: one run through the arcade, of nine stages in three acts. Only its terms and its attempts are kept. The
 * doors and the perks on offer follow from those, so nothing can be rolled again. */
#pragma once

#include "arcade/run/catalogue.h"
#include "arcade/run/pack.h"
#include "arcade/run/run.h"

enum {
    TOUR_STAGES = 9,
    TOUR_ACT_STAGES = 3,
    TOUR_HEARTS = 3,
    TOUR_ATTEMPTS_MAX = TOUR_STAGES + TOUR_HEARTS - 1,
    TOUR_DOORS = 2, /* the easier first */
    TOUR_OFFERS = 3,
    TOUR_RANKS = 5,
    TOUR_S_POINTS = 5000, /* what a stage pays for the score of its S, behind a door that pays 100% */
};

/* Some of the perks: a bit for each, by its place in the catalogue. */
typedef uint32_t PerkSet;

/* Two Tours with the same terms make the same offers. */
typedef struct {
    uint32_t seed;
    int32_t rank;  /* from 1 */
    PerkSet perks; /* that may be offered */
} TourTerms;

typedef struct {
    const Game *game;
    char level[8]; /* a stage of its Adventure */
    const CatalogueEntry *twist;
    int32_t pay; /* in percent */
    uint32_t seed;
} TourDoor;

typedef struct {
    TourDoor door;
    int32_t outcome; /* an Outcome */
    int32_t grade;   /* a Grade */
    int32_t points;  /* toward the Tour's score */
    int32_t ticks;
    const CatalogueEntry *perk; /* taken after it, or NULL */
} TourAttempt;

typedef struct {
    TourTerms terms;
    TourAttempt attempts[TOUR_ATTEMPTS_MAX];
    int attempt_count;
    bool given_up;
    int32_t to_beat; /* the score of whoever shared it, or 0 */
} Tour;

/* What it waits for. The doors don't depend on the perk, so a screen may show both while it is picking. */
typedef enum { TOUR_PICKING, TOUR_CHOOSING, TOUR_PLAYING, TOUR_WON, TOUR_LOST } TourPhase;

/* Every perk, and those that need no feat. */
PerkSet tour_all_perks(void);
PerkSet tour_first_perks(void);

/* ---- How it stands. One starts as (Tour){terms} ---- */

TourPhase tour_phase(const Tour *tour);

static inline bool tour_is_over(const Tour *tour)
{
    return tour_phase(tour) >= TOUR_WON;
}

int tour_stages_won(const Tour *tour);
int tour_hearts(const Tour *tour);
int32_t tour_score(const Tour *tour);
int32_t tour_ticks(const Tour *tour);

/* Fills `perks` with those taken, in order, and returns how many. */
int tour_perks(const Tour *tour, const CatalogueEntry *perks[TOUR_STAGES]);

/* ---- Its steps ---- */

/* While picking: one of the TOUR_OFFERS perks, and taking it. */
const CatalogueEntry *tour_offer(const Tour *tour, int index);
void tour_take(Tour *tour, int offer);

/* While picking or choosing: one of the TOUR_DOORS. It is entered while choosing. */
TourDoor tour_door(const Tour *tour, int index);
void tour_enter(Tour *tour, int door);

/* While playing: the stage's run. `adventure` is that of the last attempt's game, with its grids. */
RunSetup tour_setup(const Tour *tour, const Pack *adventure);

/* Ends the attempt. A run that has not been won is lost. */
void tour_finish(Tour *tour, const Run *run);

/* ---- As text ---- */

/* Why a rank can't be read, or true. */
bool tour_rank_read(int32_t *rank, const char *text, Error *error);

void tour_write(const Tour *tour, Buffer *out);

/* False for a text that is no Tour. */
bool tour_read(Tour *tour, const char *text);
