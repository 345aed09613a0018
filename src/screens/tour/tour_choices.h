/* The Tour's two kinds of choice, as controls: perks on cards, and doors. */
#pragma once

#include "screens/tour/tour_parts.h"

/* The offers, with ids from `first_id` on. They are rows where cards would be too small. */
void tour_draw_offers(int first_id, Rect rect, const Tour *tour, int chosen);

void tour_draw_door(int id, Rect rect, const TourDoor *door, bool is_chosen);

/* A disc with a tick. */
void tour_draw_tick(Vec at, float radius, Colour colour);
