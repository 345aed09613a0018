/* What the menus show of any game, real-time or not: its card, its map and its help. */
#pragma once

#include "engine/adventure.h"
#include "engine/scenery.h"

enum { GAMES_MAX = 8 };

typedef struct {
    const char *id;
    Colour accent;
    Sprite icon;
    const Sprite *tip_pictures; /* the help shows each beside a string, from GAME.tip.1 on */
    int tip_count;
    /* The picture on its home card, and behind a briefing's sprite when `bare`. Already clipped to `rect`. */
    void (*draw_cover)(Rect rect, bool bare);
    MapArt map;
    /* Takes the cover's place while the card has the focus. An action game needs none, as its bot plays there. */
    void (*draw_demo)(Rect rect, float seconds);
    const Adventure *adventure; /* NULL for a game without one */
} GameLook;

/* The scenery of a level in that world, which may be 0 for none. */
static inline void look_draw_scenery(const GameLook *look, Rect rect, int world)
{
    if (adventure_world(look->adventure, world) != NULL)
        look->adventure->draw_cover(rect, world);
    else
        look->draw_cover(rect, true);
}

/* The scale at which the sprites of a cover suit `rect`. */
static inline float cover_scale(Rect rect)
{
    return lesser(rect.w / 220, rect.h / 190);
}
