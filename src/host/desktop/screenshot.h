/* A picture of the arcade, made with no display. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Adds a PNG file of the present screen. The arcade must already have that size, and no textures. */
bool screenshot_take(int width, int height, Buffer *png, Error *error);
