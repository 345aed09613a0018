/* What each of Downward's bosses supplies to the fight. A boss keeps pace with the view while it rests and tells,
 * and stays where it is in the shaft while it is open, so that a miner can fall on it. */
#pragma once

#include "base/random.h"
#include "games/downward/descent/descent.h"

typedef struct {
    BossTempo tempos[DESCENT_PHASES];
    int32_t hits_an_opening;
    bool fears_blasts; /* and no stomp reaches it */
    void (*begin_beat)(Descent *game);
    void (*move)(Descent *game);
    /* What would come of a body's being where it is, `ahead` ticks from now. `margin` is as in things.h. */
    DescentMeeting (*meet)(const Descent *game, const DescentBody *body, int32_t ahead, Fixed margin);
} DescentBossKind;

/* The first row that is wholly out of sight below, even on a tall screen. */
static inline int32_t descent_hidden_row(const Descent *game)
{
    return fixed_floor(game->view_y) + DESCENT_VIEW_ROWS + 2;
}

/* For the choices of this round of the fight. */
static inline Random descent_boss_random(const Descent *game)
{
    const Boss *boss = &game->fight.boss;
    return random_keyed(game->seed, (uint32_t)(1 + boss->phase * BOSS_DEAD + (int32_t)boss->beat),
                        (uint32_t)(boss->round * DESCENT_LANES + game->fight.opening_hits));
}

/* Whether a body is in the box that has `at` in the middle of its top. */
static inline bool descent_is_in_box(const DescentBody *body, Point at, Fixed half_width, Fixed height)
{
    return int_abs(body->at.x - at.x) < half_width && body->at.y > at.y &&
           body->at.y - DESCENT_HEIGHT < at.y + height;
}
