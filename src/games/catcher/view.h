/* Catcher's picture and sound, in parts that game.c puts together. */
#pragma once

#include "games/catcher/bar_view.h"

/* The night around the field, and the pane that dims it behind the play. */
void catcher_draw_night(int scenery, float seconds);

void catcher_draw(const Scene *scene);
void catcher_react(const void *state, Event event);

void catcher_draw_cover(Rect rect, bool bare);
void catcher_draw_map_ground(const MapWorld *world);
void catcher_draw_map_motion(const MapWorld *world, float seconds);
void catcher_draw_map_props(const MapWorld *world);
