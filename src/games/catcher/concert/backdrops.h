/* The three worlds behind a concert: a firefly meadow, a cloud city and deep space. */
#pragma once

#include "engine/game.h"

/* As the level key `world` numbers them. */
enum { CONCERT_MEADOW = 1, CONCERT_CITY, CONCERT_SPACE };

#define CONCERT_GOLD RGB(0xFFD078)

/* The value that a backdrop's still is painted from. */
typedef struct {
    int world, scenery;
    int in_fever;
    int pane; /* a ConcertPane */
} ConcertScenery;

/* What dims the scenery behind the field. */
typedef enum { CONCERT_NO_PANE, CONCERT_FIELD_PANE, CONCERT_SCREEN_PANE } ConcertPane;

/* Paints all that stands still, for a still. */
void concert_paint_scenery(const void *look);

/* What drifts over it. */
void concert_draw_weather(const ConcertScenery *scenery, float seconds);

/* A bank of cloud across the visible width, filled `depth` down. */
void concert_draw_cloud_bank(float y, float size, float depth, Colour colour);
