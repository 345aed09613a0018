#include "engine/effects.h"

#include "audio/audio.h"
#include "ui/widgets.h"

enum { FLOATERS_MAX = 16, FLOATER_TEXT_MAX = 48 };

static const float FLOATER_SECONDS = 0.9F, SHAKE_SECONDS = 0.35F, BANNER_SECONDS = 1.9F;
static const float FLASH_SECONDS = 0.34F; /* also the least time from one flash to the next */
static const float LONG_AGO = -100, HEAVY_PIXELS = 7;

typedef struct {
    char text[FLOATER_TEXT_MAX];
    Vec at;
    Colour colour;
    float size, born, half_width;
} Floater;

typedef struct {
    Vec field_size;
    float now;
    Floater floaters[FLOATERS_MAX];
    int next_floater;
    float shake_pixels, shake_born;
    bool holds;
    Colour flash_colour, banner_colour;
    float flash_born, banner_born;
    Label banner_title, banner_subtitle;
} Effects;

static Effects effects;

void effects_reset(Vec field_size)
{
    effects = (Effects){field_size, .shake_born = LONG_AGO, .flash_born = LONG_AGO, .banner_born = LONG_AGO};
    particles_clear();
}

void effects_set_seconds(float seconds)
{
    effects.now = seconds;
}

float effects_seconds(void)
{
    return effects.now;
}

void effect_sound(const char *name, Vec at, float semitones)
{
    audio_play(name, (Voicing){semitones, .pan = clamp(at.x / effects.field_size.x - 0.5F, -0.5F, 0.5F)});
}

float effect_streak_pitch(int count)
{
    static const float scale[] = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17};
    return scale[int_clamp(count - 1, 0, COUNT_OF(scale) - 1)];
}

void effect_sparks(Vec at, Colour colour, int count)
{
    EFFECT(SPRITE_SPARK, at, .count = count, .colour = colour, .seconds = 0.5F, .size = 0.55F, .growth = -0.35F,
           .speed = 210, .spin = 5, .glowing = true);
}

void effect_ring(Vec at, Colour colour, float radius)
{
    float scale = radius * 2 / sprite_size(SPRITE_RING).x;
    EFFECT(SPRITE_RING, at, .count = 1, .colour = colour, .seconds = 0.4F, .size = scale * 0.3F,
           .growth = scale * 0.7F, .glowing = true);
}

void effect_explosion(Vec at, float radius)
{
    float scale = radius / 36;
    EFFECT(SPRITE_EXPLOSION_1, at, .count = 1, .colour = WHITE, .seconds = 0.4F, .size = scale * 0.7F,
           .growth = scale * 0.4F, .spin = 0.6F, .frames = 4);
    EFFECT(SPRITE_GLOW, at, .count = 1, .colour = RGB(0xFF9A3C), .seconds = 0.3F, .size = scale * 2.2F,
           .growth = scale, .glowing = true);
    effect_sparks(at, RGB(0xFFE2A0), 4 + (int)(radius / 8));
}

/* Moves a new floater down until it is clear of the young ones around it. */
static Vec clear_place(Vec at, float size)
{
    for (int i = 0; i < FLOATERS_MAX; i++) {
        const Floater *other = &effects.floaters[(effects.next_floater + i) % FLOATERS_MAX];
        if (other->size > 0 && effects.now - other->born < FLOATER_SECONDS / 2 &&
            fabsf(other->at.x - at.x) < size * 2.5F && fabsf(other->at.y - at.y) < size)
            at.y = other->at.y + size;
    }
    return at;
}

void effect_text(Vec at, const char *text, Colour colour, float size)
{
    Floater *floater = &effects.floaters[effects.next_floater];
    effects.next_floater = (effects.next_floater + 1) % FLOATERS_MAX;
    float half_width = text_width(text, (TextStyle){size, .bold = true}) / 2 + 4;
    *floater = (Floater){
        "",          clear_place((Vec){clamp(at.x, half_width, effects.field_size.x - half_width), at.y}, size),
        colour,      size,
        effects.now, half_width};
    str_copy(floater->text, sizeof floater->text, text);
}

void effect_points(Vec at, int points, Colour colour)
{
    effect_text(at, label("+%s", tr_number(points).text).text, colour, 22);
}

static float shake_left(void)
{
    float left = ramp(effects.now - effects.shake_born, SHAKE_SECONDS, 0);
    return effects.shake_pixels * left * left;
}

