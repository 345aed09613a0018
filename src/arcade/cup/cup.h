/* The Cup: up to eight people take turns at one device, through five rounds. Only the seed, the players and their
 * scores are kept. Whose turn it is, the points and the places all follow from those. */
#pragma once

#include "arcade/save/fact.h"

enum {
    CUP_PLAYERS_MAX = 8,
    CUP_PLAYERS_MIN = 2,
    CUP_ROUNDS = 5,
    CUP_TURN_SECONDS = 45,
    CUP_SLOWER_PERCENT = 75,
};

/* In place of a score. */
enum { CUP_UNPLAYED = -2, CUP_SKIPPED = -1 };

typedef enum { CUP_ABSENT, CUP_PLAYING, CUP_LEFT } CupPresence;
typedef enum { HANDICAP_NONE, HANDICAP_SLOWER, HANDICAP_STURDIER, HANDICAP_COUNT } Handicap;

extern const char *const cup_avatar_names[CUP_PLAYERS_MAX], *const handicap_names[HANDICAP_COUNT];

typedef struct {
    int32_t presence, handicap;
    int32_t scores[CUP_ROUNDS];
    char name[PLAYER_NAME_MAX]; /* empty for the avatar's */
} CupPlayer;

typedef struct {
    bool has_started;
    uint32_t seed;
    char language[8];                   /* of its words, so that a change of setting can't split a round */
    CupPlayer players[CUP_PLAYERS_MAX]; /* one for each avatar */
} Cup;

/* Some of the players, by their indexes. */
typedef struct {
    int items[CUP_PLAYERS_MAX];
    int count;
} CupOrder;

/* One that has not started, with the first two avatars in it. */
Cup cup_new(void);

/* Starts afresh with those who are playing. */
void cup_start(Cup *cup, uint32_t seed, const char *language);

int cup_count_playing(const Cup *cup);

/* How many rounds everyone has played, which is also the present one from 0. CUP_ROUNDS when the Cup is over. */
int cup_round(const Cup *cup);

/* Which of the first CUP_ROUNDS games a round is in, and the seed that everyone meets there. */
int cup_round_game(const Cup *cup, int round);
uint32_t cup_round_seed(const Cup *cup, int round);

/* The highest score in a round so far, or 0. */
int32_t cup_round_best(const Cup *cup, int round);

/* What a player's place in a finished round gives. Equal scores share the higher place. */
int cup_points(const Cup *cup, int player, int round);

/* These three are as things stood after so many rounds. Places are from 1, and equal totals share one. */
int cup_total(const Cup *cup, int player, int rounds);
int cup_place(const Cup *cup, int player, int rounds);
CupOrder cup_standings(const Cup *cup, int rounds); /* the leader first, and those who have left last */

/* Those who have yet to play this round, from the fewest points to the most. */
CupOrder cup_queue(const Cup *cup);

/* Takes a player out. The points that others have from finished rounds stay as they are. */
void cup_leave(Cup *cup, int player);

void cup_write(const Cup *cup, Buffer *out);

/* False for a text that is no Cup. */
bool cup_read(Cup *cup, const char *text);
