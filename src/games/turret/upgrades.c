#include "games/turret/upgrades.h"

#include "base/random.h"
#include "games/turret/gun.h"

/* However many upgrades pile up, the gun stays within these. */
#define TURN_RATE_MAX FIXED(3600)
#define FIRE_INTERVAL_MIN FIXED(0.02)

static void scale_turn_rate(TurretGun *gun, int32_t numerator, int32_t denominator)
{
    gun->turn_rate = int_min(fixed_scale(gun->turn_rate, numerator, denominator), TURN_RATE_MAX);
}

/* The pool grows with the shots a second, so that a faster gun runs dry no sooner than the level's own. */
static void scale_fire_rate(TurretGun *gun, const TurretLevel *level, int32_t numerator, int32_t denominator)
{
    gun->fire_interval = int_max(fixed_scale(gun->fire_interval, denominator, numerator), FIRE_INTERVAL_MIN);
    int32_t volleys = (level->shot_pool * level->fire_interval + gun->fire_interval - 1) / gun->fire_interval;
    gun->pool = int_clamp(volleys * gun->barrels, gun->pool, TURRET_SHOTS_MAX);
}

TurretGun turret_gun(const TurretLevel *level, TurretLoadout loadout)
{
    TurretGun gun = {
        .fired_tick = TICK_NEVER,
        .turn_rate = level->turn_rate,
        .fire_interval = level->fire_interval,
        .barrels = 1,
        .pool = level->shot_pool,
    };
    int32_t more = 100 + level->loadout_trade;
    if (loadout == TURRET_SWIFT) {
        scale_turn_rate(&gun, more, 100);
        scale_fire_rate(&gun, level, 100, more);
    } else if (loadout == TURRET_RAPID) {
        scale_turn_rate(&gun, 100, more);
        scale_fire_rate(&gun, level, more, 100);
    }
    return gun;
}

/* There is only one twin barrel to have. It is offered once, taken or not, so that picks never change offers. */
void turret_offer_upgrades(Turret *game, Events *events)
{
    Random random = random_keyed(game->seed, TURRET_STREAM_OFFER, (uint32_t)game->offer_count);
    int32_t weights[TURRET_UPGRADE_COUNT];
    for (int i = 0; i < TURRET_UPGRADE_COUNT; i++)
        weights[i] = i != TURRET_UPGRADE_TWIN || !game->twin_offered;
    for (int i = 0; i < TURRET_OFFERS; i++) {
        game->offers[i] = (TurretUpgrade)random_weighted(&random, weights, TURRET_UPGRADE_COUNT);
        weights[game->offers[i]] = 0;
    }
    game->twin_offered = weights[TURRET_UPGRADE_TWIN] == 0;
    game->offer_count++;
    game->offer_ticks = ticks_from_seconds(game->level.offer_wait);
    events_add(events, (Event){TURRET_EVENT_OFFERED});
}

static void take_upgrade(Turret *game, TurretUpgrade upgrade, Events *events)
{
    const TurretLevel *level = &game->level;
    TurretGun *gun = &game->gun;
    switch (upgrade) {
    case TURRET_UPGRADE_TURN: scale_turn_rate(gun, 100 + level->turn_upgrade, 100); break;
    case TURRET_UPGRADE_FIRE: scale_fire_rate(gun, level, 100 + level->fire_upgrade, 100); break;
    case TURRET_UPGRADE_PIERCE: gun->pierce++; break;
    case TURRET_UPGRADE_TWIN:
        gun->barrels = 2;
        scale_fire_rate(gun, level, level->twin_rate, 100);
        break;
    default:
        game->health += level->repair;
        game->full_health = int_max(game->full_health, game->health);
        break;
    }
    game->upgrades[upgrade]++;
    game->offer_ticks = 0;
    events_add(events, (Event){TURRET_EVENT_UPGRADED, .value = (int32_t)upgrade});
}

void turret_await_pick(Turret *game, unsigned pressed, Events *events)
{
    for (int i = 0; i < TURRET_OFFERS; i++) {
        if (pressed & (unsigned)TURRET_PICK_1 << i) {
            take_upgrade(game, game->offers[i], events);
            return;
        }
    }
    if (--game->offer_ticks == 0)
        take_upgrade(game, game->offers[0], events);
}
