#include "games/catcher/concert/fight.h"

enum { VERSES_MAX = 4, UNTIL_CUED = INT32_MAX, LAST_PART_PERCENT = 150 };

void concert_start_fight(Concert *game, const Grid *grid)
{
    int32_t verses = 0;
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        if (verses > 0)
            verses += row->clear;
        else
            verses = row->cells[0] >= CONCERT_OWL || row->cells[1] >= CONCERT_OWL;
    }
    game->fight.verse_count = int_min(verses, VERSES_MAX);
}

static void report(Events *events, ConcertEvent type, int32_t value)
{
    events_add(events, (Event){.type = type, .value = value});
}

static void arrive(Concert *game, ConcertCell cell, Events *events)
{
    ConcertFight *fight = &game->fight;
    fight->cell = cell;
    boss_arrive(&fight->boss);
    for (int i = 0; i < fight->verse_count; i++) {
        bool is_finale = i == 0 && fight->verse_count > 1;
        boss_add_part(&fight->boss, game->level.boss_health * (is_finale ? LAST_PART_PERCENT : 100) / 100);
    }
    report(events, CONCERT_EVENT_BOSS_BEAT, BOSS_ARRIVING);
}

void concert_cue_boss(Concert *game, const ConcertEighth *eighth, Events *events)
{
    Boss *boss = &game->fight.boss;
    if (eighth->boss_cell != 0 && boss->beat == BOSS_ABSENT)
        arrive(game, (ConcertCell)eighth->boss_cell, events);
    if (boss->beat == BOSS_ABSENT || concert_boss_is_beaten(game))
        return;
    if (eighth->begins_verse)
        boss_next_phase(boss, UNTIL_CUED);
    if (eighth->boss_beat != 0 && eighth->boss_beat != boss->beat) {
        boss->beat = (BossBeat)eighth->boss_beat;
        boss->beat_ticks = 0;
        boss->beat_length = UNTIL_CUED;
        report(events, CONCERT_EVENT_BOSS_BEAT, (int32_t)boss->beat);
    }
}

/* The part that a hit would hurt, or -1. */
static int target_part(const Boss *boss)
{
    for (int verse = 0; verse <= boss->phase && verse < boss->part_count; verse++) {
        if (boss->parts[boss->part_count - 1 - verse].health > 0)
            return boss->part_count - 1 - verse;
    }
    return -1;
}

bool concert_boss_is_dazed(const Concert *game)
{
    return game->fight.boss.beat != BOSS_ABSENT && !concert_boss_is_beaten(game) &&
           target_part(&game->fight.boss) < 0;
}

void concert_shoot_boss(Concert *game, int side)
{
    ConcertFight *fight = &game->fight;
    if (fight->boss.beat == BOSS_ABSENT || concert_boss_is_beaten(game))
        return;
    fight->shots[fight->shot_count++ % CONCERT_SHOTS_MAX] =
        (ConcertShot){.hit_tick = game->ticks + CONCERT_SHOT_TICKS,
                      .damage = fight->boss.beat == BOSS_OPEN ? game->level.open_damage : 1,
                      .side = side};
}

static void land_shot(Concert *game, const ConcertShot *shot, Events *events)
{
    Boss *boss = &game->fight.boss;
    int part = target_part(boss);
    score_pay(&game->score, CONCERT_POINTS_BOSS, (int64_t)shot->damage * game->level.points);
    report(events, CONCERT_EVENT_BOSS_HIT, shot->damage);
    if (part < 0 || !boss_hurt(boss, part, shot->damage, game->ticks))
        return;
    score_pay(&game->score, CONCERT_POINTS_BOSS, game->level.boss_points);
    report(events, CONCERT_EVENT_BOSS_BROKEN, part);
}

void concert_tick_fight(Concert *game, Events *events)
{
    ConcertFight *fight = &game->fight;
    if (!boss_is_present(&fight->boss))
        return;
    if (boss_tick(&fight->boss, (BossTempo){.rest_ticks = UNTIL_CUED}))
        report(events, CONCERT_EVENT_BOSS_BEAT, (int32_t)fight->boss.beat);
    for (int i = 0; i < CONCERT_SHOTS_MAX; i++) {
        if (fight->shots[i].hit_tick == game->ticks && !concert_boss_is_beaten(game))
            land_shot(game, &fight->shots[i], events);
    }
}

void concert_hash_fight(const ConcertFight *fight, Hash *hash)
{
    HASH_FIELDS(hash, fight->cell, fight->verse_count, fight->shot_count);
    boss_hash(&fight->boss, hash);
    for (int i = 0; i < CONCERT_SHOTS_MAX; i++)
        HASH_FIELDS(hash, fight->shots[i].hit_tick, fight->shots[i].damage, fight->shots[i].side);
}
