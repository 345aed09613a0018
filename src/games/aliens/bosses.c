#include "games/aliens/bosses.h"

#include "games/aliens/dreadnought.h"
#include "games/aliens/harvester.h"
#include "games/aliens/kills.h"
#include "games/aliens/serpent.h"

enum {
    PART_PERCENT_A_HIT = 50,
    QUICK_TICKS = 100 * TICKS_PER_SECOND, /* a fight that is shorter than this pays extra */
    QUAKE_EVERY_TICKS = 12,
    QUAKE_REACH = 90,
};

static const AliensBossRules *rules_of(const Aliens *game)
{
    static const AliensBossRules *const bosses[ALIENS_BOSS_COUNT] = {[ALIENS_HARVESTER] = &aliens_harvester,
                                                                     [ALIENS_SERPENT] = &aliens_serpent,
                                                                     [ALIENS_DREADNOUGHT] = &aliens_dreadnought};
    return bosses[game->fight.kind];
}

static void announce_beat(const AliensFight *fight, Events *events)
{
    events_add(events, (Event){ALIENS_EVENT_BOSS_BEAT, fight->at, fight->boss.beat, fight->boss.phase});
}

static void arrive(Aliens *game, Events *events)
{
    AliensBossKind kind = ALIENS_HARVESTER;
    while ((game->bosses_waiting >> kind & 1) == 0)
        kind++;
    game->bosses_waiting &= ~(1 << kind);
    game->fight = (AliensFight){.kind = kind};
    boss_arrive(&game->fight.boss);
    rules_of(game)->start(game);
    rules_of(game)->move(game, events);
    announce_beat(&game->fight, events);
}

/* The pace leaves the opening as it is. */
static BossTempo paced_tempo(const Aliens *game)
{
    BossTempo tempo = rules_of(game)->tempos[game->fight.boss.phase];
    tempo.rest_ticks = tempo.rest_ticks * 100 / game->level.boss_pace;
    tempo.tell_ticks = tempo.tell_ticks * 100 / game->level.boss_pace;
    return tempo;
}

static void quake(const Aliens *game, Events *events)
{
    const AliensFight *fight = &game->fight;
    Point aside = angle_point(angle_share(fight->boss.beat_ticks * 5 % 144, 144), fixed_from_int(QUAKE_REACH));
    events_add(events, (Event){ALIENS_EVENT_BOSS_QUAKED, {fight->at.x + aside.x, fight->at.y + aside.y / 2}});
}

void aliens_move_boss(Aliens *game, Events *events)
{
    AliensFight *fight = &game->fight;
    if (!boss_is_present(&fight->boss)) {
        if (game->bosses_waiting == 0)
            return;
        arrive(game, events);
    }
    if (boss_tick(&fight->boss, paced_tempo(game))) {
        fight->beat_hits = fight->struck = 0;
        if (fight->boss.beat != BOSS_ATTACKING)
            fight->zone_count = 0;
        announce_beat(fight, events);
        rules_of(game)->begin_beat(game, events);
    }
    if (fight->boss.beat != BOSS_DEAD)
        rules_of(game)->move(game, events);
    if (fight->boss.beat == BOSS_DYING && fight->boss.beat_ticks % QUAKE_EVERY_TICKS == 0)
        quake(game, events);
}

static bool crosses(Point at, AliensSize size, Fixed x, Fixed low_y, Fixed high_y)
{
    return int_abs(x - at.x) < fixed_from_int(size.half_width) &&
           high_y <= at.y + fixed_from_int(size.half_height) && low_y >= at.y - fixed_from_int(size.half_height);
}

int aliens_boss_part_met(const Aliens *game, Fixed x, Fixed low_y, Fixed high_y)
{
    const Boss *boss = &game->fight.boss;
    if (!boss_is_fighting(boss))
        return ALIENS_NO_PART;
    int lowest = ALIENS_NO_PART;
    for (int i = 0; i < boss->part_count; i++) {
        const BossPart *part = &boss->parts[i];
        if (part->health > 0 && crosses(part->at, rules_of(game)->part_size(i), x, low_y, high_y) &&
            (lowest == ALIENS_NO_PART || part->at.y > boss->parts[lowest].at.y))
            lowest = i;
    }
    if (lowest == ALIENS_NO_PART && crosses(game->fight.at, rules_of(game)->hull, x, low_y, high_y))
        return ALIENS_HULL;
    return lowest;
}

static int32_t pay_for_part(Aliens *game, int part)
{
    const Boss *boss = &game->fight.boss;
    if (part != 0) {
        int32_t points = game->level.points * PART_PERCENT_A_HIT / 100 * boss->parts[part].full_health;
        return score_pay_chained(&game->score, ALIENS_PART_BOSS, points, &game->chain);
    }
    int64_t quickness = int_max(QUICK_TICKS - boss->age_ticks, 0), points = game->level.boss_points;
    return score_pay(&game->score, ALIENS_PART_BOSS, points + 2 * points * quickness / QUICK_TICKS);
}

void aliens_shoot_boss(Aliens *game, int part, Point at, Events *events)
{
    AliensFight *fight = &game->fight;
    fight->beat_hits++;
    int32_t points = game->level.points;
    if (aliens_is_bullseye(game, at.x, fight->boss.parts[part].at.x)) {
        points *= ALIENS_BULLSEYE_TIMES;
        events_add(events, (Event){ALIENS_EVENT_BULLSEYE, at});
    }
    score_pay_chained(&game->score, ALIENS_PART_BOSS, points, &game->chain);
    events_add(events, (Event){ALIENS_EVENT_DENTED, at});
    if (boss_hurt(&fight->boss, part, 1, game->ticks))
        events_add(events,
                   (Event){ALIENS_EVENT_PART_BROKEN, fight->boss.parts[part].at, pay_for_part(game, part), part});
    if (fight->boss.beat == BOSS_DYING) {
        fight->zone_count = 0;
        aliens_clear_sky(game, events);
        announce_beat(fight, events);
    } else {
        rules_of(game)->on_hurt(game, part, events);
    }
}
