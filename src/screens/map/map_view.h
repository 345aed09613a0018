/* The scrolling world of a game's level map, with its road and nodes. The map and briefing screens both show it. */
#pragma once

#include "ui/scroll.h"

enum { WIDGET_FIRST_NODE = 1000 };

/* Centres the map on a node at once. */
void map_view_open(int node);

/* Glides until a node is in the middle of the part of the screen that is not covered. */
void map_view_follow(int node, Rect uncovered);

/* Returns whether the event was for scrolling alone. */
bool map_view_event(const UiEvent *event);

/* Scrolls, and slides the road toward the middle of `uncovered`. */
void map_view_update(float seconds, Rect uncovered);

/* Only the `chosen` node takes the focus. It has a ring when `marked`. */
void map_view_draw(int chosen, bool marked);

/* The node nearest to the middle of the screen if `node` is out of sight, or else `node`. */
int map_view_node_in_sight(int node);

const Scroll *map_view_scroll(void);
