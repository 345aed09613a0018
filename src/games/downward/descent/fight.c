#include "games/downward/descent/fight.h"

#include "games/downward/descent/drill.h"
#include "games/downward/descent/mole.h"
#include "games/downward/descent/moth.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/scoring.h"

enum { PHASE_REST_TICKS = 80, MISSED_BY = DESCENT_PX(110) };

static const DescentBossKind *kind_of(const Descent *game)
{
    static const DescentBossKind *const kinds[] = {&descent_mole, &descent_moth, &descent_drill};
    return kinds[game->fight.kind - DESCENT_MOLE];
}

/* The level's pace leaves the opening as it is. */
static BossTempo tempo(const Descent *game)
{
    BossTempo own = kind_of(game)->tempos[game->fight.boss.phase];
    int32_t pace = game->level.boss_pace;
    return (BossTempo){own.rest_ticks * 100 / pace, own.tell_ticks * 100 / pace, own.attack_ticks * 100 / pace,
                       own.open_ticks};
}

static void begin_beat(Descent *game, Events *events)
{
    DescentFight *fight = &game->fight;
    fight->boss.parts[0].exposed = false;
    fight->opening_hits = 0;
    kind_of(game)->begin_beat(game);
    events_add(events, (Event){DESCENT_EVENT_BOSS_BEAT, fight->boss.parts[0].at, fight->boss.beat});
}

/* The finale: all that could still hurt turns to gems. */
static void turn_harm_to_gems(Descent *game)
{
    for (int32_t row = game->first_row; row < game->end_row; row++) {
        game->rows[(uint32_t)row % DESCENT_KEPT_ROWS].stale = false;
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            DescentCell cell = descent_cell(game, row, lane);
            if (descent_hurts_to_land_on(cell) || cell == DESCENT_URCHIN || cell == DESCENT_ROLLER)
                descent_put(game, row, lane, DESCENT_GEM);
        }
    }
}

void descent_hit_boss(Descent *game, int index, Events *events)
{
    DescentFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    BossPart *part = &boss->parts[0];
    part->exposed = false;
    descent_earn(game, index, DESCENT_PART_BOSS, part->at, events);
    events_add(events, (Event){DESCENT_EVENT_BOSS_HIT, part->at, 0, index});
    bool is_beaten = boss_hurt(boss, 0, 1, game->ticks);
    if (is_beaten) {
        turn_harm_to_gems(game);
        begin_beat(game, events);
    } else if ((part->full_health - part->health) * DESCENT_PHASES / part->full_health > boss->phase) {
        boss_next_phase(boss, PHASE_REST_TICKS);
        begin_beat(game, events);
    } else if (++fight->opening_hits == kind_of(game)->hits_an_opening) {
        boss_cut_beat_short(boss);
    }
}

static bool is_missed(const Descent *game)
{
    for (const DescentMiner *miner = game->miners; miner < game->miners + game->miner_count; miner++) {
        if (miner->fate != DESCENT_OUT && miner->body.at.y < game->fight.goal.y + MISSED_BY)
            return false;
    }
    return true;
}

void descent_move_boss(Descent *game, Events *events)
{
    DescentFight *fight = &game->fight;
    Boss *boss = &fight->boss;
    if (fight->kind == DESCENT_EMPTY || game->deepest_row < fight->row)
        return;
    if (boss->beat == BOSS_DEAD) {
        fight->overhang = 0;
        return;
    }
    if (boss->beat == BOSS_ABSENT) {
        boss_arrive(boss);
        boss_add_part(boss, game->level.boss_health);
        begin_beat(game, events);
    } else if (boss_tick(boss, tempo(game))) {
        begin_beat(game, events);
    }
    const DescentBossKind *kind = kind_of(game);
    kind->move(game);
    if (kind->fears_blasts && boss->parts[0].exposed && game->blast_tick == game->ticks)
        descent_hit_boss(game, game->blaster, events);
    else if (!kind->fears_blasts && boss->beat == BOSS_OPEN && is_missed(game))
        boss_cut_beat_short(boss);
}

DescentMeeting descent_meet_boss(const Descent *game, const DescentBody *body, int32_t ahead, Fixed margin)
{
    return boss_is_fighting(&game->fight.boss) ? kind_of(game)->meet(game, body, ahead, margin)
                                               : DESCENT_MEETS_NOTHING;
}
