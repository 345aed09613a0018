/* How games answer their events: sound, particles, floating numbers, shake, flashes and banners. All of it runs on
 * the scene's clock, so it stops with a pause, and none of it reaches the rules. Places are in the field's pixels.
 */
#pragma once

#include "base/str.h"
#include "gfx/particles.h"

/* EFFECT(SPRITE_SPARK, at, .count = 8, .speed = 120): see Burst. */
#define EFFECT(...) particles_emit(effects_seconds(), (Burst){__VA_ARGS__})

/* Plays a sound, a little to the side where it happened. */
void effect_sound(const char *name, Vec at, float semitones) OFTEN_CALLED;

/* The pitch for the `count`th of a streak: it climbs a major scale, and stops an octave and a half up. */
float effect_streak_pitch(int count);

void effect_sparks(Vec at, Colour colour, int count) OFTEN_CALLED;
void effect_ring(Vec at, Colour colour, float radius) OFTEN_CALLED;
void effect_explosion(Vec at, float radius) OFTEN_CALLED;

/* A word or number that pops up and floats away. */
void effect_text(Vec at, const char *text, Colour colour, float size) OFTEN_CALLED;
void effect_points(Vec at, int points, Colour colour);

/* A heavy one also holds the picture for a moment. */
void effect_shake(float pixels);

/* Tints the screen's edges for a moment. One that would make more than three a second is dropped. */
void effect_flash(Colour colour);

/* Whether so little life is left that the alarm sounds and the gauge turns red. */
static inline bool life_is_low(int left, int most)
{
    return left * 10 <= most * 3;
}

/* Shakes and flashes for lost life, and sounds the alarm when little is `left`. */
void effect_hurt(int left, int most);

/* Life regained, with a word for it. */
void effect_heal(Vec at, const char *text);

/* Announces something across the field. */
void effect_banner(const char *title, const char *subtitle, Colour colour);

/* Draws the particles and floating text. A view calls it where they belong among its own layers. */
void effects_draw(void);

float effects_seconds(void);

/* ---- For the screen that shows the game ---- */

void effects_reset(Vec field_size);
void effects_set_seconds(float seconds);

/* Whether there has been a heavy hit since the last call. Never with reduced motion. */
bool effects_take_hold(void);

/* Zero with reduced motion. */
Vec effects_shake_offset(void);

/* Draws the flash and the banner. */
void effects_draw_over(void);
