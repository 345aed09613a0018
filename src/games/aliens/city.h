/* The city at night: the backdrop, the map and the cover of Alien Landing's Originals. */
#pragma once

#include "engine/map_art.h"

void aliens_draw_city(int scenery, float seconds);
void aliens_draw_cover(Rect rect, bool bare);
void aliens_draw_map_ground(const MapWorld *world);
void aliens_draw_map_props(const MapWorld *world);
void aliens_draw_map_motion(const MapWorld *world, float seconds);