void effect_shake(float pixels)
{
    effects.holds = effects.holds || (pixels >= HEAVY_PIXELS && shake_left() < 1);
    if (pixels >= shake_left()) {
        effects.shake_pixels = pixels;
        effects.shake_born = effects.now;
    }
}

bool effects_take_hold(void)
{
    bool holds = effects.holds && !display.reduced_motion;
    effects.holds = false;
    return holds;
}

Vec effects_shake_offset(void)
{
    float pixels = display.reduced_motion ? 0 : shake_left();
    return (Vec){pixels * wave(effects.now * 17), pixels * wave(effects.now * 23 + 0.3F)};
}

void effect_flash(Colour colour)
{
    if (effects.now - effects.flash_born >= FLASH_SECONDS) {
        effects.flash_colour = colour;
        effects.flash_born = effects.now;
    }
}

void effect_hurt(int left, int most)
{
    effect_shake(left > 0 ? 8 : 18);
    effect_flash(COLOUR_DANGER);
    if (left > 0 && life_is_low(left, most))
        audio_play("common.alarm", (Voicing){0});
}

void effect_heal(Vec at, const char *text)
{
    EFFECT(SPRITE_HEART, at, .count = 6, .colour = WHITE, .seconds = 0.8F, .size = 0.6F, .speed = 150,
           .gravity = -80);
    effect_text(at, text, COLOUR_GOOD, 22);
    effect_sound("common.heal", at, 0);
}

void effect_banner(const char *title, const char *subtitle, Colour colour)
{
    effects.banner_title = label_of(title);
    effects.banner_subtitle = label_of(subtitle);
    effects.banner_colour = colour;
    effects.banner_born = effects.now;
}

/* Small screens shrink the field. Text in it is enlarged to stay readable. */
static float text_boost(void)
{
    return clamp(0.85F / draw_to_screen((Rect){.w = 1}).w, 1, 1.6F);
}

static void draw_floater(const Floater *floater)
{
    float life = (effects.now - floater->born) / FLOATER_SECONDS;
    if (floater->size == 0 || life >= 1)
        return;
    float half_width = lesser(floater->half_width * text_boost(), effects.field_size.x / 2);
    Vec at = {clamp(floater->at.x, half_width, effects.field_size.x - half_width), floater->at.y};
    draw_push();
    draw_fade(ramp(life, 1, 0.75F));
    DRAW_TEXT(floater->text, rect_around(vec_move(at, 0, -34 * ease_out(greater(life, 0))), 600, 40),
              floater->size * text_boost(), floater->colour, ALIGN_CENTRE, .bold = true, .outline = COLOUR_INK,
              .zoom = ease_pop(ramp(life, 0, 0.2F)));
    draw_pop();
}

void effects_draw(void)
{
    particles_draw(effects.now);
    for (int i = 0; i < FLOATERS_MAX; i++)
        draw_floater(&effects.floaters[(effects.next_floater + i) % FLOATERS_MAX]);
}

static void draw_flash(void)
{
    float left = ramp(effects.now - effects.flash_born, FLASH_SECONDS, 0);
    if (left <= 0)
        return;
    Rect view = draw_visible();
    shape_vignette(view, lesser(view.w, view.h) * mix(0.08F, 0.18F, left),
                   colour_fade(effects.flash_colour, left * (display.reduced_motion ? 0.26F : 0.6F)));
}

static void draw_banner(void)
{
    float age = effects.now - effects.banner_born;
    if (age >= BANNER_SECONDS)
        return;
    Vec centre = {effects.field_size.x / 2, effects.field_size.y * 0.3F};
    float zoom = display.reduced_motion ? 1 : ease_pop(ramp(age, 0, 0.3F));
    draw_push();
    draw_fade(ramp(age, BANNER_SECONDS, BANNER_SECONDS - 0.3F));
    DRAW_TEXT(effects.banner_title.text, rect_around(centre, effects.field_size.x - 20, 60), 40 * text_boost(),
              WHITE, ALIGN_CENTRE, .bold = true, .bottom = effects.banner_colour, .outline = COLOUR_INK,
              .zoom = zoom);
    DRAW_TEXT(effects.banner_subtitle.text,
              rect_around(vec_move(centre, 0, 40 * text_boost()), effects.field_size.x - 20, 30), 19 * text_boost(),
              COLOUR_TEXT, ALIGN_CENTRE, .bold = true, .outline = COLOUR_INK, .zoom = zoom);
    draw_pop();
}

void effects_draw_over(void)
{
    draw_flash();
    draw_banner();
}
