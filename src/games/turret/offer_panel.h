/* The panel that offers three upgrades, over the field. */
#pragma once

#include "engine/game.h"
#include "games/turret/turret.h"

typedef struct {
    Sprite picture;
    int32_t rank; /* that it would have, out of three; 0 where upgrades have no ranks */
    Label name, note;
} TurretCard;

typedef struct {
    const char *heading;
    TurretCard cards[TURRET_OFFERS];
    float opacity;
    float time_left; /* as a share */
    bool takes_touches;
} TurretOffer;

void turret_draw_offer(const TurretOffer *offer, Rect field);
