/* The build: the scrap meter, the picks that it earns, and what ranks and fusions do to the gun. */
#pragma once

#include "games/turret/siege/siege.h"

enum {
    SIEGE_DEAF_TICKS = 30,  /* an offer takes no pick before this */
    SIEGE_CALM_TICKS = 24,  /* its cards can be touched once the gun has been left alone this long */
    SIEGE_READY_TICKS = 20, /* after a pick, to find the bugs again */
};

extern const char *const siege_upgrade_names[SIEGE_UPGRADE_COUNT];
extern const char *const siege_fusion_names[SIEGE_FUSION_COUNT];
extern const SiegeUpgrade siege_fusion_pairs[SIEGE_FUSION_COUNT][2];

bool siege_has_fusion(const Siege *siege, SiegeFusion fusion);

/* The fusion that one more rank of an upgrade would make, or SIEGE_FUSION_COUNT. */
SiegeFusion siege_fusion_made_by(const Siege *siege, SiegeUpgrade upgrade);

/* Whether an upgrade is a weapon that fuses with one that the gun carries. */
bool siege_has_partner(const Siege *siege, SiegeUpgrade upgrade);

bool siege_has_picks_left(const Siege *siege);

/* All the scrap that must have been gathered for a pick, counted from 0. Pick -1 needs none. */
int32_t siege_scrap_for_pick(const Siege *siege, int32_t pick);

/* Stops play for a pick if the meter is full. */
void siege_offer_when_due(Siege *siege, Events *events);

/* One tick of an open offer. `held` and `pressed` are the buttons of all players. */
void siege_await_pick(Siege *siege, unsigned held, unsigned pressed, Events *events);

/* Whether a press on a card can only be meant for it, and not for the gun. */
bool siege_cards_take_touches(const SiegeOffer *offer);

void siege_upgrade(Siege *siege, SiegeUpgrade upgrade, Events *events);
