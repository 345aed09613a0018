/* The PNG files built into the desktop program: "icon.png", and each sheet at a few scales ("common-200.png"). */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "base/str.h"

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

/* A sheet being loaded on a thread of its own. Home shows every sheet, and decoding them is most of the start. */
typedef struct {
    Picture picture;
    Label name;
    SDL_Thread *thread;
    bool done;
    Error error;
} Decoding;

void decoding_start(Decoding *decoding, int sheet, int percent);

/* Waits for it. The caller frees its picture. */
bool decoding_finish(Decoding *decoding, Error *error);
