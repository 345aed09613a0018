#include "games/turret/siege/build.h"

#include "base/random.h"

const char *const siege_upgrade_names[SIEGE_UPGRADE_COUNT] = {"turn",   "fire",    "pierce",    "twin",
                                                              "repair", "cooling", "shockwave", "lightning",
                                                              "mortar", "frost",   "railgun",   "ricochet"};
const char *const siege_fusion_names[SIEGE_FUSION_COUNT] = {"thunderlance", "hailstorm", "cluster"};
const SiegeUpgrade siege_fusion_pairs[SIEGE_FUSION_COUNT][2] = {
    [SIEGE_THUNDERLANCE] = {SIEGE_LIGHTNING, SIEGE_RAILGUN},
    [SIEGE_HAILSTORM] = {SIEGE_MORTAR, SIEGE_FROST},
    [SIEGE_CLUSTER] = {SIEGE_MORTAR, SIEGE_RICOCHET},
};

enum { PARTNER_WEIGHT = 4, REPAIR_WEIGHT = 6 };

#define FIRE_INTERVAL_MIN FIXED(0.02)
#define TURN_RATE_MAX FIXED(3600)

bool siege_has_fusion(const Siege *siege, SiegeFusion fusion)
{
    const SiegeUpgrade *pair = siege_fusion_pairs[fusion];
    return siege->ranks[pair[0]] >= SIEGE_FUSION_RANK && siege->ranks[pair[1]] >= SIEGE_FUSION_RANK;
}

/* The rank of the weapon that fuses with `upgrade` in that fusion; 0 if `upgrade` has no part in it. */
static int32_t partner_rank(const Siege *siege, SiegeFusion fusion, SiegeUpgrade upgrade)
{
    const SiegeUpgrade *pair = siege_fusion_pairs[fusion];
    if (pair[0] != upgrade && pair[1] != upgrade)
        return 0;
    return siege->ranks[pair[pair[0] == upgrade]];
}

SiegeFusion siege_fusion_made_by(const Siege *siege, SiegeUpgrade upgrade)
{
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++) {
        if (siege->ranks[upgrade] == SIEGE_FUSION_RANK - 1 &&
            partner_rank(siege, fusion, upgrade) >= SIEGE_FUSION_RANK)
            return fusion;
    }
    return SIEGE_FUSION_COUNT;
}

bool siege_has_partner(const Siege *siege, SiegeUpgrade upgrade)
{
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++) {
        if (partner_rank(siege, fusion, upgrade) > 0)
            return true;
    }
    return false;
}

bool siege_has_picks_left(const Siege *siege)
{
    return siege->picks < siege->level.picks;
}

/* Each pick costs more than the last, as a stronger gun gathers faster. */
int32_t siege_scrap_for_pick(const Siege *siege, int32_t pick)
{
    const TurretLevel *level = &siege->level;
    if (pick < 0)
        return 0;
    int32_t last =
        int_max(fixed_scale(siege->stage_scrap, level->last_pick, 100), level->first_pick * level->picks);
    int32_t steps = int_max((level->picks - 1) * (level->picks + 1), 1);
    return level->first_pick + fixed_scale(last - level->first_pick, pick * (pick + 2), steps);
}

/* The first card deepens a weapon that the gun has, the second widens the build toward a fusion, and the third
 * improves the gun itself. With no weapon yet, all three are weapons. */
static int32_t card_weight(const Siege *siege, int card, SiegeUpgrade upgrade)
{
    bool is_weapon = upgrade >= SIEGE_LIGHTNING;
    if (siege->picks == 0)
        return is_weapon;
    if (card == 0)
        return is_weapon && siege->ranks[upgrade] > 0;
    if (card == 1 && is_weapon)
        return siege_has_partner(siege, upgrade) && siege->ranks[upgrade] < SIEGE_FUSION_RANK ? PARTNER_WEIGHT : 1;
    if (card == 1 || is_weapon)
        return 0;
    if (upgrade == SIEGE_REPAIR)
        return siege->health * 2 <= siege->full_health ? REPAIR_WEIGHT : siege->health < siege->full_health;
    return 1;
}

static bool is_of_use(const Siege *siege, SiegeUpgrade upgrade)
{
    if ((upgrade == SIEGE_COOLING && siege->level.heat == 0) ||
        (upgrade == SIEGE_WAVE && siege->level.shockwave == 0))
        return false;
    return siege->ranks[upgrade] < SIEGE_RANK_MAX;
}

