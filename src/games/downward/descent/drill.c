#include "games/downward/descent/drill.h"

#include "games/downward/descent/ceiling.h"
#include "games/downward/descent/rows.h"

enum { OVERHANG = DESCENT_PX(62), LUNGE_SPEED = DESCENT_PX(90) / TICKS_PER_SECOND, KEG_CLEARANCE = 2 };

static void drop_keg(Descent *game)
{
    Random random = descent_boss_random(game);
    int lane = random_between(&random, 2, DESCENT_LANES - 3);
    int32_t row = descent_hidden_row(game) + KEG_CLEARANCE;
    for (int above = 1; above <= KEG_CLEARANCE; above++)
        descent_put_if_loose(game, row - above, lane, DESCENT_EMPTY);
    descent_put_if_loose(game, row, lane, DESCENT_TNT);
    game->fight.goal = descent_centre(row, lane);
}

static void begin_beat(Descent *game)
{
    DescentFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    const DescentMiner *leader = descent_leader(game);
    fight->haste = boss->beat == BOSS_ATTACKING && descent_drill_lunges(boss) ? LUNGE_SPEED : 0;
    if (boss->beat != BOSS_ATTACKING)
        fight->pour_x = boss->beat == BOSS_TELLING && boss->phase > 0 && leader != NULL ? leader->body.at.x : 0;
    if (boss->beat == BOSS_OPEN) {
        boss->parts[0].exposed = true;
        drop_keg(game);
    }
}

static void move(Descent *game)
{
    DescentFight *fight = &game->fight;
    if (fight->boss.beat == BOSS_ARRIVING)
        fight->overhang = fixed_mul(OVERHANG, boss_beat_share(&fight->boss));
    fight->boss.parts[0].at = (Point){descent_middle(DESCENT_LANES / 2), game->ceiling_y};
}

static DescentMeeting meet(const Descent *game, const DescentBody *body, int32_t ahead, Fixed margin)
{
    const Boss *boss = &game->fight.boss;
    bool pours = boss->beat == BOSS_ATTACKING ? boss->beat_ticks + ahead <= boss->beat_length
                                              : boss->beat_ticks + ahead > boss->beat_length;
    bool is_under =
        game->fight.pour_x != 0 && int_abs(body->at.x - game->fight.pour_x) < DESCENT_POUR_REACH + margin;
    return pours && is_under ? DESCENT_IS_HURT : DESCENT_MEETS_NOTHING;
}

const DescentBossKind descent_drill = {
    .tempos = {{80, 60, 60, 330}, {70, 60, 60, 300}, {60, 54, 70, 300}},
    .hits_an_opening = 1,
    .fears_blasts = true,
    .begin_beat = begin_beat,
    .move = move,
    .meet = meet,
};
