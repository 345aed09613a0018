/* What a game paints its level map with. */
#pragma once

#include "engine/scenery.h"

/* A level map's world. x is 0 in the middle, and y runs from 0 at the top to `height`. */
typedef struct {
    float height;
    float first_y, step_y; /* of the first node, and from one node to the next */
    float sway;            /* how far the road swings to each side */
    int node_count;
} MapWorld;

typedef struct {
    /* Both draw in the world's coordinates and fill draw_visible(). The road goes between them, and props are
     * optional. They paint a still that scrolls (gfx/still.h). */
    void (*draw_ground)(const MapWorld *world);
    void (*draw_props)(const MapWorld *world);
    Colour road, road_dots;
    bool descends;                                             /* the first level is at the top */
    void (*draw_motion)(const MapWorld *world, float seconds); /* optional: what moves, over the props */
} MapArt;

/* A stretch of a map, from one y down to another. */
typedef struct {
    float top, bottom;
} MapRegion;

/* The road's place at a node, counted from 0, or between nodes. */
Vec map_road(const MapWorld *world, float node);

/* Rolling ground from `top` to the end of the world, shading through `colours`, with a lit `rim` on each rise. */
void map_draw_hills(const MapWorld *world, float top, const Colour *colours, int count, Colour rim);

/* The same, with the last colour reached at the bottom of a region. The ground still goes on below that. */
void map_draw_hills_in(MapRegion region, const Colour *colours, int count, Colour rim);

/* A kind of thing to scatter. */
typedef struct {
    Sprite sprite;
    float scale;
    float from, to; /* on a map: the shares of the journey between which it appears */
    Colour glow;    /* a light on it, if any */
} Prop;

/* Scatters props over a map from `top` down, clear of the road. List a prop twice to make it twice as common. */
void map_scatter(const MapWorld *world, float top, const Prop *props, int count, Colour tint);

/* The same within a region. */
void map_scatter_in(const MapWorld *world, MapRegion region, const Prop *props, int count, Colour tint);
