/* The PNG files built into the desktop program: "icon.png", and each sheet at a few scales ("common-200.png"). */
#pragma once

#include "base/error.h"

typedef struct {
    uint8_t r, g, b, a;
} Texel;

typedef struct {
    Texel *texels;
    int width, height;
} Picture;

/* Transparent texels take a neighbour's colour, so that filtering leaves no dark fringe around a sprite. */
bool picture_load(Picture *picture, const char *name, Error *error);

void picture_free(Picture *picture);
