/* The parts of the canyon floor that every ground is painted with. The turret's place is at (0, 0). */
#pragma once

#include "engine/scenery.h"

typedef enum { TURRET_DUNES, TURRET_LEDGES, TURRET_CRATERS, TURRET_WHORL } TurretRelief;

typedef struct {
    Colour sunny, shaded; /* the sand in the top left and the bottom right */
    Colour light, cliff;
    TurretRelief relief;
} TurretPalette;

void turret_paint_relief(const TurretPalette *palette, int scenery);

/* `out` points from the field toward the cliff. */
void turret_paint_cliff(const TurretPalette *palette, Vec out);

/* The range ring and the field's corners. */
void turret_paint_bounds(const TurretPalette *palette);

/* What the turret stands on. */
void turret_paint_pad(void);
