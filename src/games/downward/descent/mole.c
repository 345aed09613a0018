#include "games/downward/descent/mole.h"

#include "games/downward/descent/rows.h"

enum {
    DIG_ROW = 13, /* of the view */
    HALF_LENGTH = DESCENT_PX(62),
    BACK_HEIGHT = DESCENT_PX(18), /* above its row */
    OUT_OF_SIGHT = DESCENT_PX(90),
    MOUND_REACH = 2,
    HEAD_HEIGHT = DESCENT_PX(92),
    HEAD_REACH = DESCENT_PX(62),
};

/* Where it is when that many ticks of a dig have passed. */
static Fixed dig_x(const DescentFight *fight, int32_t ticks)
{
    Fixed half_way = fixed_from_int(DESCENT_LANES) / 2 + OUT_OF_SIGHT;
    return descent_middle(DESCENT_LANES / 2) +
           fight->way * (fixed_scale(2 * half_way, ticks, fight->boss.beat_length) - half_way);
}

static void raise_mound(Descent *game)
{
    DescentFight *fight = &game->fight;
    Random random = descent_boss_random(game);
    int middle = random_between(&random, MOUND_REACH, DESCENT_LANES - 1 - MOUND_REACH);
    int32_t ground = descent_hidden_row(game) + 2;
    for (int32_t row = ground - 3; row <= ground + 1; row++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            bool is_mound = row == ground && int_abs(lane - middle) <= MOUND_REACH;
            descent_put_if_loose(game, row, lane, is_mound ? DESCENT_GROUND : DESCENT_EMPTY);
        }
    }
    fight->goal = (Point){descent_middle(middle), fixed_from_int(ground)};
    fight->boss.parts[0].at = fight->goal;
    fight->boss.parts[0].exposed = true;
}

static void begin_beat(Descent *game)
{
    DescentFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    if (boss->beat == BOSS_TELLING)
        fight->way = fight->way > 0 ? -1 : 1;
    else if (boss->beat == BOSS_ATTACKING)
        boss->parts[0].at.y = fixed_from_int(descent_open_row(game, fixed_round(boss->parts[0].at.y)));
    else if (boss->beat == BOSS_OPEN && boss->phase > 0 && boss->round == 1)
        boss_cut_beat_short(boss);
    else if (boss->beat == BOSS_OPEN)
        raise_mound(game);
}

static void leave_block(Descent *game, int32_t row, Fixed x)
{
    for (int i = 0; i < game->miner_count; i++) {
        if (point_within(game->miners[i].body.at, descent_centre(row, fixed_floor(x)), DESCENT_PX(70)))
            return;
    }
    descent_put_if_loose(game, row, fixed_floor(x), DESCENT_CRUMBLY);
}

static void move(Descent *game)
{
    DescentFight *fight = &game->fight;
    BossPart *mole = &fight->boss.parts[0];
    if (fight->boss.beat == BOSS_TELLING) {
        mole->at = (Point){dig_x(fight, 0), game->view_y + fixed_from_int(DIG_ROW)};
    } else if (fight->boss.beat == BOSS_ATTACKING) {
        mole->at.x = dig_x(fight, fight->boss.beat_ticks);
        if (fixed_floor(mole->at.x) != fixed_floor(mole->was.x))
            leave_block(game, fixed_floor(mole->at.y), mole->at.x - fight->way * FIXED_ONE);
    }
}

static DescentMeeting meet(const Descent *game, const DescentBody *body, int32_t ahead, Fixed margin)
{
    const DescentFight *fight = &game->fight;
    const BossPart *mole = &fight->boss.parts[0];
    if (fight->boss.beat == BOSS_ATTACKING) {
        Point back = {dig_x(fight, fight->boss.beat_ticks + ahead), mole->at.y - BACK_HEIGHT};
        bool hurts = descent_is_in_box(body, back, HALF_LENGTH + margin, FIXED_ONE + BACK_HEIGHT);
        return hurts ? DESCENT_IS_HURT : DESCENT_MEETS_NOTHING;
    }
    Point head = {mole->at.x, mole->at.y - HEAD_HEIGHT};
    if (!mole->exposed || body->fall < 0 || !descent_is_in_box(body, head, HEAD_REACH - margin, HEAD_HEIGHT))
        return DESCENT_MEETS_NOTHING;
    bool is_blunt =
        body->underfoot != DESCENT_EMPTY || (descent_mole_has_shell(&fight->boss) && body->dive_ticks == 0);
    return is_blunt ? DESCENT_CLANGS : DESCENT_STOMPS;
}

const DescentBossKind descent_mole = {
    .tempos = {{60, 60, 100, 420}, {45, 54, 85, 420}, {40, 48, 72, 420}},
    .hits_an_opening = 1,
    .begin_beat = begin_beat,
    .move = move,
    .meet = meet,
};
