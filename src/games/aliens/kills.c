#include "games/aliens/kills.h"

#include "games/aliens/abduction.h"
#include "games/aliens/craft.h"
#include "games/aliens/drops.h"
#include "games/aliens/sky.h"
#include "games/aliens/states.h"

enum {
    BLAST_DELAY_TICKS = 5,
    LARGE_BLAST_TIMES = 2,
    BULLSEYE_BLAST_PERCENT = 130,
    IN_FLIGHT_TIMES = 2,    /* for a craft that is still flying in on a path */
    HAUL_STEP_PERCENT = 25, /* what each further kill by one missile adds to the points */
    HAUL_STEPS_MAX = 8,
    SQUAD_PICKUP_PERCENT = 100,
};

/* Against the level's points. A generated level pays the same for every kind. */
static const int32_t worth_percent[ALIENS_KIND_COUNT] = {
    [ALIENS_SCOUT] = 100,  [ALIENS_BOMBER] = 150, [ALIENS_ARMOURED] = 250, [ALIENS_CLOAKER] = 200,
    [ALIENS_LANDER] = 150, [ALIENS_DIVER] = 200,  [ALIENS_CARRIER] = 400,  [ALIENS_WARDEN] = 400,
    [ALIENS_MINI] = 50,    [ALIENS_METEOR] = 100,
};

static bool is_low_kill(const Aliens *game, const AliensUfo *ufo)
{
    return game->level.low_bonus > 1 && ufo->at.y >= fixed_from_int(ALIENS_LOW_Y);
}

static int32_t pay_for_kill(Aliens *game, const AliensUfo *ufo, AliensHaul haul)
{
    int32_t points = game->level.points * (is_low_kill(game, ufo) ? game->level.low_bonus : 1);
    if (game->is_stage)
        points = points * worth_percent[ufo->kind] / 100;
    points += points * int_min(haul.kills - 1, HAUL_STEPS_MAX) * HAUL_STEP_PERCENT / 100;
    if (haul.is_bullseye)
        points *= ALIENS_BULLSEYE_TIMES;
    if (ufo->phase == ALIENS_FLYING_IN && ufo->flight.path != ALIENS_STRAIGHT)
        points *= IN_FLIGHT_TIMES;
    int32_t paid = score_pay_chained(&game->score, ALIENS_PART_KILLS, points, &game->chain);
    if (!haul.is_teamwork)
        return paid;
    score_pay(&game->score, ALIENS_PART_TEAMWORK, paid);
    return score_add(paid, paid);
}

static void pay_for_squad(Aliens *game, const AliensUfo *last, Events *events)
{
    for (const AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        if (ufo->serial != 0 && ufo->squad == last->squad && ufo->state != ALIENS_EXPLODE)
            return;
    }
    int32_t points = score_pay_chained(&game->score, ALIENS_PART_SQUADS,
                                       game->level.squad_points * last->squad_size, &game->chain);
    game->squads++;
    events_add(events, (Event){ALIENS_EVENT_SQUAD_DOWNED, last->at, points});
    aliens_maybe_drop_pickup(game, last->at, SQUAD_PICKUP_PERCENT, events);
}

static void count_kill(Aliens *game, const AliensUfo *ufo, Events *events)
{
    int32_t haul_size = ++game->hauls[ufo->haul].kills, points = pay_for_kill(game, ufo, game->hauls[ufo->haul]);
    game->best_haul = int_max(game->best_haul, haul_size);
    game->low_kills += is_low_kill(game, ufo);
    game->kills++;
    events_add(events, (Event){ALIENS_EVENT_KILLED, ufo->at, points, is_low_kill(game, ufo)});
    if (haul_size > 1)
        events_add(events, (Event){ALIENS_EVENT_HAUL, ufo->at, haul_size});
    if (!game->is_stage && game->kills % game->level.level_kills == 0)
        events_add(events, (Event){ALIENS_EVENT_LEVEL, ufo->at, aliens_level(game)});
    aliens_maybe_drop_pickup(game, ufo->at, game->level.pickups, events);
    if (ufo->squad != 0)
        pay_for_squad(game, ufo, events);
}

