/* What the menus show of a game's Adventure: its second map, of designed stages in worlds. The stages are in
 * assets/levels/GAME.adventure.ini, and each names its world with the key `world`, from 1. */
#pragma once

#include "engine/map_art.h"

/* Its name is the string GAME.world.ID. */
typedef struct {
    const char *id;
    const char *song; /* a file of assets/music/, without .ini */
    /* Paints its stretch of the map, in the map's coordinates, under the road. It is called only while that is in
     * sight, so a world's sprites load when they are needed. Regions are painted from the top down, and each may
     * run a little past its ends. */
    void (*draw_region)(const MapWorld *map, MapRegion region);
} World;

typedef struct {
    const World *worlds;
    int world_count;
    /* A world's scenery, behind a briefing's sprite and the results. Already clipped to `rect`. */
    void (*draw_cover)(Rect rect, int world);
    /* The picture that follows the last boss, under the strings GAME.finale.title and GAME.finale.text. */
    void (*draw_ending)(Rect rect, float seconds);
    /* For a stage, the help shows these in place of the game's, beside the strings from GAME.stage_tip.1 on. */
    const Sprite *tip_pictures;
    int tip_count;
} Adventure;

/* The world with that number, or NULL. `adventure` may be NULL. */
static inline const World *adventure_world(const Adventure *adventure, int number)
{
    return adventure != NULL && number >= 1 && number <= adventure->world_count ? &adventure->worlds[number - 1]
                                                                                : NULL;
}
