/* What the Tour's screens share. */
#pragma once

#include "screens/common/screen_stack.h"
#include "session/current_tour.h"

#define TOUR_ACCENT RGB(0xC0A6FF)

enum { TOUR_BACK = 0x100, TOUR_PERKS };

/* The backdrop and menu_frame_draw_header. */
Rect tour_draw_frame(Rect *header);

/* The title, under a caption with the Tour's rank. */
void tour_draw_title(Rect header, const Tour *tour, const char *title);

/* "Stage 5 of 9", for the stage that it has reached. */
Label tour_stage_label(const Tour *tour);

/* The nine stages: those won with their games and grades, and the door of the next. */
void tour_draw_path(Rect rect, const Tour *tour);

void tour_draw_hearts(Rect rect, const Tour *tour);

/* A heart that falls in two as `broken` goes from 0 to 1. */
void tour_draw_broken_heart(Rect square, float broken);

/* The control TOUR_PERKS: the perks that it has, and then `pending` unless that is NULL. */
void tour_draw_perks(Rect rect, const Tour *tour, const CatalogueEntry *pending);

/* A panel with its score, hearts and path, for the results of a stage. */
void tour_draw_standing(Rect panel, const Tour *tour);

/* Wrapped text, made smaller if it would not fit the box. */
void tour_draw_text(const char *text, Rect box, TextStyle style);

/* Whether the screen's clock has passed that moment in the last `seconds`. */
static inline bool tour_moment_has_come(float moment, float seconds)
{
    return screen_seconds() >= moment && screen_seconds() - seconds < moment;
}