void siege_offer_when_due(Siege *siege, Events *events)
{
    if (!siege_has_picks_left(siege) || siege->scrap < siege_scrap_for_pick(siege, siege->picks))
        return;
    Random random = random_keyed(siege->seed, SIEGE_STREAM_OFFER, (uint32_t)siege->picks);
    int32_t spare[SIEGE_UPGRADE_COUNT];
    for (SiegeUpgrade upgrade = 0; upgrade < SIEGE_UPGRADE_COUNT; upgrade++)
        spare[upgrade] = is_of_use(siege, upgrade);
    siege->offer = (SiegeOffer){.is_open = true};
    for (int card = 0; card < TURRET_OFFERS; card++) {
        int32_t weights[SIEGE_UPGRADE_COUNT], sum = 0;
        for (SiegeUpgrade upgrade = 0; upgrade < SIEGE_UPGRADE_COUNT; upgrade++) {
            weights[upgrade] = spare[upgrade] * card_weight(siege, card, upgrade);
            sum += weights[upgrade];
        }
        siege->offer.cards[card] =
            (SiegeUpgrade)random_weighted(&random, sum > 0 ? weights : spare, SIEGE_UPGRADE_COUNT);
        spare[siege->offer.cards[card]] = 0;
    }
    events_add(events, (Event){SIEGE_EVENT_OFFERED});
}

/* The pool grows with the shots a second, so that a faster gun runs dry no sooner than the plain one. */
static void refit(const Siege *siege, TurretGun *gun)
{
    const TurretLevel *level = &siege->level;
    const TurretGun *plain = &siege->plain_gun;
    int32_t rate = 100 + level->fire_upgrade * siege->ranks[SIEGE_FIRE];
    if (siege->ranks[SIEGE_TWIN] > 0)
        rate = rate * level->twin_rate / 100;
    gun->turn_rate = int_min(
        fixed_scale(plain->turn_rate, 100 + level->turn_upgrade * siege->ranks[SIEGE_TURN], 100), TURN_RATE_MAX);
    gun->fire_interval = int_max(fixed_scale(plain->fire_interval, 100, rate), FIRE_INTERVAL_MIN);
    gun->barrels = 1 + siege->ranks[SIEGE_TWIN];
    gun->pierce = siege->ranks[SIEGE_PIERCE];
    gun->pool = (plain->pool * rate + 99) / 100 * gun->barrels;
}

void siege_upgrade(Siege *siege, SiegeUpgrade upgrade, Events *events)
{
    bool had[SIEGE_FUSION_COUNT];
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++)
        had[fusion] = siege_has_fusion(siege, fusion);
    siege->ranks[upgrade]++;
    if (upgrade == SIEGE_REPAIR) {
        siege->health += siege->level.repair;
        siege->full_health = int_max(siege->full_health, siege->health);
    }
    for (int player = 0; player < siege->player_count; player++)
        refit(siege, &siege->gunners[player].gun);
    events_add(events, (Event){SIEGE_EVENT_UPGRADED, .value = (int32_t)upgrade});
    for (SiegeFusion fusion = 0; fusion < SIEGE_FUSION_COUNT; fusion++) {
        if (!had[fusion] && siege_has_fusion(siege, fusion))
            events_add(events, (Event){SIEGE_EVENT_FUSED, .value = (int32_t)fusion});
    }
}

static void take_card(Siege *siege, int card, Events *events)
{
    siege->offer.is_open = false;
    siege->ready_ticks = SIEGE_READY_TICKS;
    siege->picks++;
    siege_upgrade(siege, siege->offer.cards[card], events);
}

bool siege_cards_take_touches(const SiegeOffer *offer)
{
    return offer->ticks >= SIEGE_DEAF_TICKS && offer->calm_ticks == SIEGE_CALM_TICKS;
}

void siege_await_pick(Siege *siege, unsigned held, unsigned pressed, Events *events)
{
    SiegeOffer *offer = &siege->offer;
    offer->ticks++;
    if (offer->calm_ticks < SIEGE_CALM_TICKS)
        offer->calm_ticks = (held & TURRET_POINT) != 0 ? 0 : offer->calm_ticks + 1;
    for (int card = 0; card < TURRET_OFFERS && offer->ticks >= SIEGE_DEAF_TICKS; card++) {
        if (pressed & (unsigned)TURRET_PICK_1 << card) {
            take_card(siege, card, events);
            return;
        }
    }
    if (offer->ticks >= ticks_from_seconds(siege->level.offer_wait))
        take_card(siege, 0, events);
}
