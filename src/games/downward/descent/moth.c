#include "games/downward/descent/moth.h"

#include "base/angle.h"
#include "games/downward/descent/rows.h"

enum {
    CRUISE_Y = DESCENT_PX(540), /* in the view */
    SWAY = DESCENT_PX(130),
    SWAY_TICKS = 200,
    EASE_TICKS = 6,
    DART_DROP = DESCENT_PX(170),
    DART_TICKS = 16,
    EDGE = DESCENT_PX(70),
    BACK_REACH = DESCENT_PX(56),
    BACK_HEIGHT = DESCENT_PX(34),
    GAP_LANES = 4, /* that each row of urchins leaves, at least */
    SHED_TICKS = 50,
};

/* On every other lane, but for a gap where the Moth is. */
static void shed_urchins(Descent *game)
{
    int32_t row = descent_open_row(game, descent_hidden_row(game));
    int gap = fixed_floor(game->fight.boss.parts[0].at.x);
    for (int lane = 0; lane < DESCENT_LANES; lane++) {
        if (int_abs(lane - gap) > GAP_LANES / 2 && (lane - gap) % 2 != 0 &&
            descent_cell(game, row, lane) == DESCENT_EMPTY)
            descent_put(game, row, lane, DESCENT_URCHIN);
    }
}

static void begin_beat(Descent *game)
{
    DescentFight *fight = &game->fight;
    BossPart *moth = &fight->boss.parts[0];
    if (fight->boss.beat == BOSS_ARRIVING)
        moth->at = (Point){descent_middle(DESCENT_LANES / 2), fixed_from_int(descent_hidden_row(game) + 3)};
    fight->goal = (Point){moth->at.x, int_max(moth->at.y, game->view_y + CRUISE_Y)};
}

/* Further to the side in each phase. */
static void dart(Descent *game)
{
    DescentFight *fight = &game->fight;
    Random random = descent_boss_random(game);
    Fixed aside = random_between(&random, DESCENT_PX(70), DESCENT_PX(100)) + fight->boss.phase * DESCENT_PX(25);
    Fixed x = fight->goal.x + (fight->goal.x < descent_middle(DESCENT_LANES / 2) ? aside : -aside);
    fight->goal = (Point){int_clamp(x, EDGE, fixed_from_int(DESCENT_LANES) - EDGE), fight->goal.y + DART_DROP};
}

static void move(Descent *game)
{
    DescentFight *fight = &game->fight;
    const Boss *boss = &fight->boss;
    BossPart *moth = &fight->boss.parts[0];
    if (boss->beat == BOSS_OPEN) {
        if (game->ticks == moth->hit_tick + 1)
            dart(game);
        moth->exposed = game->ticks - moth->hit_tick > DART_TICKS && boss->beat_ticks < boss->beat_length;
    } else {
        Angle swing = angle_share(boss->age_ticks % SWAY_TICKS, SWAY_TICKS);
        fight->goal =
            (Point){descent_middle(DESCENT_LANES / 2) + fixed_mul(SWAY, angle_sin(swing)), game->view_y + CRUISE_Y};
    }
    moth->at.x += (fight->goal.x - moth->at.x) / EASE_TICKS;
    moth->at.y += (fight->goal.y - moth->at.y) / EASE_TICKS;
    if (boss->beat == BOSS_ATTACKING && boss->beat_ticks % (SHED_TICKS * 100 / game->level.boss_pace) == 0)
        shed_urchins(game);
}

static DescentMeeting meet(const Descent *game, const DescentBody *body, int32_t ahead, Fixed margin)
{
    const DescentFight *fight = &game->fight;
    const BossPart *moth = &fight->boss.parts[0];
    bool is_open =
        ahead == 0 ? moth->exposed : fight->boss.beat == BOSS_OPEN && ahead > DART_TICKS * !moth->exposed;
    Point at = ahead == 0 ? moth->at : fight->goal;
    at.y -= BACK_HEIGHT;
    return is_open && body->fall >= 0 && descent_is_in_box(body, at, BACK_REACH - margin, 2 * BACK_HEIGHT)
               ? DESCENT_STOMPS
               : DESCENT_MEETS_NOTHING;
}

const DescentBossKind descent_moth = {
    .tempos = {{90, 60, SHED_TICKS - 2, 300}, {80, 54, 2 * SHED_TICKS - 2, 300}, {70, 48, 3 * SHED_TICKS - 2, 300}},
    .hits_an_opening = 3,
    .begin_beat = begin_beat,
    .move = move,
    .meet = meet,
};
