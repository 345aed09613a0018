/* Colours as 0xRRGGBBAA, with straight alpha. */
#pragma once

#include "gfx/geometry.h"

typedef uint32_t Colour;

#define RGB(hex) ((Colour)(hex) << 8 | 0xFFU)
#define WHITE RGB(0xFFFFFF)

/* The colour with its alpha multiplied. */
static inline Colour colour_fade(Colour colour, float opacity)
{
    return (colour & ~0xFFU) | (Colour)((float)(colour & 0xFF) * clamp(opacity, 0, 1));
}

static inline Colour colour_mix(Colour from, Colour to, float share)
{
    /* Two channels at a time, each with eight spare bits above it. */
    const uint32_t pair = 0x00FF00FF;
    uint32_t weight = (uint32_t)(clamp(share, 0, 1) * 256);
    uint32_t low = ((from & pair) * (256 - weight) + (to & pair) * weight) >> 8;
    uint32_t high = (from >> 8 & pair) * (256 - weight) + (to >> 8 & pair) * weight;
    return (low & pair) | (high & ~pair);
}

static inline Colour colour_multiply(Colour colour, Colour by)
{
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (colour >> shift & 0xFF) * (by >> shift & 0xFF) / 0xFF << shift;
    return product;
}

/* The colour at a share of the way along evenly spaced stops. */
static inline Colour colour_along(const Colour *stops, int count, float share)
{
    float place = clamp(share, 0, 1) * (float)(count - 1);
    int index = int_min((int)place, count - 2);
    return colour_mix(stops[index], stops[index + 1], place - (float)index);
}
