/* Bots play through the same input record as people, with the same limits in every game: they see the screen
 * late and misjudge fast things. Their win rates measure how hard a level is, so tune levels and leave these. */
#pragma once

#include "base/random.h"
#include "engine/rules.h"

typedef enum { SKILL_IDLE, SKILL_NOVICE, SKILL_AVERAGE, SKILL_EXPERT, SKILL_COUNT } Skill;

extern const char *const skill_names[SKILL_COUNT];

typedef struct {
    int32_t delay_ticks;  /* how old the picture that it acts on is */
    int32_t glance_ticks; /* how long it takes to turn its mind to something else */
    Fixed blur_px;        /* its error in placing a still thing */
    Fixed blur_seconds;   /* further error for a moving thing: the way that it travels in this time */
} Senses;

enum { BOT_DELAY_MAX = 42 /* a novice's, at the fastest pace */, BOT_MEMORY_MAX = 1024 };

struct Bot {
    Skill skill;
    Senses senses;
    int player; /* whose input it gives, from 0 */
    bool has_partner;
    const Grid *grid; /* of the stage, which a player can learn; NULL in a level that is generated */
    Random random;
    int32_t ticks;              /* since the run began */
    Input hands[BOT_DELAY_MAX]; /* see bot_unseen_input */
    union {
        max_align_t alignment;
        unsigned char bytes[BOT_MEMORY_MAX];
    } memory; /* zeroed at the start, for the game's own use */
};

void bot_start(Bot *bot, Skill skill, uint32_t seed, int player);

/* Its senses keep to real time, so in a game that runs at `pace` percent they take so many more ticks. */
void bot_keep_pace(Bot *bot, int32_t pace);

/* Notes the input that the bot gave this tick. */
void bot_remember(Bot *bot, Input input);

/* How many of its own inputs the picture doesn't show yet. A player knows what their hands did since. */
int bot_unseen_count(const Bot *bot);

/* One of those inputs, oldest first. */
Input bot_unseen_input(const Bot *bot, int index);

/* Draws an error in pixels, to either side, for a thing that moves at `speed` pixels a second. */
Fixed bot_misjudge(Bot *bot, Fixed speed);
