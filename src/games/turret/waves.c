#include "games/turret/waves.h"

#include "games/turret/enemy_pool.h"
#include "games/turret/formations.h"
#include "games/turret/upgrades.h"

_Static_assert(TURRET_ARRIVALS_MAX >= (TURRET_WAVE_MAX + 1) * 3 / 2, "a called wave always has room");

static bool more_waves(const Turret *game)
{
    return game->level.waves == 0 || game->wave < game->level.waves;
}

static void begin_wave(Turret *game, Events *events)
{
    TurretArrival *wave = &game->arrivals[game->arrival_count];
    game->wave_size = turret_plan_wave(&game->level, game->seed, game->wave, wave);
    /* One tick more, so that the first marker appears in a tick of its own and is announced like the rest. */
    for (int i = 0; i < game->wave_size; i++)
        wave[i].tick += game->ticks + 1 + ticks_from_seconds(game->level.warning);
    game->arrival_count += game->wave_size;
    game->wave++;
    events_add(events, (Event){TURRET_EVENT_WAVE, .value = game->wave, .detail = !more_waves(game)});
}

int32_t turret_call_bonus(const Turret *game)
{
    bool half_in = game->arrival_count <= game->wave_size / 2;
    if (!more_waves(game) || !half_in || game->offer_ticks > 0)
        return 0;
    return game->level.call_bonus * (game->arrival_count + turret_enemy_count(game));
}

void turret_call_wave(Turret *game, Events *events)
{
    int32_t bonus = turret_call_bonus(game);
    if (bonus == 0)
        return;
    game->score = score_add(game->score, bonus);
    game->calls++;
    events_add(events, (Event){TURRET_EVENT_CALLED, .value = bonus});
    begin_wave(game, events);
}

int32_t turret_incoming(const Turret *game, int32_t counts[TURRET_KIND_COUNT])
{
    for (int kind = 0; kind < TURRET_KIND_COUNT; kind++)
        counts[kind] = 0;
    for (int i = 0; i < game->arrival_count; i++)
        counts[game->arrivals[i].kind]++;
    if (game->arrival_count > 0)
        return game->wave;
    if (!more_waves(game))
        return 0;
    TurretArrival next[TURRET_WAVE_MAX + 1];
    int32_t size = turret_plan_wave(&game->level, game->seed, game->wave, next);
    for (int i = 0; i < size; i++)
        counts[next[i].kind]++;
    return game->wave + 1;
}

bool turret_marked(const Turret *game, const TurretArrival *arrival)
{
    return arrival->tick - game->ticks <= ticks_from_seconds(game->level.warning);
}

/* The distance along its bearing at which an arrival is just outside the square field. */
static Fixed entry_distance(const TurretArrival *arrival)
{
    Fixed steepest = int_max(int_abs(angle_sin(arrival->bearing)), int_abs(angle_cos(arrival->bearing)));
    return fixed_div(fixed_from_int(TURRET_FIELD / 2) + turret_radius(arrival->kind), steepest);
}

/* Returns whether the arrival came in. While the pool of enemies is full, it waits. */
static bool admit(Turret *game, const TurretArrival *arrival, Events *events)
{
    if (arrival->tick > game->ticks)
        return false;
    const TurretEnemy *enemy = turret_spawn(game, *arrival, entry_distance(arrival));
    if (enemy != NULL && turret_is_boss(enemy->kind))
        events_add(events, (Event){TURRET_EVENT_BOSS, enemy->at, 0, enemy->kind});
    return enemy != NULL;
}

void turret_admit_arrivals(Turret *game, Events *events)
{
    int32_t marked_tick = game->ticks + ticks_from_seconds(game->level.warning);
    int32_t waiting = 0;
    for (int i = 0; i < game->arrival_count; i++) {
        TurretArrival arrival = game->arrivals[i];
        if (arrival.tick == marked_tick) {
            Point marker = angle_point(arrival.bearing, fixed_from_int(TURRET_RIM));
            events_add(events, (Event){TURRET_EVENT_WARNED, marker, 0, arrival.kind});
        }
        if (!admit(game, &arrival, events))
            game->arrivals[waiting++] = arrival;
    }
    game->arrival_count = waiting;
}

/* The oldest wave with an enemy left, which is also how many are cleared. Arrivals are in order of wave. */
static int32_t oldest_wave_left(const Turret *game)
{
    int32_t oldest = game->arrival_count > 0 ? game->arrivals[0].wave : game->wave;
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++) {
        if (game->enemies[i].serial != 0)
            oldest = int_min(oldest, game->enemies[i].wave);
    }
    return oldest;
}

void turret_advance_waves(Turret *game, Events *events)
{
    if (game->health == 0 || game->offer_ticks > 0)
        return;
    int32_t cleared_before = game->waves_cleared;
    game->waves_cleared = oldest_wave_left(game);
    if (game->waves_cleared < game->wave)
        return;
    if (game->waves_cleared > cleared_before)
        events_add(events, (Event){TURRET_EVENT_CLEARED, .value = game->waves_cleared});
    if (!more_waves(game))
        return;
    if (game->level.upgrades && game->offer_count < game->waves_cleared)
        turret_offer_upgrades(game, events);
    else
        begin_wave(game, events);
}