/* Takes one hit from a craft. If that kills it, it counts toward `haul` and has a blast of that radius. */
static void damage(Aliens *game, AliensUfo *ufo, Point at, int32_t haul, int32_t blast, Events *events)
{
    ufo->hit_tick = game->ticks;
    if (--ufo->hits_left > 0) {
        events_add(events, (Event){ALIENS_EVENT_DENTED, at});
        return;
    }
    bool is_explosive = ufo->kind == ALIENS_BOMBER || ufo->kind == ALIENS_METEOR;
    ufo->blast = is_explosive ? LARGE_BLAST_TIMES * game->level.blast : blast;
    ufo->haul = haul;
    aliens_release_prey(game, ufo, events);
    aliens_enter(game, ufo, ALIENS_EXPLODE, events);
    if (!ufo->is_minion)
        count_kill(game, ufo, events);
    if (ufo->kind == ALIENS_CARRIER) {
        ufo->blast = 0; /* or it would kill its own minis */
        aliens_burst_carrier(game, ufo, events);
    }
}

void aliens_shoot_ufo(Aliens *game, AliensUfo *ufo, const AliensMissile *missile, Events *events)
{
    Point at = missile->at;
    if (ufo->state == ALIENS_ATTACK) {
        ufo->hit_tick = game->ticks;
        ufo->at.y = int_max(ufo->at.y - fixed_from_int(game->level.push), fixed_from_int(ALIENS_TOP));
        events_add(events, (Event){ALIENS_EVENT_PUSHED, at});
        return;
    }
    game->last_haul = (game->last_haul + 1) % ALIENS_HAULS;
    bool is_bullseye = ufo->hits_left == 1 && aliens_is_bullseye(game, at.x, ufo->at.x);
    game->hauls[game->last_haul] =
        (AliensHaul){.is_bullseye = is_bullseye, .is_teamwork = game->launchers[missile->player].cover_ticks > 0};
    if (is_bullseye)
        events_add(events, (Event){ALIENS_EVENT_BULLSEYE, ufo->at});
    damage(game, ufo, at, game->last_haul, game->level.blast * (is_bullseye ? BULLSEYE_BLAST_PERCENT : 100) / 100,
           events);
}

void aliens_strike_ufo(Aliens *game, AliensUfo *ufo, Events *events)
{
    game->last_haul = (game->last_haul + 1) % ALIENS_HAULS;
    game->hauls[game->last_haul] = (AliensHaul){0};
    ufo->hits_left = 1;
    damage(game, ufo, ufo->at, game->last_haul, game->level.blast, events);
}

static bool blast_reaches(const Aliens *game, const AliensUfo *source, const AliensUfo *ufo)
{
    /* Minis that a carrier lets out are safe from the blast that burst it. */
    bool is_newborn =
        ufo->kind == ALIENS_MINI && ufo->phase == ALIENS_FREE && ufo->phase_tick >= source->state_tick;
    return aliens_is_flying(ufo) && ufo->state != ALIENS_ATTACK && ufo->kind != ALIENS_BALLOON && !is_newborn &&
           point_within(source->at, ufo->at, fixed_from_int(source->blast)) && !aliens_is_covered(game, ufo);
}

void aliens_set_off_blasts(Aliens *game, Events *events)
{
    for (int i = 0; game->level.blast > 0 && i < game->ufo_end; i++) {
        AliensUfo *source = &game->ufos[i];
        if (source->blast == 0 || game->ticks - source->state_tick < BLAST_DELAY_TICKS)
            continue;
        events_add(events, (Event){ALIENS_EVENT_BLAST, source->at, source->blast});
        for (int victim = 0; victim < game->ufo_end; victim++) {
            AliensUfo *ufo = &game->ufos[victim];
            if (blast_reaches(game, source, ufo))
                damage(game, ufo, ufo->at, source->haul, 0, events);
        }
        source->blast = 0;
    }
}

void aliens_clear_sky(Aliens *game, Events *events)
{
    for (AliensUfo *ufo = game->ufos; ufo < game->ufos + game->ufo_end; ufo++) {
        if (ufo->serial == 0 || ufo->state == ALIENS_EXPLODE || ufo->kind == ALIENS_BALLOON)
            continue;
        aliens_release_prey(game, ufo, events);
        aliens_enter(game, ufo, ALIENS_EXPLODE, events);
    }
    for (AliensDrop *drop = game->drops; drop < game->drops + ALIENS_DROP_SLOTS; drop++) {
        if (aliens_drop_hurts(drop))
            drop->serial = 0;
    }
}
