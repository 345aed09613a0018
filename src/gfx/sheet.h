/* Sprite sheets. Each folder of assets/art/ is packed into one at build time, and each SVG in it becomes a
 * constant: turret/dart.svg is SPRITE_TURRET_DART, and common/glow.svg is SPRITE_GLOW. */
#pragma once

#include "base/common.h"
#include "sprite_ids.h"

typedef struct {
    const char *name;
    int width, height; /* in units; a texture has some number of texels to each */
} Sheet;

typedef struct {
    const char *name;    /* "dart" */
    float width, height; /* in play */
    float detail;        /* how many times that it is on its sheet */
    uint16_t x, y;       /* of its top left corner there */
    uint8_t sheet;
    bool everywhere; /* every sheet has a copy, at the same place */
} SpritePlace;

extern const Sheet sheets[SHEET_COUNT];
extern const SpritePlace sprite_places[SPRITE_COUNT];

/* The sprite of that name in a sheet, or else in the common sheet, or else SPRITE_NONE. A name reaches
 * into a game's further sheets by their last word: "farm-barn" of "aliens" is aliens-farm/barn.svg. */
Sprite sprite_named(const char *sheet, const char *name);
