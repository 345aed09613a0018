/* Particles. Each one's place is a function of its age, so there is nothing to update, they are smooth at any frame
 * rate, and they stand still when their clock does. They have a generator of their own and never touch the rules.
 */
#pragma once

#include "gfx/sprite.h"

/* What is left out, or zero, is none of it; but one particle of size 1 for half a second, flung all round. */
typedef struct {
    Sprite sprite;
    Vec at;
    int count;
    Colour colour;
    float seconds;
    float size, growth;      /* the scale at birth, and what is added to it by the end (negative shrinks) */
    float speed;             /* at most; it dies away */
    float direction, spread; /* radians */
    float gravity;
    float spin;   /* at most, in radians a second; with any, it also starts at a random angle */
    int frames;   /* runs through this many consecutive sprites */
    bool glowing; /* added to the picture, not laid over it */
} Burst;

void particles_emit(float now, Burst burst);

void particles_draw(float now);

void particles_clear(void);
